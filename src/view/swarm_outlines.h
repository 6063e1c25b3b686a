/* The outline of each selected swarm. It is fitted to a sample of the troops themselves, so it is
 * as long and thin as they are strung out. */
#pragma once

#include "command/selection.h"
#include "render/canvas.h"

/* `tick` is the moment shown. */
void swarm_outlines_draw(Canvas *canvas, const Camera *camera, const Sim *sim,
                         const Selection *selection, float tick, Colour colour);
