/* The back end that draws into a canvas's pixels with the processor. It needs no display, and is
 * the reference for the other. Private to src/render. */
#pragma once

#include "base/workers.h"
#include "render/backend.h"
#include "render/canvas.h"

void soft_cover(Canvas *canvas, const Shape *shape);
void soft_light(Canvas *canvas, const Shape *shape);
void soft_wide_light(Canvas *canvas, const struct WideLight *wide, bool cover);
void soft_dust(Canvas *canvas, struct Dust *dust, Workers *workers);
