/* Troops as dust, private to src/render: one faction at a time is counted into grains, a byte for
 * each, and then each grain is lit by its count. */
#pragma once

#include "render/haze.h"
#include "sim/troops.h"

/* From a troop's position to the canvas, in pixels: x * scale + origin.x, and origin.y - y * scale.
 */
typedef struct Projection {
    Vec origin;
    float scale;
    float step_back; /* how much of a Step to take off a position */
} Projection;

/* Start from `Dust dust = {0}`. */
typedef struct Dust {
    int shift; /* a grain is 1 << shift pixels across */
    int stride, rows;
    uint8_t *counts; /* all zero between factions */
} Dust;

/* Readies the grains for a canvas. `shift` is 0 or 1, and the haze's must be 2 more. */
void dust_begin(Dust *dust, const Canvas *canvas, int shift);

/* Counts the living troops of a span that fall inside the canvas's clip. */
void dust_count(Dust *dust, const Canvas *canvas, const Projection *projection, TroopSpan span);

/* Lights the counted grains, gives their glow to the haze, and clears them. `worth` is how dense a
 * grain with one troop is, where 1 is as dense as a garrison that could build a star. */
void dust_shine(Dust *dust, Canvas *canvas, Haze *haze, Colour colour, float worth);

void dust_free(Dust *dust);
