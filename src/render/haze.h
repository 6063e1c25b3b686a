/* The glow around troops, private to src/render. Light is gathered in coarse cells, blurred there
 * at four widths, and spread back over the canvas, so its cost does not depend on the troops. */
#pragma once

#include "render/canvas.h"

/* Blue, green and red in 16 bits each, from the low end; HAZE_FULL is white. Lights add as plain
 * numbers, and whoever adds them keeps each channel's sum within its 16 bits. */
typedef uint64_t HazeLight;

enum { HAZE_FULL = 65535 };

/* Start from `Haze haze = {0}`. */
typedef struct Haze {
    int shift;         /* a cell is 1 << shift pixels across */
    int columns, rows; /* of cells */
    int stride;
    HazeLight *cells; /* the cell at the canvas's top left corner */
    HazeLight *memory;
} Haze;

/* Readies dark cells over the whole canvas. `shift` is 2 or 3. */
void haze_begin(Haze *haze, const Canvas *canvas, int shift);

/* A colour times its strength, where 1 is a full cell. */
HazeLight haze_light(Colour colour);

/* Blurs what has been gathered and adds it to the canvas, inside the clip. */
void haze_shine(Haze *haze, Canvas *canvas);

void haze_free(Haze *haze);
