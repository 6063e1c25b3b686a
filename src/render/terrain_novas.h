/* Novas. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

/* It smoulders, swells for four beats, and fires. One that fires too often for that is a field of
 * mines. */
void nova_draw(Canvas *canvas, const Camera *camera, Look look, double tick, const Nova *nova);

/* Its countdown, and the share that it kills. They go above the walls, which would hide them. */
void nova_draw_numbers(Canvas *canvas, const Camera *camera, Look look, double tick,
                       const Nova *nova);
