/* Seeded thickets of walls, gates and wormholes. No troop is ever inside a wall, all arrive, and
 * they take no longer than the rules allow over a shortest way that is found independently.
 * ROUTE_CASES tries more of them, and prints the worst. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "predict/journey.h"
#include "sim/arena.h"
#include "sim/troops.h"
#include "support/check.h"

enum { MOST_WALLS = 24, RIM = 16, TROOPS = 40, FAR = 1000000 };

typedef struct Thicket {
    Wall walls[MOST_WALLS];
    Wormhole holes[2];
    Terrain terrain;
    Point from, to;
} Thicket;

static double distance_to(const Wall *wall, Point at) {
    double dx = wall->ends[1].x - wall->ends[0].x;
    double dy = wall->ends[1].y - wall->ends[0].y;
    double x = at.x - wall->ends[0].x;
    double y = at.y - wall->ends[0].y;
    double along = fmin(fmax((x * dx + y * dy) / fmax(dx * dx + dy * dy, 1), 0), 1);
    return hypot(x - along * dx, y - along * dy) / UNIT;
}

static Point anywhere(Random *random, int32_t units) {
    Point at = {random_between(random, -units * UNIT, units * UNIT), 0};
    at.y = random_between(random, -units * UNIT, units * UNIT);
    return at;
}

/* Walls lie anyhow, or join the last one, or nearly do, or keep to a lattice as a maze's would. */
static Wall random_wall(Random *random, int style, const Wall *last) {
    Point from = anywhere(random, 500);
    Point way = anywhere(random, 300);
    if (style == 1 && last && random_below(random, 4)) {
        from = point_plus(last->ends[1], anywhere(random, random_below(random, 2) * 60));
    } else if (style == 2) {
        int32_t pitch = 200 * UNIT;
        from = (Point){from.x / pitch * pitch + pitch / 2, from.y / pitch * pitch + pitch / 2};
        way = way.x > way.y ? (Point){way.x / pitch * pitch + pitch, 0} : (Point){0, -pitch * 2};
    }
    return (Wall){{from, point_plus(from, way)}};
}

static void grow(Thicket *thicket, uint64_t seed, bool gates) {
    Random random = {seed};
    *thicket = (Thicket){.from = anywhere(&random, 600)};
    thicket->to = point_minus(anywhere(&random, 100), thicket->from);
    thicket->terrain = (Terrain){thicket->walls, thicket->holes};
    for (int32_t tries = random_between(&random, 3, MOST_WALLS),
                 *count = &thicket->terrain.wall_count;
         tries > 0; tries--) {
        Wall wall =
            random_wall(&random, (int)(seed % 3), *count ? &thicket->walls[*count - 1] : NULL);
        if (gates && random_below(&random, 3) == 0) {
            wall.open = random_between(&random, 4, 8);
            wall.shut = random_between(&random, 1, 8);
        }
        if (distance_to(&wall, thicket->from) > 100 && distance_to(&wall, thicket->to) > 100 &&
            wall.ends[1].y < 1300 * UNIT) {
            thicket->walls[(*count)++] = wall;
        }
    }
    for (int i = 0; gates && i < 2; i++) {
        Point *mouths = thicket->holes[thicket->terrain.wormhole_count].mouths;
        mouths[0] = anywhere(&random, 600);
        mouths[1] = anywhere(&random, 600);
        thicket->terrain.wormhole_count += !point_within(mouths[0], thicket->to, 100 * UNIT) &&
                                           !point_within(mouths[1], thicket->to, 100 * UNIT);
    }
}

static bool is_clear(const Thicket *thicket, Point a, Point b, double radius) {
    const Wall leg = {{a, b}};
    for (const Wall *wall = thicket->walls; wall < thicket->walls + thicket->terrain.wall_count;
         wall++) {
        if (segments_meet((Segment){a, b}, (Segment){wall->ends[0], wall->ends[1]}) ||
            distance_to(wall, a) < radius || distance_to(wall, b) < radius ||
            distance_to(&leg, wall->ends[0]) < radius ||
            distance_to(&leg, wall->ends[1]) < radius) {
            return false;
        }
    }
    return true;
}

/* By Dijkstra's method over points round each end of a wall of that radius. */
static double shortest_way(const Thicket *thicket, double radius) {
    Point points[2 + 2 * MOST_WALLS * RIM] = {thicket->from, thicket->to};
    double lengths[COUNT_OF(points)] = {0};
    bool done[COUNT_OF(points)] = {false};
    int count = 2;
    for (int i = 0; i < 2 * thicket->terrain.wall_count * RIM; i++) {
        double out = (radius + 0.05) * UNIT / cos(M_PI / RIM);
        Point rim = {(int32_t)(out * cos(2 * M_PI * i / RIM)),
                     (int32_t)(out * sin(2 * M_PI * i / RIM))};
        points[count] = point_plus(thicket->walls[i / RIM / 2].ends[i / RIM % 2], rim);
        count += is_clear(thicket, points[count], points[count], radius);
    }
    for (int i = 1; i < count; i++) {
        lengths[i] = FAR;
    }
    for (int at = 0; at != 1;) {
        done[at] = true;
        int next = 1;
        for (int i = 1; i < count; i++) {
            double length = lengths[at] + (double)point_distance(points[at], points[i]) / UNIT;
            if (length < lengths[i] && is_clear(thicket, points[at], points[i], radius)) {
                lengths[i] = length;
            }
            next = !done[i] && lengths[i] < lengths[next] ? i : next;
        }
        at = next;
    }
    return lengths[1];
}

static void assert_outside_walls(void *context, Troop troop) {
    const Sim *sim = context;
    for (const Wall *wall = sim->terrain.walls; wall < sim->terrain.walls + sim->terrain.wall_count;
         wall++) {
        if (goal_duty(troop.goal) != DUTY_GARRISON && wall_is_shut(wall, sim->tick) &&
            distance_to(wall, troop.at) < WALL_RADIUS - 0.02) {
            fail_msg("seed %d: a troop is in a wall at tick %d", (int)sim->seed, sim->tick);
        }
    }
}

typedef struct FlightTimes {
    int32_t foretold, middle, last; /* ticks, to the star's centre */
} FlightTimes;

static FlightTimes fly(const Thicket *thicket, uint64_t seed) {
    StarSetup star = {.at = thicket->to, .max_level = 1};
    Sim *sim = arena_with(thicket->terrain, seed, 1, &star, 1);
    FlightTimes times = {journey_in(sim, thicket->from, place_star(ARENA_STAR), 0).ticks};
    if (times.foretold != NEVER) {
        arena_launch(sim, 1, TROOPS, thicket->from, place_star(ARENA_STAR), false);
        while (sim->factions[1].spent < TROOPS) {
            assert_true(sim_tick(sim));
            if (sim->tick % 3 == 0) {
                troops_walk(sim, 1, assert_outside_walls, sim);
            }
            if (sim->tick > 3 * times.foretold + 2000) {
                Point at = arena_oldest(sim, 1).at;
                fail_msg("seed %d: troops are stuck, the oldest at %d, %d", (int)seed, at.x / UNIT,
                         at.y / UNIT);
            }
            times.last = sim->tick + SPEND_RADIUS;
            times.middle = sim->factions[1].spent <= TROOPS / 2 ? times.last : times.middle;
        }
    }
    sim_destroy(sim);
    return times;
}

static uint64_t cases(void) {
    const char *wanted = getenv("ROUTE_CASES");
    return wanted ? strtoull(wanted, NULL, 10) : 45;
}

static void journeys_are_near_the_shortest_and_as_foretold(void **state) {
    (void)state;
    double worst = 0;
    double worst_error = 0;
    uint64_t flown = 0;
    for (uint64_t seed = 1; seed <= cases(); seed++) {
        Thicket thicket;
        grow(&thicket, seed, false);
        FlightTimes times = fly(&thicket, seed);
        /* A gap that leaves under 4 units free counts as closed. */
        double shortest = shortest_way(&thicket, WALL_RADIUS + 2);
        if (times.foretold == NEVER) {
            assert_true(shortest >= FAR);
            continue;
        }
        flown++;
        /* The rules bound the middle of a swarm. Its last troop may have started 60 units behind,
         * and may fan out to the far side of a corner. */
        double share = fmax(times.middle / (1.15 * shortest + 4 * TICKS_PER_BEAT),
                            times.last / (1.25 * (shortest + 60) + 4 * TICKS_PER_BEAT));
        double error =
            abs(times.middle - times.foretold) / (0.05 * times.foretold + 2 * TICKS_PER_BEAT);
        if (share > 1 || error > 1) {
            printf("seed %d: shortest %.0f, foretold %d, middle %d, last %d\n", (int)seed, shortest,
                   times.foretold, times.middle, times.last);
        }
        worst = fmax(worst, share);
        worst_error = fmax(worst_error, error);
    }
    printf("Of what is allowed, the slowest took %.2f, and the worst forecast was out by %.2f\n",
           worst, worst_error);
    assert_true(worst <= 1 && worst_error <= 1 && flown > cases() * 3 / 4);
}

static void nobody_is_stuck_among_gates_and_wormholes(void **state) {
    (void)state;
    uint64_t flown = 0;
    for (uint64_t seed = 1; seed <= cases(); seed++) {
        Thicket thicket;
        grow(&thicket, seed, true);
        flown += fly(&thicket, seed).last > 0;
    }
    assert_true(flown > cases() * 3 / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(journeys_are_near_the_shortest_and_as_foretold),
        cmocka_unit_test(nobody_is_stuck_among_gates_and_wormholes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
