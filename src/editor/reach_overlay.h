/* Who gets where first. Private to src/editor. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

/* Tints each place with the faction whose starting stars are nearest, most at the borders. */
void reach_draw(const StarSetup *stars, int count, Look look, Canvas *canvas, const Camera *camera);
