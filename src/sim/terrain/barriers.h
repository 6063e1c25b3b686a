/* What stands in a troop's way. A barrier is a wall, a gate, or a seal: a short unseen bar across a
 * gap that is too narrow to pass, or between a wall and the world's edge. Routes are planned
 * against the bare lines of the walls and the seals, and troops then keep clear of their bodies. */
#pragma once

#include "sim/terrain/geometry.h"
#include "sim/terrain/terrain.h"

enum {
    NARROWEST_GAP = (2 * WALL_RADIUS + 4) * UNIT, /* between two walls' lines */
    SEAL_RADIUS = 12 * UNIT,
    BARRIER_REACH = 64 * UNIT, /* barriers_near lists at least those whose line is this near */
};

typedef struct Barrier {
    Segment line;
    int32_t radius;
    const Wall *gate; /* or NULL */
} Barrier;

/* Whether a point is in a barrier's body, or within a margin of it. */
static inline bool barrier_is_near(const Barrier *barrier, Point at, int32_t margin) {
    Segment line = barrier->line;
    int32_t reach = barrier->radius + margin;
    return at.x > min_i32(line.from.x, line.to.x) - reach &&
           at.x < max_i32(line.from.x, line.to.x) + reach &&
           at.y > min_i32(line.from.y, line.to.y) - reach &&
           at.y < max_i32(line.from.y, line.to.y) + reach &&
           point_within(at, segment_nearest(line, at), reach);
}

typedef struct Barriers {
    Barrier *all; /* the walls, the seals, then the gates */
    int32_t count;
    Segment
        *screens; /* the lines of the walls and the seals, a little longer so that joints hold */
    int32_t screen_count;
    int32_t *zone_starts, *zoned; /* for each square of a coarse grid, the barriers near it */
} Barriers;

/* They point into the terrain. False means too little memory; free them either way. */
bool barriers_build(Barriers *barriers, const Terrain *terrain);
void barriers_free(Barriers *barriers);

typedef struct BarrierList {
    const int32_t *first, *end;
} BarrierList;

BarrierList barriers_near(const Barriers *barriers, Point at);

enum { GATES_OPEN = -1 };

/* The first barrier whose body holds a point at that tick, or with GATES_OPEN; else NULL. */
const Barrier *barriers_holding(const Barriers *barriers, Point at, int32_t tick);

/* Whether no wall or seal lies across a line. `*suspect` starts at 0 and keeps the last one found,
 * which is tried first: it changes the cost and never the answer. */
bool barriers_let_see(const Barriers *barriers, Segment sight, int32_t *suspect);
