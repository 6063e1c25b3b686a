#include "maze.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/state_builder.h"
#include "sim/terrain/geometry.h"
#include "sim/troops.h"

enum { PITCH = 400 * UNIT, MOST_CELLS = 17 * 17, SCOUTS = 64 };

static Point corner(int32_t side, int32_t column, int32_t row) {
    return (Point){(2 * column - side) * PITCH / 2, (2 * row - side) * PITCH / 2};
}

static int32_t root_of(const int32_t *parents, int32_t cell) {
    while (parents[cell]) {
        cell = parents[cell] - 1;
    }
    return cell;
}

/* Kruskal's method: in a random order, each wall stays only if its two cells are already joined.
 * The last four are left out to make up for the outer walls. */
Maze *maze_create(int32_t side, uint64_t seed) {
    Maze *maze = memory_new(1, sizeof *maze);
    const Point outer[] = {corner(side, 0, 0), corner(side, side, 0), corner(side, side, side),
                           corner(side, 0, side)};
    for (int i = 0; i < 4; i++) {
        maze->walls[maze->wall_count++] = (Wall){.ends = {outer[i], outer[(i + 1) % 4]}};
    }
    int32_t order[2 * MOST_CELLS] = {0};
    Random random = {seed};
    for (int32_t i = 0; i < 2 * side * side; i++) {
        int32_t place = random_below(&random, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    int32_t parents[MOST_CELLS] = {0};
    for (int32_t i = 0; i < 2 * side * side && maze->wall_count < (side - 1) * (side - 1); i++) {
        int32_t north = order[i] % 2;
        int32_t column = order[i] / 2 % side;
        int32_t row = order[i] / 2 / side;
        if ((north ? row : column) == side - 1) {
            continue;
        }
        int32_t here = root_of(parents, row * side + column);
        int32_t there = root_of(parents, row * side + column + (north ? side : 1));
        if (here != there) {
            parents[here] = there + 1;
        } else {
            maze->walls[maze->wall_count++] =
                (Wall){.ends = {corner(side, column + 1 - north, row + north),
                                corner(side, column + 1, row + 1)}};
        }
    }
    maze->end = point_minus(outer[2], (Point){PITCH / 2, PITCH / 2});
    maze->start = (Point){-maze->end.x, -maze->end.y};
    return maze;
}

typedef struct Footprints {
    Point *places;
    int count;
} Footprints;

/* The scouts are the oldest. */
static void note_scout(void *context, Troop troop) {
    Footprints *footprints = context;
    if (footprints->count < SCOUTS) {
        footprints->places[footprints->count++] = troop.at;
    }
}

void maze_stream(const Maze *maze, Sim *sim, int32_t count, int32_t *x, int32_t *y) {
    Random random = {sim->seed};
    for (int i = 0; i < SCOUTS; i++) {
        if (!state_builder_add(sim, 1, maze->start, goal_make(maze->end, DUTY_GATHER),
                               (uint32_t)random_next(&random))) {
            memory_exhausted();
        }
    }
    Point(*trail)[SCOUTS] = NULL;
    int capacity = 0;
    int ticks = 0;
    for (; ticks == 0 || !point_within(trail[ticks - 1][0], maze->end, 100 * UNIT); ticks++) {
        if (!sim_tick(sim)) {
            memory_exhausted();
        }
        trail = memory_reserve(trail, &capacity, ticks + 1, sizeof *trail);
        troops_walk(sim, 1, note_scout, &(Footprints){trail[ticks], 0});
    }
    for (int32_t i = 0; i < count; i++) {
        Point at = trail[(int64_t)(count - 1 - i) * ticks / count][random_below(&random, SCOUTS)];
        x[i] = at.x;
        y[i] = at.y;
    }
    free(trail);
}
