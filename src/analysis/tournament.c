#include "analysis/tournament.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/batch.h"
#include "base/memory.h"
#include "base/text.h"
#include "match/result_json.h"
#include "platform/file.h"
#include "platform/file_name.h"
#include "platform/file_writer.h"
#include "platform/paths.h"
#include "replay/recorder.h"
#include "replay/replay.h"

/* A map and who sits where on it. */
typedef struct Seating {
    const Map *map;
    const char *players[FACTION_SLOTS];
} Seating;

typedef struct Schedule {
    const Tournament *tournament;
    Seating *seatings;
    int seating_count, capacity, total;
    MatchResult *results;
    Error unrecorded; /* why a replay could not be written, or empty */
} Schedule;

/* The players' distinct names, and how many seats each may take. */
typedef struct Entrants {
    const char *names[TOURNAMENT_MAX_PLAYERS];
    int seats[TOURNAMENT_MAX_PLAYERS];
    int count;
} Entrants;

static Entrants entrants_for(const Tournament *tournament, const Map *map) {
    Entrants entrants = {0};
    for (int i = 0; i < max_i32(tournament->player_count, map->factions); i++) {
        const char *name = tournament->players[min_i32(i, tournament->player_count - 1)];
        int place = 0;
        while (place < entrants.count && strcmp(entrants.names[place], name) != 0) {
            place++;
        }
        entrants.names[place] = name;
        entrants.seats[place]++;
        entrants.count = max_i32(entrants.count, place + 1);
    }
    return entrants;
}

/* Reads `code` as one digit for each seat. False if that is no seating of these entrants, or sets a
 * player against only itself while there are others to meet. */
static bool seat_players(const Entrants *entrants, int code, Seating *seating) {
    int taken[TOURNAMENT_MAX_PLAYERS] = {0};
    for (int faction = MAX_FACTIONS; faction >= 1; faction--) {
        if (!seating->map->present[faction]) {
            continue;
        }
        int who = code % entrants->count;
        code /= entrants->count;
        taken[who]++;
        if (taken[who] > entrants->seats[who] ||
            (taken[who] == seating->map->factions && entrants->count > 1)) {
            return false;
        }
        seating->players[faction] = entrants->names[who];
    }
    return code == 0;
}

static void add_seatings(Schedule *schedule, const Map *map) {
    Entrants entrants = entrants_for(schedule->tournament, map);
    for (int code = 0; code < entrants.count * entrants.count * entrants.count; code++) {
        Seating seating = {.map = map};
        if (seat_players(&entrants, code, &seating)) {
            schedule->seatings = memory_reserve(schedule->seatings, &schedule->capacity,
                                                schedule->seating_count + 1, sizeof seating);
            schedule->seatings[schedule->seating_count++] = seating;
        }
    }
}

static int64_t seed_of(const Schedule *schedule, int index) {
    return schedule->tournament->first_seed + index / schedule->seating_count;
}

static void prepare(void *context, int index, MatchSetup *setup) {
    const Schedule *schedule = context;
    const Seating *seating = &schedule->seatings[index % schedule->seating_count];
    setup->map = seating->map;
    setup->seed = (uint64_t)seed_of(schedule, index);
    setup->swarm = schedule->tournament->swarm;
    setup->commands_allowed = schedule->tournament->commands_allowed;
    memcpy(setup->players, seating->players, sizeof setup->players);
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    do {
        hash = hash_mix(hash, (uint8_t)*text);
    } while (*text++);
    return hash;
}

static void print_word(FILE *out, const char *title) {
    enum { LONGEST = 40 };
    char *word = file_name_from_title(title);
    fprintf(out, "%.*s-", (int)text_utf8_prefix(word, LONGEST), word);
    free(word);
}

/* MAP-SEED-PLAYERS-NUMBER. The number stands for all else that makes the match, so that runs can
 * share a folder. */
static char *replay_path(const Schedule *schedule, int index) {
    const Tournament *tournament = schedule->tournament;
    const Seating *seating = &schedule->seatings[index % schedule->seating_count];
    uint64_t hash = hash_text(hash_mix(tournament->swarm, tournament->beats), seating->map->text);
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fprintf(out, "%s/", tournament->record);
    print_word(out, *seating->map->name ? seating->map->name : "map");
    fprintf(out, "%" PRId64 "-", seed_of(schedule, index));
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        const char *who = seating->players[faction];
        if (who) {
            char *stem = path_stem(player_is_bot(who) ? "bot" : who);
            print_word(out, stem);
            free(stem);
            hash = hash_text(hash, who);
        }
    }
    fprintf(out, "%08" PRIx32 REPLAY_SUFFIX, (uint32_t)hash);
    return text_stream_end(&stream);
}

static bool check_replays(const Schedule *schedule, Error *error) {
    bool good = folder_create(schedule->tournament->record, error);
    for (int i = 0; good && i < schedule->total; i++) {
        char *path = replay_path(schedule, i);
        good = (i > 0 && !file_exists(path)) || file_writer_check(path, CONTENT_REPLAY, error);
        free(path);
    }
    return good;
}

static char *record(Schedule *schedule, int index, const Match *match) {
    char *path = replay_path(schedule, index);
    if (recorder_write_whole(match, path, &schedule->unrecorded)) {
        return path;
    }
    free(path);
    return NULL;
}

static void finish(void *context, int index, int done, const Match *match) {
    Schedule *schedule = context;
    const Seating *seating = &schedule->seatings[index % schedule->seating_count];
    const Sim *sim = match_sim(match);
    MatchResult *result = &schedule->results[index];
    *result = (MatchResult){
        .map = text_copy(seating->map->name),
        .seed = seed_of(schedule, index),
        .swarm = sim->swarm,
        .outcome = sim->outcome,
        .winner = sim->winner,
        .beats = sim->tick / TICKS_PER_BEAT,
        .faults = json_bot_faults(match),
        .replay = schedule->tournament->record ? record(schedule, index, match) : NULL,
    };
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        result->players[faction] =
            seating->players[faction] ? text_copy(seating->players[faction]) : NULL;
    }
    if (schedule->tournament->progress) {
        schedule->tournament->progress(schedule->tournament->context, done, schedule->total);
    }
}

static void drop_from(MatchResults *results, int first) {
    for (int i = first; i < results->count; i++) {
        free(results->items[i].map);
        free(results->items[i].replay);
        json_decref(results->items[i].faults);
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            free(results->items[i].players[faction]);
        }
    }
    results->count = first;
}

bool tournament_play(const Tournament *tournament, MatchResults *results, Error *error) {
    Schedule schedule = {.tournament = tournament};
    for (int i = 0; i < tournament->map_count; i++) {
        add_seatings(&schedule, tournament->maps[i]);
    }
    int64_t more_seeds = tournament->last_seed - tournament->first_seed;
    if (more_seeds >= TOURNAMENT_MAX_MATCHES / max_i32(schedule.seating_count, 1)) {
        free(schedule.seatings);
        return error_set(error, NULL, 0, "that is over %d matches: play fewer seeds at a time",
                         TOURNAMENT_MAX_MATCHES);
    }
    int first = results->count;
    schedule.total = (int)(more_seeds + 1) * schedule.seating_count;
    schedule.results = match_results_extend(results, schedule.total);
    Batch batch = {
        .count = schedule.total,
        .beats = tournament->beats,
        .threads = tournament->threads,
        .keeps_logs = tournament->record != NULL,
        .context = &schedule,
        .prepare = prepare,
        .finish = finish,
    };
    bool played =
        (!tournament->record || check_replays(&schedule, error)) && batch_run(&batch, error);
    free(schedule.seatings);
    if (!played) {
        drop_from(results, first);
    } else if (*schedule.unrecorded.text) {
        *error = schedule.unrecorded;
    }
    return played && !*schedule.unrecorded.text;
}

MatchResult *match_results_extend(MatchResults *results, int count) {
    results->items = memory_reserve(results->items, &results->capacity, results->count + count + 1,
                                    sizeof *results->items);
    MatchResult *added = memset(results->items + results->count, 0, (size_t)count * sizeof *added);
    results->count += count;
    return added;
}

void match_results_free(MatchResults *results) {
    drop_from(results, 0);
    free(results->items);
    *results = (MatchResults){0};
}
