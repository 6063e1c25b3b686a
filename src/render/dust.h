/* Every troop as a grain of dust: counted into the pixel that it falls on, and each pixel lit by
 * its count, so that a cloud shows its density. This is what a back end needs to do that. Private
 * to src/render. */
#pragma once

#include <stddef.h>

#include "render/camera.h"
#include "render/canvas.h"
#include "render/current.h"

enum { DUST_LEVELS = 256 };

/* Stirs a trait, whose own bits decide where in its swarm a troop flies. */
#define TRAIT_STIR 0x9E3779B1U

/* Start from `Dust dust = {0}`. */
typedef struct Dust {
    const Sim *sim;
    Current current;
    float lag;   /* the share of its last step that a troop has not flown yet */
    int shift;   /* a grain is 1 << shift pixels across */
    Vec origin;  /* the world's, in grains */
    float scale; /* grains to a unit */

    /* What a grain adds to its pixels, by its count shifted down by `coarseness` and rounded up. */
    int coarseness;
    uint32_t tones[MAX_FACTIONS][DUST_LEVELS];

    /* The processor's counts, kept from frame to frame and all zero between them. */
    uint16_t *counts;
    size_t count_room;
} Dust;

/* Adds the troops' light to the canvas, inside its clip. */
void dust_draw(Dust *dust, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
               float fraction);

void dust_free(Dust *dust);
