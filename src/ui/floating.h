/* What floats over a screen, on the window's canvas, clear of the footprints of all drawn so far.
 */
#pragma once

#include "render/canvas.h"

/* The place nearest to `wanted` where something may float and cover nothing that has been drawn. */
Box floating_box(Canvas *canvas, Box wanted);

/* Floats a message on a sheet, in whichever shape finds room, and returns where. It would like its
 * top at `at`, which the style's alignment makes its left, middle or right. */
Box floating_note(Canvas *canvas, Vec at, TextStyle style, Colour edge, const char *text);
