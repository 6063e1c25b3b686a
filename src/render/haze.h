/* The glow around troops, private to src/render. Light is gathered in coarse cells, blurred there
 * at three widths, and spread back over the canvas, so its cost does not depend on the troops. */
#pragma once

#include "render/canvas.h"

/* Blue, green and red in 16 bits each, from the low end. */
typedef uint64_t HazeLight;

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
void haze_add(Haze *haze, int column, int row, Colour colour);

/* Blurs what has been gathered and adds it to the canvas, inside the clip. */
void haze_shine(Haze *haze, Canvas *canvas);

void haze_free(Haze *haze);
