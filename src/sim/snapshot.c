#include "sim/snapshot.h"

#include <string.h>

#include "sim/engine.h"
#include "sim/state_builder.h"
#include "sim/troops.h"

enum { MATCH_BYTES = 28, FACTION_BYTES = 56, STAR_BYTES = 28, TROOP_BYTES = 16 };
enum { TERRAIN_BYTES = 12 }; /* for each faction, on a map with terrain */

/* It passes in pieces: first all that precedes the troops, and then so many troops at a time. */
enum {
    LARGEST_OPENING =
        MATCH_BYTES + MAX_FACTIONS * (FACTION_BYTES + TERRAIN_BYTES) + MAX_STARS * STAR_BYTES,
    TROOPS_A_PIECE = 2048,
};

/* Far beyond any match, and far from overflowing. */
#define LAST_TICK (1 << 30)
#define LARGEST_TALLY ((int64_t)1 << 60)

static const char *const DAMAGED = "the stored match is not a legal state of its map";
static const char *const NO_MEMORY = "there is too little memory for the stored match";

static uint8_t *put32(uint8_t *to, uint32_t value) {
    to[0] = (uint8_t)value;
    to[1] = (uint8_t)(value >> 8);
    to[2] = (uint8_t)(value >> 16);
    to[3] = (uint8_t)(value >> 24);
    return to + 4;
}

static uint8_t *put64(uint8_t *to, int64_t value) {
    return put32(put32(to, (uint32_t)value), (uint32_t)(value >> 32));
}

static size_t size_without_troops(const Sim *sim) {
    return MATCH_BYTES +
           MAX_FACTIONS * (FACTION_BYTES + (sim->engine->terrain_state ? TERRAIN_BYTES : 0)) +
           (size_t)sim->star_count * STAR_BYTES;
}

size_t snapshot_size(const Sim *sim) {
    int64_t troops = sim_troops_alive(sim);
    return size_without_troops(sim) + (size_t)troops * TROOP_BYTES;
}

int64_t snapshot_troops(size_t size) {
    return (int64_t)(size / TROOP_BYTES);
}

typedef struct TroopPourer {
    ByteSink sink;
    uint8_t *to;
    uint8_t bytes[TROOPS_A_PIECE * TROOP_BYTES];
} TroopPourer;

static void pour_troop(void *context, Troop troop) {
    TroopPourer *pourer = context;
    uint8_t *to = put32(put32(pourer->to, troop.at.x), troop.at.y);
    pourer->to = put32(put32(to, troop.goal), troop.trait);
    if (pourer->to == pourer->bytes + sizeof pourer->bytes) {
        sink_put(pourer->sink, pourer->bytes, sizeof pourer->bytes);
        pourer->to = pourer->bytes;
    }
}

static void pour_troops(const Sim *sim, int32_t faction, ByteSink sink) {
    TroopPourer pourer;
    pourer.sink = sink;
    pourer.to = pourer.bytes;
    troops_walk(sim, faction, pour_troop, &pourer);
    sink_put(sink, pourer.bytes, (size_t)(pourer.to - pourer.bytes));
}

void snapshot_pour(const Sim *sim, ByteSink sink) {
    uint8_t bytes[LARGEST_OPENING];
    uint8_t *to = put32(put32(put32(bytes, sim->tick), sim->outcome), sim->winner);
    to = put64(put64(to, sim->troop_ticks), sim->peak_troops);
    for (const Faction *faction = sim->factions + 1; faction <= sim->factions + MAX_FACTIONS;
         faction++) {
        to = put32(put32(to, faction->resigned), faction->out);
        to = put32(put32(to, faction->starless_ticks), faction->orders_this_beat);
        to = put64(put64(put64(to, faction->made), faction->alive), faction->fought);
        to = put64(put64(to, faction->spent), faction->faded);
        if (sim->engine->terrain_state) {
            to = put32(put64(to, faction->burned), faction->points);
        }
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        to = put32(put32(put32(put32(to, star->owner), star->level), star->damage), star->claimant);
        to = put32(put32(put32(to, star->progress), star->rally), star->hit_tick);
    }
    sink_put(sink, bytes, (size_t)(to - bytes));
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        pour_troops(sim, faction, sink);
    }
}

/* Reads bytes whose size has been checked. A value out of range spoils the whole. */
typedef struct Cursor {
    const uint8_t *from;
    bool legal;
} Cursor;

static uint32_t get_bits(Cursor *cursor) {
    const uint8_t *from = cursor->from;
    cursor->from += 4;
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
}

static int32_t get32(Cursor *cursor, int32_t low, int32_t high) {
    int32_t value = (int32_t)get_bits(cursor);
    cursor->legal &= value >= low && value <= high;
    return clamp_i32(value, low, high);
}

static int64_t get_tally(Cursor *cursor) {
    uint64_t value = get_bits(cursor);
    value |= (uint64_t)get_bits(cursor) << 32;
    cursor->legal &= value < LARGEST_TALLY;
    return (int64_t)(value % LARGEST_TALLY);
}

/* Takes the living out of the faction's books, since adding them puts them back. */
static int64_t get_faction(Cursor *cursor, const Sim *sim, Faction *faction) {
    faction->resigned = get32(cursor, 0, faction->present);
    faction->out = get32(cursor, 0, faction->present);
    faction->starless_ticks = get32(cursor, 0, HOMELESS_BEATS * TICKS_PER_BEAT);
    faction->orders_this_beat = get32(cursor, 0, MAX_ORDERS_PER_BEAT);
    int64_t made = get_tally(cursor);
    int64_t alive = get_tally(cursor);
    faction->made = made - alive;
    faction->fought = get_tally(cursor);
    faction->spent = get_tally(cursor);
    faction->faded = get_tally(cursor);
    if (sim->engine->terrain_state) {
        faction->burned = get_tally(cursor);
        faction->points = get32(cursor, 0, faction->present ? LAST_TICK : 0);
        cursor->legal &= faction->burned <= faction->faded;
    }
    faction->stars = 0;
    cursor->legal &= alive == 0 || (faction->present && !faction->out);
    cursor->legal &= alive < TROOP_LIMIT + MAX_STARS * MAX_LEVEL * MAX_SWARM;
    return alive;
}

static bool is_playing(const Sim *sim, int32_t faction) {
    return sim->factions[faction].present && !sim->factions[faction].out;
}

static void get_star(Cursor *cursor, Sim *sim, Star *star) {
    star->at = orbit_place(star->orbit, star->home, sim->tick);
    int32_t owner = star->owner = get32(cursor, 0, MAX_FACTIONS);
    star->level = get32(cursor, owner > 0, owner ? star->max_level : 0);
    star->damage = get32(cursor, 0, owner ? sim->cost - 1 : 0);
    star->claimant = get32(cursor, 0, owner ? 0 : MAX_FACTIONS);
    bool grows = star->claimant || (owner && star->level < star->max_level);
    star->progress = get32(cursor, star->claimant > 0, grows ? sim->cost - 1 : 0);
    star->rally = get32(cursor, NO_STAR, owner ? sim->star_count - 1 : NO_STAR);
    star->hit_tick = get32(cursor, 0, sim->tick);
    cursor->legal &=
        (!owner || is_playing(sim, owner)) && (!star->claimant || is_playing(sim, star->claimant));
    sim->factions[owner].stars += owner > 0;
}

static bool goal_is_legal(const Sim *sim, int32_t faction, Point at, Goal goal) {
    Point to = goal_point(goal);
    int32_t edge = (WORLD_LIMIT + 1) * UNIT;
    if (to.x < -edge || to.x > edge || to.y < -edge || to.y > edge) {
        return false;
    }
    Duty duty = goal_duty(goal);
    if (duty == DUTY_GATHER) {
        return true;
    }
    const Star *star = &sim->stars[engine_star_of(sim, goal)];
    int64_t radius = GARRISON_RADIUS * UNIT;
    return goal == goal_make(star->home, duty) &&
           (duty != DUTY_GARRISON || point_distance_squared(at, star->at) <= radius * radius) &&
           (duty != DUTY_SPEND || star->owner != faction || star->level < star->max_level);
}

static const char *get_troops(Cursor *cursor, Sim *sim, int32_t faction, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        Point at = {get32(cursor, -TROOP_EDGE, TROOP_EDGE), 0};
        at.y = get32(cursor, -TROOP_EDGE, TROOP_EDGE);
        Goal goal = get_bits(cursor);
        if (!cursor->legal || !goal_is_legal(sim, faction, at, goal)) {
            return DAMAGED;
        }
        if (!state_builder_add(sim, faction, at, goal, get_bits(cursor))) {
            return NO_MEMORY;
        }
    }
    return NULL;
}

static const char *draw_troops(ByteSource *source, Sim *sim, int32_t faction, int64_t count) {
    uint8_t bytes[TROOPS_A_PIECE * TROOP_BYTES];
    const char *fault = NULL;
    for (; count > 0 && !fault; count -= TROOPS_A_PIECE) {
        int64_t piece = count < TROOPS_A_PIECE ? count : TROOPS_A_PIECE;
        fault = source_get(source, bytes, (size_t)piece * TROOP_BYTES)
                    ? get_troops(&(Cursor){bytes, true}, sim, faction, piece)
                    : DAMAGED;
    }
    return fault;
}

static const char *get_state(Sim *sim, ByteSource *source) {
    uint8_t bytes[LARGEST_OPENING];
    size_t size = source->left;
    if (!source_get(source, bytes, size_without_troops(sim))) {
        return DAMAGED;
    }
    Cursor cursor = {bytes, true};
    sim->tick = sim->engine->flown = get32(&cursor, 0, LAST_TICK);
    sim->outcome = (Outcome)get32(&cursor, OUTCOME_PLAYING, OUTCOME_DRAW);
    sim->winner =
        get32(&cursor, sim->outcome == OUTCOME_WIN, sim->outcome == OUTCOME_WIN ? MAX_FACTIONS : 0);
    sim->troop_ticks = get_tally(&cursor);
    sim->peak_troops = get_tally(&cursor);
    int64_t alive[FACTION_SLOTS] = {0};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        alive[faction] = get_faction(&cursor, sim, &sim->factions[faction]);
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        get_star(&cursor, sim, &sim->stars[i]);
    }
    if (!cursor.legal ||
        size != size_without_troops(sim) + (size_t)(alive[1] + alive[2] + alive[3]) * TROOP_BYTES) {
        return DAMAGED;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const char *fault = draw_troops(source, sim, faction, alive[faction]);
        if (fault) {
            return fault;
        }
    }
    /* This finds the lures again. If it also finds enemies touching, no tick left this state. */
    state_builder_collide(sim);
    if (sim->engine->starved) {
        return NO_MEMORY;
    }
    return snapshot_size(sim) == size && sim_books_balance(sim) ? NULL : DAMAGED;
}

Sim *snapshot_draw(const SimSetup *setup, ByteSource *source, const char **fault) {
    *fault = sim_setup_fault(setup);
    if (*fault) {
        return NULL;
    }
    Sim *sim = state_builder_create(setup);
    *fault = sim ? get_state(sim, source) : NO_MEMORY;
    if (*fault) {
        sim_destroy(sim);
        return NULL;
    }
    return sim;
}
