#include "editor/model/reach.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "render/camera.h"

enum { CELLS = 128, GRID = CELLS * CELLS };

static const float FAR = 1e6f;
static const double SECONDS_A_FRAME = 0.008;

/* In units, from each faction's nearest star. */
typedef struct Lengths {
    float from[FACTION_SLOTS];
} Lengths;

struct Reach {
    Point homes[MAX_STARS];
    int owners[MAX_STARS];
    int count;
    bool routed;
    float extent; /* the grid goes this far from the centre */
    uint64_t digest;
    int next, stale; /* the sample to work out, and how many are left */
    Lengths samples[GRID + MAX_STARS];
};

Reach *reach_create(void) {
    return memory_new(1, sizeof(Reach));
}

static Lengths straight_to(const Reach *reach, Vec at) {
    Lengths lengths = {{0, FAR * FAR, FAR * FAR, FAR * FAR}};
    for (int i = 0; i < reach->count; i++) {
        Vec way = {at.x - (float)reach->homes[i].x / UNIT, at.y - (float)reach->homes[i].y / UNIT};
        float *least = &lengths.from[reach->owners[i]];
        *least = float_min(*least, way.x * way.x + way.y * way.y);
    }
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        lengths.from[faction] = sqrtf(lengths.from[faction]);
    }
    return lengths;
}

static Lengths routed_to(const Reach *reach, Routes *routes, Point at) {
    Lengths lengths = {{0, FAR, FAR, FAR}};
    bool shortcuts = routes_terrain(routes)->wormhole_count > 0;
    for (int i = 0; i < reach->count; i++) {
        float *least = &lengths.from[reach->owners[i]];
        if (shortcuts || (float)point_distance(at, reach->homes[i]) / UNIT < *least) {
            Turn turn = routes_turn(routes, at, reach->homes[i]);
            *least = turn.kind == TURN_LOST ? *least : float_min(*least, (float)turn.length / UNIT);
        }
    }
    return lengths;
}

static void take_in(Reach *reach, uint64_t *digest, Point at) {
    *digest = hash_mix(hash_mix(*digest, (uint32_t)at.x), (uint32_t)at.y);
    int32_t units = max_i32(abs(at.x), abs(at.y)) / UNIT;
    reach->extent = float_max(reach->extent, (float)min_i32(units / 400 * 400 + 1000, WORLD_LIMIT));
}

/* Lists the homes, and starts afresh if anything that the routes depend on has changed. */
static void survey(Reach *reach, const Layout *layout, int32_t tick) {
    uint64_t digest = 0;
    reach->count = 0;
    reach->extent = 0;
    reach->routed =
        layout->routes && layout->terrain->wall_count + layout->terrain->wormhole_count > 0;
    for (int id = 0; id < layout->count && id < MAX_STARS; id++) {
        const StarSetup *star = &layout->stars[id];
        Point at = orbit_place(star->orbit, star->at, tick);
        digest = hash_mix(digest, (uint64_t)star->owner);
        take_in(reach, &digest, at);
        if (star->owner) {
            reach->homes[reach->count] = at;
            reach->owners[reach->count++] = star->owner;
        }
    }
    for (int id = 0; id < layout->piece_count; id++) {
        const PlacedPiece *placed = &layout->pieces[id];
        digest = hash_mix(digest, 2 * placed->kind + (placed->values[PIECE_OPEN] > 0));
        take_in(reach, &digest, placed->ends[0]);
        take_in(reach, &digest, placed->ends[1]);
    }
    if (digest != reach->digest) {
        reach->digest = digest;
        reach->stale = GRID + MAX_STARS;
    }
}

static Point sample_place(const Reach *reach, int index) {
    float cell = 2 * reach->extent / (CELLS - 1);
    int row = index / CELLS, column = index % CELLS;
    return point_from_vec(
        (Vec){(float)column * cell - reach->extent, (float)row * cell - reach->extent});
}

bool reach_update(Reach *reach, const Layout *layout, int32_t tick) {
    survey(reach, layout, tick);
    double deadline = clock_seconds() + SECONDS_A_FRAME;
    for (; reach->stale > 0 && (!reach->routed || clock_seconds() < deadline); reach->stale--) {
        int index = reach->next = (reach->next + 1) % (GRID + MAX_STARS), id = index - GRID;
        if (id < 0 && reach->routed) {
            reach->samples[index] = routed_to(reach, layout->routes, sample_place(reach, index));
        } else if (id >= 0 && id < layout->count) {
            Point at = orbit_place(layout->stars[id].orbit, layout->stars[id].at, tick);
            reach->samples[index] = reach->routed ? routed_to(reach, layout->routes, at)
                                                  : straight_to(reach, vec_from_point(at));
        }
    }
    return reach->stale == 0;
}

int reach_home_count(const Reach *reach) {
    return reach->count;
}

static Lead lead_of(const Lengths *lengths, float certainty) {
    const float *from = lengths->from;
    int first = from[1] <= from[2] ? 1 : 2;
    first = from[3] < from[first] ? 3 : first;
    float second = float_min(from[first % 3 + 1], from[(first + 1) % 3 + 1]);
    return (Lead){first, second - from[first], certainty};
}

int reach_first_to(const Reach *reach, int id) {
    Lead lead = lead_of(&reach->samples[GRID + id], 1);
    return lead.units > TICKS_PER_BEAT ? lead.faction : 0;
}

Lead reach_lead(const Reach *reach, Vec at) {
    if (!reach->routed) {
        Lengths lengths = straight_to(reach, at);
        return lead_of(&lengths, 1);
    }
    float scale = (CELLS - 1) / (2 * reach->extent);
    float x = (at.x + reach->extent) * scale, y = (at.y + reach->extent) * scale;
    float inside = float_min(float_min(x, y), CELLS - 1 - float_max(x, y));
    if (inside <= 0) {
        return (Lead){0};
    }
    const Lengths *low = &reach->samples[(int)y * CELLS + (int)x], *high = low + CELLS;
    float across = x - floorf(x), up = y - floorf(y);
    Lengths lengths = {0};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        lengths.from[f] = float_mix(float_mix(low[0].from[f], low[1].from[f], across),
                                    float_mix(high[0].from[f], high[1].from[f], across), up);
    }
    return lead_of(&lengths, float_min(inside / 16, 1));
}
