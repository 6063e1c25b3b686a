/* How the world is cut up. A cell is 4 units wide and decides who touches whom. A tile is 8 by 8
 * cells, so that one 64-bit word has a bit for each, and the world is 256 by 256 tiles.
 *
 * Fixed tiles would favour whichever seat they happen to suit, so in each tick the collision pass
 * adds a drift of a few whole cells, drawn by lot, to every position. */
#pragma once

#include "sim/fixed.h"
#include "sim/rules.h"

enum {
    CELL_SHIFT = 10,
    TILE_SHIFT = 13,
    TILE_CELLS = 64,
    TILES_ACROSS = 256,
    TILE_COUNT = TILES_ACROSS * TILES_ACROSS,
    WORLD_HALF = (TILES_ACROSS / 2) << TILE_SHIFT,
    /* No troop is ever farther out, so with any drift the outermost cells stay empty, and a
     * neighbour that wraps round to the next row is harmless. */
    TROOP_EDGE = (WORLD_LIMIT + GARRISON_RADIUS + 1) * UNIT,
};

/* A bit in each row of a tile. */
#define EACH_BYTE 0x0101010101010101U

static inline int32_t tile_at(Point at) {
    return ((at.y + WORLD_HALF) >> TILE_SHIFT) * TILES_ACROSS + ((at.x + WORLD_HALF) >> TILE_SHIFT);
}

static inline Point tile_corner(int32_t tile) {
    return (Point){(tile % TILES_ACROSS << TILE_SHIFT) - WORLD_HALF,
                   (tile / TILES_ACROSS << TILE_SHIFT) - WORLD_HALF};
}

/* A cell's number is its tile times TILE_CELLS, plus its spot: 8 times its row, plus its column. */
static inline Point cell_centre(int32_t cell, Point drift) {
    Point corner = tile_corner(cell / TILE_CELLS);
    int32_t half = 1 << (CELL_SHIFT - 1);
    return (Point){corner.x + ((cell & 7) << CELL_SHIFT) + half - drift.x,
                   corner.y + ((cell >> 3 & 7) << CELL_SHIFT) + half - drift.y};
}
