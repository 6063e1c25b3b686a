/* How large the interface is in a window. */
#pragma once

#include <stdbool.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720 };

/* Pixels to a point, for a window of so many pixels, `density` of them to a step of the mouse. A
 * large window shows the same things larger; a small one shows less, down to a least size. For a
 * `thumb` that size is a phone's, so that there a point is a pixel of the page. */
float window_scale(int width, int height, float density, int percent, bool thumb);
