/* Soft light over the whole canvas, private to src/render. Light is gathered in coarse cells,
 * perhaps blurred there, and spread back over the pixels, so its cost does not depend on what gave
 * it. */
#pragma once

#include "render/soft/pixels.h"

/* Blue, green and red in 16 bits each, from the low end. */
typedef uint64_t BloomLight;

enum { BLOOM_FULL = 255 << 8 }; /* white, with room left for the dither */

/* Start from `Bloom bloom = {0}`. */
typedef struct Bloom {
    int shift;         /* a cell is 1 << shift pixels across */
    int columns, rows; /* of cells */
    int stride;
    BloomLight *cells; /* the cell at the canvas's top left corner */
    BloomLight *memory;
} Bloom;

/* Readies dark cells over the whole canvas. `shift` is 3 or 4. */
void bloom_begin(Bloom *bloom, const Canvas *canvas, int shift);

/* Adds a colour times its strength to a cell, stopping at white. */
static inline void bloom_add(Bloom *bloom, int column, int row, Colour colour) {
    typedef uint16_t Channels __attribute__((vector_size(sizeof(BloomLight))));
    BloomLight *cell = bloom->cells + row * bloom->stride + column;
    Floats light = (Floats){colour.b, colour.g, colour.r} * (colour.a * BLOOM_FULL);
    Ints sum =
        __builtin_convertvector((Channels)*cell, Ints) + __builtin_convertvector(light, Ints);
    Ints over = sum > BLOOM_FULL;
    *cell = (BloomLight) __builtin_convertvector((sum & ~over) | (BLOOM_FULL & over), Channels);
}

/* Turns what has been gathered into a bright close glow with a long faint skirt. */
void bloom_blur(Bloom *bloom);

/* Adds the cells to the canvas, inside the clip. */
void bloom_shine(Bloom *bloom, Canvas *canvas);

void bloom_free(Bloom *bloom);
