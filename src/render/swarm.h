/* Draws every troop of a match, with its glow. While troops are few each is a spark of its own.
 * In their thousands they are dust: counted into the pixels that they fall on, and each pixel lit
 * by its count, so that a cloud shows its density. It needs no display. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct Swarm Swarm;

Swarm *swarm_create(void);
void swarm_destroy(Swarm *swarm);

/* Adds the troops' light to the canvas, inside its clip, on the caller's thread. A `fraction` of 0
 * shows them where they were a tick ago, and 1 where they are now. */
void swarm_draw(Swarm *swarm, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
                float fraction);
