/* Troops as sparks, private to src/render: each is a small light with a halo, and a tail behind it.
 */
#pragma once

#include "render/soft/troop_binning.h"

typedef struct SparkStyle {
    Colour colour;
    float radius; /* in pixels */
    bool tails;
} SparkStyle;

/* Draws a faction's troops inside the canvas's clip. The projection is to pixels. */
void sparks_draw(Canvas *canvas, const Projection *projection, const Sim *sim, int32_t faction,
                 SparkStyle style);
