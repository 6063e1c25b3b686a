#include "scenes.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/troops.h"

enum { WIDEST = 3900, SPARSE_AREA = 40, CONVERGE_RADIUS = 150 };
enum { GROUPS = 1000, GROUPS_ACROSS = 32, GROUP_PITCH = 240 * UNIT };
enum { CELLS_ACROSS = 2 * SCENE_HALF >> SCENE_CELL_SHIFT };

const char *scene_name(SceneKind kind) {
    static const char *const names[] = {"calm",     "front", "sparse",    "melee",  "stacks",
                                        "converge", "maze",  "labyrinth", "groups", "match",
                                        "orbits",   "walls", "replay"};
    return names[kind];
}

int32_t scene_ticks(SceneKind kind) {
    return kind == SCENE_MELEE || kind == SCENE_STACKS ? 1 : TICKS_PER_BEAT;
}

static double fraction(Random *random) {
    return (double)(random_next(random) >> 11) / 0x1p53;
}

static Point polar(double radius, double turns) {
    return (Point){(int32_t)lround(radius * cos(2 * M_PI * turns) * UNIT),
                   (int32_t)lround(radius * sin(2 * M_PI * turns) * UNIT)};
}

static Point shifted(Point at, Point by) {
    return (Point){at.x + by.x, at.y + by.y};
}

static double disc_radius(SceneKind kind, int32_t count) {
    double area = kind == SCENE_SPARSE   ? (double)count * SPARSE_AREA
                  : kind == SCENE_CALM   ? count / 3.0
                  : kind == SCENE_GROUPS ? (double)count / GROUPS
                                         : count;
    return kind == SCENE_CONVERGE ? CONVERGE_RADIUS : fmin(sqrt(area / M_PI), WIDEST);
}

static double bearing_of(int side) {
    return 0.25 + side / 3.0;
}

/* The factions take turns among the groups too, so a troop's group is one of its own side's. */
static Point middle_of_group(int32_t troop) {
    int side = crowd_side(troop);
    int32_t own_groups = (GROUPS - side + MAX_FACTIONS - 1) / MAX_FACTIONS;
    int32_t group = side + troop / MAX_FACTIONS % own_groups * MAX_FACTIONS;
    int32_t edge = (GROUPS_ACROSS - 1) * GROUP_PITCH / 2;
    return (Point){group % GROUPS_ACROSS * GROUP_PITCH - edge,
                   group / GROUPS_ACROSS * GROUP_PITCH - edge};
}

/* Each group is bound for the place opposite its own. */
static Goal goal_of_group(int32_t troop) {
    Point middle = middle_of_group(troop);
    return goal_make((Point){-middle.x, -middle.y}, DUTY_GATHER);
}

static Point place_troop(SceneKind kind, double radius, int32_t troop, Random *random) {
    int side = crowd_side(troop);
    double out = radius * sqrt(fraction(random));
    double round = fraction(random);
    if (kind == SCENE_CALM) {
        Point middle = polar(radius * 1.25 + 100, bearing_of(side));
        return shifted(middle, polar(out, round));
    }
    if (kind == SCENE_GROUPS) {
        return shifted(middle_of_group(troop), polar(out, round));
    }
    if (kind == SCENE_STACKS) {
        Point cell = {side == 1 ? 8 * UNIT : 0, side == 2 ? 8 * UNIT : 0};
        return shifted(
            cell, (Point){(int32_t)(out / radius * (4 * UNIT - 1)), (int32_t)(round * 4 * UNIT)});
    }
    return polar(out, kind == SCENE_MELEE ? round : bearing_of(side) + (round - 0.5) / 3);
}

Crowd crowd_create(SceneKind kind, int32_t count, uint64_t seed) {
    Crowd crowd = {
        kind, count, memory_new(count, sizeof *crowd.x), memory_new(count, sizeof *crowd.y),
        {0},  NULL};
    if (kind == SCENE_MAZE || kind == SCENE_LABYRINTH) {
        crowd.maze = maze_create(kind == SCENE_MAZE ? 5 : 17, seed);
        crowd.goals[1] = goal_make(crowd.maze->end, DUTY_GATHER);
        Sim *sim = crowd_stage_create(crowd.maze, seed);
        maze_stream(crowd.maze, sim, count, crowd.x, crowd.y);
        sim_destroy(sim);
        return crowd;
    }
    Random random = {seed};
    double radius = disc_radius(kind, count);
    for (int32_t i = 0; i < count; i++) {
        Point at = place_troop(kind, radius, i, &random);
        crowd.x[i] = at.x;
        crowd.y[i] = at.y;
    }
    double onward = kind == SCENE_CONVERGE ? 0 : kind == SCENE_CALM ? WIDEST : -WIDEST;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        crowd.goals[side + 1] = goal_make(polar(onward, bearing_of(side)), DUTY_GATHER);
    }
    return crowd;
}

void crowd_free(Crowd *crowd) {
    free(crowd->x);
    free(crowd->y);
    free(crowd->maze);
}

Sim *crowd_stage_create(const Maze *maze, uint64_t seed) {
    int32_t edge = WORLD_LIMIT * UNIT;
    const StarSetup stars[] = {{.at = {edge, edge}, .owner = 1, .level = 1, .max_level = 1},
                               {.at = {-edge, edge}, .owner = 2, .level = 1, .max_level = 1},
                               {.at = {edge, -edge}, .owner = 3, .level = 1, .max_level = 1}};
    Sim *sim = sim_create(&(SimSetup){.stars = stars,
                                      .star_count = COUNT_OF(stars),
                                      .seed = seed,
                                      .swarm = 1,
                                      .terrain = {.walls = maze ? maze->walls : NULL,
                                                  .wall_count = maze ? maze->wall_count : 0}});
    if (!sim) {
        memory_exhausted();
    }
    return sim;
}

void crowd_stage(const Crowd *crowd, Sim *sim) {
    state_builder_clear(sim);
    int32_t factions = crowd->maze ? 1 : MAX_FACTIONS;
    for (int32_t faction = 1; faction <= factions; faction++) {
        for (int32_t i = faction - 1; i < crowd->count; i += factions) {
            uint32_t trait = (uint32_t)hash_mix(sim->seed, (uint64_t)i);
            Goal goal = crowd->kind == SCENE_GROUPS ? goal_of_group(i) : crowd->goals[faction];
            if (!state_builder_add(sim, faction, (Point){crowd->x[i], crowd->y[i]}, goal, trait)) {
                memory_exhausted();
            }
        }
    }
}

/* Notes a troop in a table of every cell, and says whether it touches an enemy noted before. */
static bool note_troop(uint8_t *cells, int32_t x, int32_t y, int side) {
    uint8_t *cell = cells + ((y + SCENE_HALF) >> SCENE_CELL_SHIFT) * CELLS_ACROSS +
                    ((x + SCENE_HALF) >> SCENE_CELL_SHIFT);
    unsigned near = 0;
    for (int row = -CELLS_ACROSS; row <= CELLS_ACROSS; row += CELLS_ACROSS) {
        near |= cell[row - 1] | cell[row] | cell[row + 1];
    }
    *cell |= (uint8_t)(1 << side);
    return near & ~(1U << side);
}

bool crowd_enemies_touch(const Crowd *crowd, const uint8_t *dead) {
    uint8_t *cells = memory_new(CELLS_ACROSS, CELLS_ACROSS);
    bool touch = false;
    for (int32_t i = 0; i < crowd->count; i++) {
        touch |= !dead[i] && note_troop(cells, crowd->x[i], crowd->y[i], crowd_side(i));
    }
    free(cells);
    return touch;
}

bool stage_enemies_touch(const Sim *sim) {
    uint8_t *cells = memory_new(CELLS_ACROSS, CELLS_ACROSS);
    bool touch = false;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int32_t r = 0; r < troops_run_count(sim, faction); r++) {
            for (int32_t s = 0; s < troops_run(sim, faction, r).span_count; s++) {
                TroopSpan span = troops_span_now(sim, faction, r, s);
                for (int32_t i = 0; i < span.count; i++) {
                    Point at = span_place(&span, i);
                    touch |= note_troop(cells, at.x, at.y, faction);
                }
            }
        }
    }
    free(cells);
    return touch;
}
