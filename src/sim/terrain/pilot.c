#include "sim/terrain/pilot.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Rows of patches are numbered this far apart, so that a cloud's do not collide in a table. */
    PATCH_ROW = 1031,
    PATCH_BITS = 20,
    WAY_SETS = 16384,
    WAYS_A_SET = 4,
    SHORTCUTS = 8192,
    DESTINATIONS = 256,
    LAST_SERIAL = (1 << (32 - PATCH_BITS)) - 2,
};

/* A way takes microseconds to work out, so it is kept under its target and its patch. */
typedef struct KnownWay {
    Goal target;
    uint32_t patch;
    Way way;
} KnownWay;

/* In front of those stands a table that takes fewer steps to read. Its tag is a destination's
 * serial number and a patch. Tight patches are left out. */
typedef struct Shortcut {
    uint32_t tag;
    Goal goal;
} Shortcut;

typedef struct Destination {
    Goal straight, target;
    uint32_t serial;
} Destination;

struct Pilot {
    Shortcut shortcuts[SHORTCUTS];
    KnownWay ways[WAY_SETS][WAYS_A_SET]; /* in each set, the latest comes first */
    Destination destinations[DESTINATIONS];
    uint32_t serials;
    Routes *routes;
};

Pilot *pilot_create(Routes *routes) {
    Pilot *pilot = routes ? calloc(1, sizeof *pilot) : NULL;
    if (!pilot) {
        routes_destroy(routes);
        return NULL;
    }
    pilot->routes = routes;
    return pilot;
}

void pilot_destroy(Pilot *pilot) {
    if (pilot) {
        routes_destroy(pilot->routes);
        free(pilot);
    }
}

Routes *pilot_routes(const Pilot *pilot) {
    return pilot->routes;
}

/* Never 0, and under 2^PATCH_BITS by more than SHORTCUTS. */
static inline uint32_t patch_at(int32_t x, int32_t y) {
    return (uint32_t)((y >> PATCH_SHIFT) * PATCH_ROW + (x >> PATCH_SHIFT) +
                      (1 << (PATCH_BITS - 1)));
}

static uint32_t stirred(Goal goal) {
    return goal * 0x9E3779B1U >> 16;
}

static Way way_from(Pilot *pilot, Point at, Point target) {
    KnownWay wanted = {.target = goal_make(target, DUTY_GATHER), .patch = patch_at(at.x, at.y)};
    KnownWay *set = pilot->ways[(wanted.patch + stirred(wanted.target)) % WAY_SETS];
    for (const KnownWay *known = set; known < set + WAYS_A_SET; known++) {
        if (known->patch == wanted.patch && known->target == wanted.target) {
            return known->way;
        }
    }
    wanted.way = steering_way(pilot->routes, at, target);
    memmove(set + 1, set, (WAYS_A_SET - 1) * sizeof *set);
    *set = wanted;
    return wanted.way;
}

/* What a run adds to a patch to make a tag. The low bits set destinations apart in the table. */
static uint32_t tag_base(Pilot *pilot, const GoalRun *run) {
    Goal target = goal_make(run->target, DUTY_GATHER);
    Destination *destination = &pilot->destinations[stirred(run->straight) % DESTINATIONS];
    if (destination->straight != run->straight || destination->target != target) {
        if (pilot->serials == LAST_SERIAL) {
            memset(pilot->shortcuts, 0, sizeof pilot->shortcuts);
            memset(pilot->destinations, 0, sizeof pilot->destinations);
            pilot->serials = 0;
        }
        *destination = (Destination){run->straight, target, ++pilot->serials};
    }
    return destination->serial << PATCH_BITS | stirred(target) % SHORTCUTS;
}

static __attribute__((noinline)) Goal recall(Pilot *pilot, const Columns *troops,
                                             const GoalRun *run, SteeredBlock *steered,
                                             int32_t troop, uint32_t tag) {
    Point at = {troops->x[troop], troops->y[troop]};
    Way way = way_from(pilot, at, run->target);
    Goal goal = way.detour ? way.detour : run->straight;
    if (way.tight) {
        steered->tight[steered->tight_count].from = at;
        steered->tight[steered->tight_count].troop = (int16_t)troop;
        steered->tight[steered->tight_count++].mouth = way.mouth;
    } else {
        pilot->shortcuts[tag % SHORTCUTS] = (Shortcut){tag, goal};
    }
    return goal;
}

void pilot_steer(Pilot *pilot, const Block *block, const GoalRun *run, SteeredBlock *steered) {
    const Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    uint32_t base = tag_base(pilot, run);
    size_t end = (size_t)run->end;
    uint32_t tags[BLOCK_TROOPS];
    /* Whole vectors, which any compiler makes use of. */
    for (size_t first = (size_t)run->first / TROOP_LANES * TROOP_LANES; first < end;
         first += TROOP_LANES) {
        const int32_t *x = troops->x + first;
        const int32_t *y = troops->y + first;
#pragma GCC unroll 4
        for (size_t i = 0; i < TROOP_LANES; i++) {
            tags[first + i] = base + patch_at(x[i], y[i]);
        }
        __builtin_prefetch(ahead->goal + first);
    }
#pragma GCC unroll 8
    for (size_t i = (size_t)run->first; i < end; i++) {
        const Shortcut *shortcut = &pilot->shortcuts[tags[i] % SHORTCUTS];
        steered->goals[i] = __builtin_expect(shortcut->tag == tags[i], 1)
                                ? shortcut->goal
                                : recall(pilot, troops, run, steered, (int32_t)i, tags[i]);
    }
}
