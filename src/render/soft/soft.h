/* The back end that draws into a canvas's pixels with the processor. It needs no display, and is
 * the reference for the other. Private to src/render. */
#pragma once

#include "render/backend.h"
#include "render/dust.h"

void soft_cover(Canvas *canvas, const Shape *shape);
void soft_light(Canvas *canvas, const Shape *shape);
void soft_wide_light(Canvas *canvas, const struct WideLight *wide, bool cover);
void soft_dust(Canvas *canvas, Dust *dust);

/* Adds a tile to the counts of a grid's grains, and returns those that it reached. */
PixelBox soft_mist(const Dust *dust, const Mist *mist, const MistTile *tile, const GrainGrid *grid,
                   uint16_t *counts);
