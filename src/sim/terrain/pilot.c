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
    Goal detour;
} Shortcut;

typedef struct Destination {
    Goal target;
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

/* From quarter units. Never 0, and under 2^PATCH_BITS by more than SHORTCUTS. */
static inline uint32_t patch_at(int32_t x, int32_t y) {
    enum { SHIFT = PATCH_SHIFT - QUARTER_SHIFT };
    return (uint32_t)((y >> SHIFT) * PATCH_ROW + (x >> SHIFT) + (1 << (PATCH_BITS - 1)));
}

static uint32_t stirred(Goal goal) {
    return goal * 0x9E3779B1U >> 16;
}

static Way way_from(Pilot *pilot, Point at, Point target) {
    KnownWay wanted = {.target = goal_make(target, DUTY_GATHER),
                       .patch = patch_at(in_quarters(at).x, in_quarters(at).y)};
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

/* What a target adds to a patch to make a tag. The low bits set destinations apart in the table. */
static uint32_t tag_base(Pilot *pilot, Goal target) {
    Destination *destination = &pilot->destinations[stirred(target) % DESTINATIONS];
    if (destination->target != target) {
        if (pilot->serials == LAST_SERIAL) {
            memset(pilot->shortcuts, 0, sizeof pilot->shortcuts);
            memset(pilot->destinations, 0, sizeof pilot->destinations);
            pilot->serials = 0;
        }
        *destination = (Destination){target, ++pilot->serials};
    }
    return destination->serial << PATCH_BITS | stirred(target) % SHORTCUTS;
}

static __attribute__((noinline)) Goal recall(Pilot *pilot, const Block *block, Point target,
                                             SteeredBlock *steered, int32_t i, uint32_t tag) {
    Point at = block_place(block, i);
    Way way = way_from(pilot, at, target);
    if (way.tight) {
        steered->tight[steered->tight_count++] = (TightTroop){at, (int16_t)i, way.mouth};
    } else {
        pilot->shortcuts[tag % SHORTCUTS] = (Shortcut){tag, way.detour};
    }
    return way.detour;
}

void pilot_steer(Pilot *pilot, const Block *block, Point target, SteeredBlock *steered) {
    const int16_t *x = (const int16_t *)block_column(block, COLUMN_X);
    const int16_t *y = (const int16_t *)block_column(block, COLUMN_Y);
    uint32_t base = tag_base(pilot, goal_make(target, DUTY_GATHER));
    size_t count = (size_t)block->count;
    uint32_t tags[BLOCK_TROOPS];
    /* Whole vectors, which any compiler makes use of. */
    for (size_t first = 0; first < count; first += TROOP_LANES) {
#pragma GCC unroll 4
        for (size_t i = first; i < first + TROOP_LANES; i++) {
            tags[i] = base + patch_at(x[i], y[i]);
        }
    }
    Goal any = 0;
    steered->tight_count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        const Shortcut *shortcut = &pilot->shortcuts[tags[i] % SHORTCUTS];
        any |= steered->detours[i] =
            __builtin_expect(shortcut->tag == tags[i], 1)
                ? shortcut->detour
                : recall(pilot, block, target, steered, (int32_t)i, tags[i]);
    }
    steered->diverted = any;
}

bool pilot_correct(const Pilot *pilot, Block *block, const SteeredBlock *steered,
                   const TightTroop *tight, Goal goal, int32_t tick) {
    int32_t i = tight->index;
    Stride stride = {tight->from, block_place(block, i),
                     goal_point(steered->detours[i] ? steered->detours[i] : goal),
                     block_trait(block, i), tight->mouth};
    bool warped = false;
    Point to = steering_step(pilot->routes, &stride, tick, &warped);
    if (!point_equals(to, stride.to)) {
        Point step = point_within(to, stride.from, 3 * UNIT / 2) ? point_minus(to, stride.from)
                                                                 : (Point){0, 0};
        block_put(block, i, to,
                  (Step){(int8_t)(step.x / STEP_SCALE), (int8_t)(step.y / STEP_SCALE)});
    }
    return warped;
}
