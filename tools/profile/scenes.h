/* Seeded scenes that the profiler times and the tests check: the same troops for everyone. */
#pragma once

#include "maze.h"
#include "sim/sim.h"
#include "sim/state_builder.h"

/* By the rules, troops touch when their 4-unit cells do. None is ever SCENE_HALF from the centre.
 */
enum { SCENE_CELL_SHIFT = 10, SCENE_HALF = 4096 * UNIT };

typedef enum SceneKind {
    SCENE_CALM,      /* three swarms apart, one troop to a square unit */
    SCENE_FRONT,     /* one disc in three sectors, each pressing across */
    SCENE_SPARSE,    /* the front at a fortieth of the density */
    SCENE_MELEE,     /* one mixed disc, where most die at once */
    SCENE_STACKS,    /* three piles, each in one cell, just out of reach */
    SCENE_CONVERGE,  /* everyone within 150 units of the one point that they are bound for */
    SCENE_MAZE,      /* one faction streaming through 16 walls */
    SCENE_LABYRINTH, /* and through 256 */
    SCENE_GROUPS,    /* a thousand small groups apart, each with a goal of its own */
    SCENE_MATCH,     /* three AIs on a real map; from here on they are played, not staged */
    SCENE_ORBITS,    /* a scripted match among moving stars */
    SCENE_WALLS,     /* and one among walls */
    SCENE_REPLAY,
    SCENE_KINDS,
} SceneKind;

/* Troops in spawn order: the factions take turns, and neighbours in memory lie anywhere. */
typedef struct Crowd {
    SceneKind kind;
    int32_t count;
    int32_t *x, *y;
    Goal goals[FACTION_SLOTS];
    Maze *maze; /* or NULL. With one, every troop is of the first faction */
} Crowd;

const char *scene_name(SceneKind kind);

/* How many ticks a staged scene stays true to its name. */
int32_t scene_ticks(SceneKind kind);

Crowd crowd_create(SceneKind kind, int32_t count, uint64_t seed);
void crowd_free(Crowd *crowd);

/* Factions count from 0 here. */
static inline int crowd_side(int32_t troop) {
    return troop % MAX_FACTIONS;
}

/* A Sim with no troops, and stars too far off to matter. */
Sim *crowd_stage_create(const Maze *maze, uint64_t seed);

/* Replaces the troops of such a Sim with the crowd's. Those that touch have yet to annihilate. */
void crowd_stage(const Crowd *crowd, Sim *sim);

/* Whether any enemies touch, among the troops of a crowd that are not `dead`, or of a Sim. */
bool crowd_enemies_touch(const Crowd *crowd, const uint8_t *dead);
bool stage_enemies_touch(const Sim *sim);
