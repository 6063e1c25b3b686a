#include "analysis/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/batch.h"
#include "base/memory.h"
#include "base/text.h"

/* A map and who sits where on it. */
typedef struct Table {
    const Map *map;
    const char *players[FACTION_SLOTS];
} Table;

typedef struct Schedule {
    const Tournament *tournament;
    Table *tables;
    int table_count, capacity, total;
    Bout *bouts;
} Schedule;

/* The players' distinct names, and how many seats each may take. */
typedef struct Field {
    const char *names[TOURNAMENT_MAX_PLAYERS];
    int seats[TOURNAMENT_MAX_PLAYERS];
    int count;
} Field;

static Field field_for(const Tournament *tournament, const Map *map) {
    Field field = {0};
    for (int i = 0; i < max_i32(tournament->player_count, map->factions); i++) {
        const char *name = tournament->players[min_i32(i, tournament->player_count - 1)];
        int place = 0;
        while (place < field.count && strcmp(field.names[place], name) != 0) {
            place++;
        }
        field.names[place] = name;
        field.seats[place]++;
        field.count = max_i32(field.count, place + 1);
    }
    return field;
}

/* Reads `code` as one digit for each seat. False if that is no seating of this field, or sets a
 * player against only itself while there are others to meet. */
static bool seat_players(const Field *field, int code, Table *table) {
    int taken[TOURNAMENT_MAX_PLAYERS] = {0};
    for (int faction = MAX_FACTIONS; faction >= 1; faction--) {
        if (!table->map->present[faction]) {
            continue;
        }
        int who = code % field->count;
        code /= field->count;
        taken[who]++;
        if (taken[who] > field->seats[who] ||
            (taken[who] == table->map->factions && field->count > 1)) {
            return false;
        }
        table->players[faction] = field->names[who];
    }
    return code == 0;
}

static void add_tables(Schedule *schedule, const Map *map) {
    Field field = field_for(schedule->tournament, map);
    for (int code = 0; code < field.count * field.count * field.count; code++) {
        Table table = {.map = map};
        if (seat_players(&field, code, &table)) {
            schedule->tables = memory_reserve(schedule->tables, &schedule->capacity,
                                              schedule->table_count + 1, sizeof table);
            schedule->tables[schedule->table_count++] = table;
        }
    }
}

static int64_t seed_of(const Schedule *schedule, int index) {
    return schedule->tournament->first_seed + index / schedule->table_count;
}

static void prepare(void *context, int index, MatchSetup *setup) {
    const Schedule *schedule = context;
    const Table *table = &schedule->tables[index % schedule->table_count];
    setup->map = table->map;
    setup->seed = (uint64_t)seed_of(schedule, index);
    setup->swarm = schedule->tournament->swarm;
    setup->commands_allowed = schedule->tournament->commands_allowed;
    memcpy(setup->players, table->players, sizeof setup->players);
}

static void finish(void *context, int index, int done, const Match *match) {
    const Schedule *schedule = context;
    const Table *table = &schedule->tables[index % schedule->table_count];
    const Sim *sim = match_sim(match);
    Bout *bout = &schedule->bouts[index];
    *bout = (Bout){
        .map = text_copy(table->map->name),
        .seed = seed_of(schedule, index),
        .swarm = sim->swarm,
        .outcome = sim->outcome,
        .winner = sim->winner,
        .beats = sim->tick / TICKS_PER_BEAT,
    };
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        bout->players[faction] =
            table->players[faction] ? text_copy(table->players[faction]) : NULL;
    }
    if (schedule->tournament->progress) {
        schedule->tournament->progress(schedule->tournament->context, done, schedule->total);
    }
}

static void drop_from(Bouts *bouts, int first) {
    for (int i = first; i < bouts->count; i++) {
        free(bouts->items[i].map);
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            free(bouts->items[i].players[faction]);
        }
    }
    bouts->count = first;
}

bool tournament_play(const Tournament *tournament, Bouts *bouts, Error *error) {
    Schedule schedule = {.tournament = tournament};
    for (int i = 0; i < tournament->map_count; i++) {
        add_tables(&schedule, tournament->maps[i]);
    }
    int64_t more_seeds = tournament->last_seed - tournament->first_seed;
    if (more_seeds >= TOURNAMENT_MAX_MATCHES / max_i32(schedule.table_count, 1)) {
        free(schedule.tables);
        return error_set(error, NULL, 0, "that is over %d matches: play fewer seeds at a time",
                         TOURNAMENT_MAX_MATCHES);
    }
    int first = bouts->count;
    schedule.total = (int)(more_seeds + 1) * schedule.table_count;
    schedule.bouts = bouts_extend(bouts, schedule.total);
    Batch batch = {
        .count = schedule.total,
        .beats = tournament->beats,
        .threads = tournament->threads,
        .context = &schedule,
        .prepare = prepare,
        .finish = finish,
    };
    bool played = batch_run(&batch, error);
    if (!played) {
        drop_from(bouts, first);
    }
    free(schedule.tables);
    return played;
}

Bout *bouts_extend(Bouts *bouts, int count) {
    bouts->items = memory_reserve(bouts->items, &bouts->capacity, bouts->count + count + 1,
                                  sizeof *bouts->items);
    Bout *added = memset(bouts->items + bouts->count, 0, (size_t)count * sizeof *added);
    bouts->count += count;
    return added;
}

void bouts_free(Bouts *bouts) {
    drop_from(bouts, 0);
    free(bouts->items);
    *bouts = (Bouts){0};
}
