/* Wormholes. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

/* Its `index` on the map gives it a colour and a letter. */
void wormhole_draw(Canvas *canvas, const Camera *camera, double tick, bool lettered,
                   const Wormhole *wormhole, int index);
