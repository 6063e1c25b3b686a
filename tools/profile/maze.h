/* The seeded mazes of the terrain scenes, and the streams of troops through them. */
#pragma once

#include "sim/state.h"

typedef struct Maze {
    Wall walls[MAX_WALLS];
    int32_t wall_count;
    Point start, end;
} Maze;

/* A square of that many cells a side, from 3 to 17, with one wall fewer a side than that, squared.
 */
Maze *maze_create(int32_t side, uint64_t seed);

/* Spreads troops evenly along the way through it, the oldest in front, at places where the troops
 * of a real flight were. `sim` must have the maze's walls. */
void maze_stream(const Maze *maze, Sim *sim, int32_t count, int32_t *x, int32_t *y);
