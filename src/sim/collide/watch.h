/* The first filter of the collision pass, which goes by blocks' bounds alone.
 *
 * Most troops are nowhere near an enemy. So every few ticks a survey finds the blocks that an enemy
 * could come near before the next, and only those are looked at in between. */
#pragma once

#include "sim/engine.h"

/* Troops appear and leap only on beats, which are all surveyed, and at wormholes, which are always
 * watched. Otherwise two close by under 32 units in this many ticks. */
enum { SURVEY_TICKS = 8 };

/* Makes the roster the blocks that may have an enemy in a neighbouring tile. No other has picks,
 * and the grid's `reach` holds their bounds. */
void watch_list_blocks(const Sim *sim);

/* Adds many boxes to a set, and some tiles near them. Those that are much the same, as a run's are,
 * are added as one. */
typedef struct BoxJoiner {
    TileSet *set;
    TileBox box;
    int32_t slack; /* the tiles by which the box may yet grow */
} BoxJoiner;

static inline BoxJoiner joiner_begin(TileSet *set) {
    return (BoxJoiner){set, NO_TILES, -1};
}

static inline void joiner_add(BoxJoiner *joiner, TileBox box) {
    TileBox joined = tile_box_join(joiner->box, box);
    int32_t growth = tile_box_area(joined) - tile_box_area(joiner->box);
    if (joiner->slack >= 0 && growth <= joiner->slack) {
        *joiner = (BoxJoiner){joiner->set, joined, joiner->slack - growth};
    } else {
        tile_set_add(joiner->set, joiner->box);
        *joiner = (BoxJoiner){joiner->set, box, tile_box_area(box) / 8};
    }
}

static inline void joiner_end(const BoxJoiner *joiner) {
    tile_set_add(joiner->set, joiner->box);
}
