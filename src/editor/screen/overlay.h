/* Light over the map, from a function of the place in the world. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef Colour Overlay(const void *context, Vec world);

/* Asks for about one place in each square of `grain` points, and blends between them. */
void overlay_draw(Canvas *canvas, const Camera *camera, int grain, Overlay *overlay,
                  const void *context);
