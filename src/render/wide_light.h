/* Wide, soft light, gathered in coarse cells and then spread smoothly over a canvas's pixels. The
 * sky and every large glow share one, so each pixel is paid for once. The number of cells hardly
 * depends on the resolution. */
#pragma once

#include "render/canvas.h"
#include "render/vectors.h"

/* Start from `WideLight wide = {0}`. A cell's light is that at its top left corner. */
typedef struct WideLight {
    int shift; /* a cell is 1 << shift pixels across */
    int columns, rows;
    float per_point; /* cells */
    Floats *cells;   /* red, green and blue from 0 to 1, and a lane for the caller */
    int capacity;
} WideLight;

/* Readies dark cells over the whole canvas, halved in number each way `coarseness` times. It may be
 * as low as -1. */
void wide_light_begin(WideLight *wide, const Canvas *canvas, int coarseness);
void wide_light_free(WideLight *wide);

static inline Floats *wide_light_row(const WideLight *wide, int row) {
    return wide->cells + row * wide->columns;
}

/* A colour times its strength, with the strength in the last lane. */
static inline Floats wide_light_light(Colour colour) {
    return (Floats){colour.r, colour.g, colour.b, 1} * colour.a;
}

/* The same light as canvas_glow's. It should be several cells wide. */
void wide_light_glow(WideLight *wide, Vec centre, float radius, Floats light);

/* Shares light among the four cells around a place, and reads it back. Outside there is none. */
void wide_light_drop(WideLight *wide, Vec at, Floats light);
Floats wide_light_at(const WideLight *wide, Vec at);

/* Turns each point of light into a close glow with a faint skirt. */
void wide_light_blur(WideLight *wide, WideLight *spare);

/* Adds a wide light over the same canvas whose coarseness is one more, stopping at white. */
void wide_light_add_coarser(WideLight *wide, const WideLight *coarser);

/* Inside the canvas's clip, replaces what is there or adds to it. */
void wide_light_cover(const WideLight *wide, Canvas *canvas);
void wide_light_shine(const WideLight *wide, Canvas *canvas);
