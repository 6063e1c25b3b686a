/* Soft light over the whole canvas, private to src/render. Light is gathered in coarse cells,
 * perhaps blurred there, and spread back over the pixels, so its cost does not depend on what gave
 * it. */
#pragma once

#include "render/pixels.h"

/* Blue, green and red in 16 bits each, from the low end. */
typedef uint64_t HazeLight;

enum { HAZE_FULL = 255 << 8 }; /* white, with room left for the dither */

/* Start from `Haze haze = {0}`. */
typedef struct Haze {
    int shift;         /* a cell is 1 << shift pixels across */
    int columns, rows; /* of cells */
    int stride;
    HazeLight *cells; /* the cell at the canvas's top left corner */
    HazeLight *memory;
} Haze;

/* Readies dark cells over the whole canvas. `shift` is 3 or 4. */
void haze_begin(Haze *haze, const Canvas *canvas, int shift);

/* Adds a colour times its strength to a cell, stopping at white. */
static inline void haze_add(Haze *haze, int column, int row, Colour colour) {
    typedef uint16_t Channels __attribute__((vector_size(sizeof(HazeLight))));
    HazeLight *cell = haze->cells + row * haze->stride + column;
    Floats light = (Floats){colour.b, colour.g, colour.r} * (colour.a * HAZE_FULL);
    Ints sum =
        __builtin_convertvector((Channels)*cell, Ints) + __builtin_convertvector(light, Ints);
    Ints over = sum > HAZE_FULL;
    *cell = (HazeLight) __builtin_convertvector((sum & ~over) | (HAZE_FULL & over), Channels);
}

/* Turns what has been gathered into a bright close glow with a long faint skirt. */
void haze_blur(Haze *haze);

/* Adds the cells to the canvas, inside the clip. */
void haze_shine(Haze *haze, Canvas *canvas);

void haze_free(Haze *haze);
