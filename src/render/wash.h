/* Wide, soft light, gathered in coarse cells and then spread smoothly over a canvas's pixels. The
 * sky and every large glow share one, so each pixel is paid for once. The number of cells hardly
 * depends on the resolution. */
#pragma once

#include "render/canvas.h"
#include "render/vectors.h"

/* Start from `Wash wash = {0}`. A cell's light is that at its top left corner. */
typedef struct Wash {
    int shift; /* a cell is 1 << shift pixels across */
    int columns, rows;
    float per_point; /* cells */
    Floats *cells;   /* red, green and blue from 0 to 1, and a lane for the caller */
    int capacity;
} Wash;

/* Readies dark cells over the whole canvas, halved in number each way `coarseness` times. It may be
 * as low as -1. */
void wash_begin(Wash *wash, const Canvas *canvas, int coarseness);
void wash_free(Wash *wash);

static inline Floats *wash_row(const Wash *wash, int row) {
    return wash->cells + row * wash->columns;
}

/* A colour times its strength, with the strength in the last lane. */
static inline Floats wash_light(Colour colour) {
    return (Floats){colour.r, colour.g, colour.b, 1} * colour.a;
}

/* The same light as canvas_glow's. It should be several cells wide. */
void wash_glow(Wash *wash, Vec centre, float radius, Floats light);

/* Shares light among the four cells around a place, and reads it back. Outside there is none. */
void wash_drop(Wash *wash, Vec at, Floats light);
Floats wash_at(const Wash *wash, Vec at);

/* Turns each point of light into a close glow with a faint skirt. */
void wash_blur(Wash *wash, Wash *spare);

/* Adds a wash over the same canvas whose coarseness is one more, stopping at white. */
void wash_add_coarser(Wash *wash, const Wash *coarser);

/* Inside the canvas's clip, replaces what is there or adds to it. */
void wash_cover(const Wash *wash, Canvas *canvas);
void wash_shine(const Wash *wash, Canvas *canvas);
