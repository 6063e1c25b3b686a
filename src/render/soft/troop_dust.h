/* Troops as dust, private to src/render: one faction at a time is counted into grains, and then
 * each grain is lit by its count. A few troops also glint, which shows how a dense cloud moves. */
#pragma once

#include "render/soft/bloom.h"
#include "render/soft/troop_binning.h"

enum { DUST_CELL_SHIFT = 3 }; /* a cell of the bloom is 1 << this grains across */

/* Start from `Dust dust = {0}`. */
typedef struct Dust {
    int shift; /* a grain is 1 << shift pixels across */
    int stride, rows;
    uint16_t *counts; /* all zero between factions */
    uint8_t *touched; /* by tile: whether any of its counts may be over zero */
} Dust;

/* How one faction's dust looks. */
typedef struct DustStyle {
    Colour colour;
    float worth;       /* the density of one troop in a grain; 1 is that of a garrison of 100 */
    float glint_share; /* of the troops */
} DustStyle;

/* Readies the grains for a canvas. `shift` is 0 or 1. */
void dust_begin(Dust *dust, const Canvas *canvas, int shift);

/* Draws a faction's troops inside the canvas's clip, and gives their glow to the bloom. The
 * projection is to pixels. */
void dust_draw(Dust *dust, Canvas *canvas, Bloom *bloom, const Projection *projection,
               const Sim *sim, int32_t faction, DustStyle style);

void dust_free(Dust *dust);
