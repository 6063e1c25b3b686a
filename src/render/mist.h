/* The smooth part of a faction's thick clouds: its troops, counted a share at a time into cells
 * that are fixed in the world, and are larger than a grain of dust.
 *
 * Each cell has a weight, W, which is 1 where troops are thin. One troop in W squared is picked to
 * be a mote that shows W troops, and all the rest of their light is mist. The sum is as bright as
 * the troops would be one by one, and just as grainy, with only a few motes to a grain however
 * thick the cloud is. Private to src/render. */
#pragma once

#include "render/motes.h"

enum {
    MIST_SHARES = 8,
    MIST_TILE = 32, /* cells across */
    MIST_CELLS = MIST_TILE * MIST_TILE,
    MIST_MOST_SHIFT = 8,
    MIST_FINE = 16, /* parts of a troop */
};

/* Cells go by rows, from the bottom. */
typedef struct MistTile {
    Vec corner; /* the lower left, in units */
    float cell; /* its size */
    bool shows;
    bool odd; /* as on a chessboard */

    int32_t key;
    int known; /* the shares counted since it was made, but for the last */
    int32_t amounts[MIST_CELLS];
    int32_t changes[MIST_CELLS]; /* the part that is fading in */
    int32_t troops[MIST_CELLS];
    uint32_t tallies[MIST_CELLS]; /* of the share being counted, above the rank that is picked */
    uint8_t weights[MIST_CELLS];
    uint16_t shares[MIST_SHARES][MIST_CELLS]; /* each one's troops, above its weight then */
} MistTile;

/* Start from zero. During a zoom, shares lie in tiles of different sizes. */
typedef struct Mist {
    MistTile **tiles;
    int count, capacity;
    MistTile **by_key;
    float to_come; /* how much of what the last share changed is not shown yet */
} Mist;

/* The troops of a span that are to be motes. */
typedef struct Picked {
    int32_t count;
    uint16_t indices[SPAN_TROOPS];
    uint8_t weights[SPAN_TROOPS];
} Picked;

/* How a share is counted. */
typedef struct MistCount {
    Current current;
    Bounds sight; /* of troops that the current leaves outside it, the fewest are picked */
    int shift;    /* a cell is 1 << shift units across */
} MistCount;

/* Meanwhile `next` is fetched from memory. */
void mist_count(Mist *mist, const MistCount *how, const Motes *motes, const TroopSpan *next,
                Picked *picked);

/* What has been counted since the last call takes the place of a share. `scale` is the grains to a
 * unit, by which the weights are set anew. */
void mist_settle(Mist *mist, int share, float scale);

/* The troops that a tile's cells show, in MIST_FINE. */
void mist_amounts(const Mist *mist, const MistTile *tile, int32_t *restrict amounts);

void mist_free(Mist *mist);
