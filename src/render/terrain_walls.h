/* Walls and gates. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

/* They are drawn together, so that those that touch become one. */
void walls_draw(Canvas *canvas, const Camera *camera, Look look, double tick, bool numbers,
                const Wall *walls, int count);
