#include "sim/terrain/barriers.h"

#include <stdlib.h>

#include "sim/tiles.h"

enum {
    ZONE_SHIFT = 15,
    ZONES_ACROSS = 2 * WORLD_HALF >> ZONE_SHIFT,
    ZONES = ZONES_ACROSS * ZONES_ACROSS
};

static Segment line_of(const Wall *wall) {
    return (Segment){wall->ends[0], wall->ends[1]};
}

/* Only counts, until there is room for them. */
static void add(Barriers *barriers, Barrier barrier) {
    if (barriers->all) {
        barriers->all[barriers->count] = barrier;
    }
    barriers->count++;
}

static void seal_between(Barriers *barriers, Segment a, Segment b) {
    const Segment spans[] = {{a.from, segment_nearest(b, a.from)},
                             {a.to, segment_nearest(b, a.to)},
                             {b.from, segment_nearest(a, b.from)},
                             {b.to, segment_nearest(a, b.to)}};
    Segment gap = spans[0];
    for (int i = 1; i < 4; i++) {
        if (point_distance_squared(spans[i].from, spans[i].to) <
            point_distance_squared(gap.from, gap.to)) {
            gap = spans[i];
        }
    }
    if (!point_within(gap.from, gap.to, NARROWEST_GAP) || segments_meet(a, b)) {
        return;
    }
    if (point_within(gap.from, gap.to, UNIT / 2)) {
        Point across = point_resized(point_left(point_minus(a.to, a.from)), UNIT / 2);
        gap = (Segment){point_minus(gap.from, across), point_plus(gap.from, across)};
    }
    add(barriers, (Barrier){gap, SEAL_RADIUS, NULL});
}

static void seal_to_edge(Barriers *barriers, Point end) {
    int32_t near = WORLD_LIMIT * UNIT - NARROWEST_GAP / 2;
    int32_t beyond = WORLD_HALF - UNIT;
    if (abs(end.x) > near) {
        add(barriers, (Barrier){{end, {end.x < 0 ? -beyond : beyond, end.y}}, SEAL_RADIUS, NULL});
    }
    if (abs(end.y) > near) {
        add(barriers, (Barrier){{end, {end.x, end.y < 0 ? -beyond : beyond}}, SEAL_RADIUS, NULL});
    }
}

static void add_seals(Barriers *barriers, const Terrain *terrain, const Wall *wall) {
    seal_to_edge(barriers, wall->ends[0]);
    seal_to_edge(barriers, wall->ends[1]);
    for (const Wall *other = terrain->walls; other < wall; other++) {
        if (!wall_is_gate(other)) {
            seal_between(barriers, line_of(wall), line_of(other));
        }
    }
}

static void add_all(Barriers *barriers, const Terrain *terrain) {
    barriers->count = 0;
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        if (!wall_is_gate(&terrain->walls[i])) {
            add(barriers, (Barrier){line_of(&terrain->walls[i]), WALL_RADIUS * UNIT, NULL});
        }
    }
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        if (!wall_is_gate(&terrain->walls[i])) {
            add_seals(barriers, terrain, &terrain->walls[i]);
        }
    }
    barriers->screen_count = barriers->count;
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        const Wall *wall = &terrain->walls[i];
        if (wall_is_gate(wall)) {
            add(barriers, (Barrier){line_of(wall), WALL_RADIUS * UNIT, wall});
        }
    }
}

static int32_t zone_line(int32_t position) {
    return clamp_i32((position + WORLD_HALF) >> ZONE_SHIFT, 0, ZONES_ACROSS - 1);
}

/* Counts a barrier in each zone that it is near; once there is room, files it below their ends. */
static void file_in_zones(Barriers *barriers, int32_t index) {
    Segment line = barriers->all[index].line;
    int32_t half = 1 << (ZONE_SHIFT - 1);
    int32_t left = zone_line(min_i32(line.from.x, line.to.x) - BARRIER_REACH);
    int32_t right = zone_line(max_i32(line.from.x, line.to.x) + BARRIER_REACH);
    int32_t top = zone_line(max_i32(line.from.y, line.to.y) + BARRIER_REACH);
    for (int32_t row = zone_line(min_i32(line.from.y, line.to.y) - BARRIER_REACH); row <= top;
         row++) {
        for (int32_t column = left; column <= right; column++) {
            Point middle = {(column << ZONE_SHIFT) + half - WORLD_HALF,
                            (row << ZONE_SHIFT) + half - WORLD_HALF};
            if (!point_within(middle, segment_nearest(line, middle),
                              BARRIER_REACH + half * 3 / 2)) {
                continue;
            }
            int32_t *start = &barriers->zone_starts[row * ZONES_ACROSS + column];
            if (barriers->zoned) {
                barriers->zoned[--*start] = index;
            } else {
                ++*start;
            }
        }
    }
}

bool barriers_build(Barriers *barriers, const Terrain *terrain) {
    *barriers = (Barriers){0};
    add_all(barriers, terrain);
    barriers->all = calloc((size_t)barriers->count + 1, sizeof *barriers->all);
    barriers->screens = calloc((size_t)barriers->count + 1, sizeof *barriers->screens);
    barriers->zone_starts = calloc(ZONES + 1, sizeof *barriers->zone_starts);
    if (!barriers->all || !barriers->screens || !barriers->zone_starts) {
        return false;
    }
    add_all(barriers, terrain);
    for (int32_t i = 0; i < barriers->count; i++) {
        Segment line = barriers->all[i].line;
        Point more = point_resized(point_minus(line.to, line.from), UNIT / 2);
        barriers->screens[i] = (Segment){point_minus(line.from, more), point_plus(line.to, more)};
        file_in_zones(barriers, i);
    }
    for (int32_t zone = 1; zone <= ZONES; zone++) {
        barriers->zone_starts[zone] += barriers->zone_starts[zone - 1];
    }
    barriers->zoned = calloc((size_t)barriers->zone_starts[ZONES] + 1, sizeof *barriers->zoned);
    for (int32_t i = barriers->count - 1; barriers->zoned && i >= 0; i--) {
        file_in_zones(barriers, i);
    }
    return barriers->zoned;
}

void barriers_free(Barriers *barriers) {
    free(barriers->all);
    free(barriers->screens);
    free(barriers->zone_starts);
    free(barriers->zoned);
}

BarrierList barriers_near(const Barriers *barriers, Point at) {
    const int32_t *start = &barriers->zone_starts[zone_line(at.y) * ZONES_ACROSS + zone_line(at.x)];
    return (BarrierList){barriers->zoned + start[0], barriers->zoned + start[1]};
}

const Barrier *barriers_holding(const Barriers *barriers, Point at, int32_t tick) {
    BarrierList near = barriers_near(barriers, at);
    for (const int32_t *index = near.first; index < near.end; index++) {
        const Barrier *barrier = &barriers->all[*index];
        if (barrier_is_near(barrier, at, 0) &&
            (!barrier->gate || (tick != GATES_OPEN && wall_is_shut(barrier->gate, tick)))) {
            return barrier;
        }
    }
    return NULL;
}

/* It walks out along the line, so its cost goes by the way to the first wall and not by their
 * number. */
bool barriers_let_see(const Barriers *barriers, Segment sight, int32_t *suspect) {
    if (barriers->screen_count == 0 || segments_meet(sight, barriers->screens[*suspect])) {
        return barriers->screen_count == 0;
    }
    Point way = point_minus(sight.to, sight.from);
    int32_t length = max_i32(abs(way.x), abs(way.y)) + min_i32(abs(way.x), abs(way.y)) / 2;
    int32_t steps = length / (2 * BARRIER_REACH - 8 * UNIT) + 1;
    Point step = {way.x / steps, way.y / steps};
    Point at = {sight.from.x + step.x / 2, sight.from.y + step.y / 2};
    for (; steps > 0; steps--, at = point_plus(at, step)) {
        BarrierList near = barriers_near(barriers, at);
        for (const int32_t *index = near.first; index < near.end && *index < barriers->screen_count;
             index++) {
            if (segments_meet(sight, barriers->screens[*index])) {
                *suspect = *index;
                return false;
            }
        }
    }
    return true;
}
