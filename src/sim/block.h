/* The unit of storage and of work: a run of one faction's troops, oldest first. */
#pragma once

#include "sim/goal.h"
#include "sim/step.h"
#include "sim/tiles.h"

/* Not a power of two, so that the arrays below do not all fall on the same cache sets. */
enum { BLOCK_TROOPS = 1280 };

/* Where a troop is on the grid: its tile in the low half, and its spot in the high half. The fallen
 * have the top bit set, and a living troop's tile. */
typedef uint32_t Address;

#define ADDRESS_FALLEN 0xFFFF0000U

/* The cells of contested tiles are numbered by contest, then side, then spot. */
enum { CONTEST_CELLS = MAX_FACTIONS * TILE_CELLS };

typedef struct Columns {
    /* What a troop is. */
    _Alignas(64) int32_t x[BLOCK_TROOPS];
    int32_t y[BLOCK_TROOPS];
    Goal goal[BLOCK_TROOPS];
    uint32_t trait[BLOCK_TROOPS];
    /* Worked out anew in each tick. */
    Step step[BLOCK_TROOPS];
    union {
        Address address[BLOCK_TROOPS]; /* of every troop, from marking until picking */
        uint32_t cell[BLOCK_TROOPS];   /* of each picked troop, from then on */
    };
    /* After the flight, the troops that arrived; after picking, those in contested tiles. */
    uint16_t picked[BLOCK_TROOPS + 8];
    struct Columns *next_spare;
} Columns;

typedef struct Block {
    Columns *troops;
    const Columns *ahead; /* those of the next block, to fetch from memory in good time */
    int32_t count;        /* the fallen included */
    int32_t fallen;       /* they keep their places until the gaps are closed */
    int32_t fallen_when_marked;
    int32_t picked;
    TileBox box;   /* when it was last marked */
    bool watched;  /* an enemy may come near one of its troops before the next survey */
    bool shuffled; /* troops have changed places or joined it since it was picked */
} Block;

static inline int32_t block_alive(const Block *block) {
    return block->count - block->fallen;
}

static inline bool block_needs_closing(const Block *block) {
    return block->fallen > (block->picked > 0 ? block->count / TROOPS_A_GAP : 0);
}

/* The oldest living troop; the first if there is none. */
static inline int32_t block_first_alive(const Block *block) {
    for (int32_t i = 0; block->fallen > 0 && i < block->count; i++) {
        if (block->troops->goal[i] != GOAL_FALLEN) {
            return i;
        }
    }
    return 0;
}

static inline uint8_t tile_line(int64_t position) {
    int64_t line = (position + WORLD_HALF) >> TILE_SHIFT;
    return (uint8_t)(line < 0 ? 0 : line >= TILES_ACROSS ? TILES_ACROSS - 1 : line);
}

/* The box to hold against a block's to find troops in a circle. It is wider than the circle, since
 * the block's has a drift, and may be from a few ticks ago. */
static inline TileBox block_reach(Point centre, int32_t radius) {
    int64_t reach = radius + (int64_t)(2 << TILE_SHIFT);
    return (TileBox){tile_line(centre.x - reach), tile_line(centre.y - reach),
                     tile_line(centre.x + reach), tile_line(centre.y + reach)};
}

static inline bool block_may_meet(const Block *block, TileBox reach) {
    return block->box.right >= reach.left && block->box.left <= reach.right &&
           block->box.top >= reach.bottom && block->box.bottom <= reach.top;
}
