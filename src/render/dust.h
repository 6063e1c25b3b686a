/* Troops as dust: motes and mist are counted into the pixels that they fall on, and each pixel is
 * lit by its count, so that a cloud shows its density. This is what a back end needs to do that.
 * Private to src/render. */
#pragma once

#include <stddef.h>

#include "render/camera.h"
#include "render/canvas.h"
#include "render/census.h"

enum { DUST_LEVELS = 256 };

/* Mist is rounded to whole troops by a dither, whose 65536ths go up by these from grain to grain.
 */
enum { DITHER_ACROSS = 49471, DITHER_DOWN = 37345 };

/* Start from `Dust dust = {0}`. */
typedef struct Dust {
    const Census *censuses; /* one for each faction, from 0 */
    Current current;
    uint16_t dither; /* moves with the match, so that no pattern stands still */
    int shift;       /* a grain is 1 << shift pixels across */
    Vec origin;      /* the world's, in grains */
    float scale;     /* grains to a unit */

    /* What a grain adds to its pixels, by its count shifted down by `coarseness` and rounded up. */
    int coarseness;
    uint32_t tones[MAX_FACTIONS][DUST_LEVELS];

    /* The processor's counts, kept from frame to frame and all zero between them. */
    uint16_t *counts;
    size_t count_room;
} Dust;

/* Sets the grains' size and place for a frame. */
void dust_aim(Dust *dust, const Canvas *canvas, const Camera *camera);

/* Adds the troops' light to the canvas, inside its clip. */
void dust_draw(Dust *dust, Canvas *canvas, const Census *censuses, const Sight *sight, Look look);

void dust_free(Dust *dust);

/* A back end's grains, numbered by rows. */
typedef struct GrainGrid {
    PixelBox seen;
    int32_t stride;
    int32_t unseen; /* a mote outside `seen` has this number plus its index */
} GrainGrid;

/* Finds the grain of each mote, and returns a box that holds those that are seen. */
PixelBox dust_place(const Dust *dust, const GrainGrid *grid, const Motes *motes,
                    int32_t places[SPAN_TROOPS]);

/* Where a tile of mist has its lower left corner, and the size of its cells, in grains. Each cell's
 * troops thin out evenly from its middle to those of its neighbours. */
typedef struct MistPlace {
    Vec corner;
    float cell;
    uint32_t dither; /* at the first grain */
    uint32_t flip; /* its bits to turn over, so that tiles round opposite ways where they overlap */
} MistPlace;

MistPlace dust_place_mist(const Dust *dust, const MistTile *tile);
