/* Draws every troop of a match, with its glow. While troops are few each is a spark with a tail. In
 * their thousands they are dust, and a sample of them keep their tails. It needs no display. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct SwarmPainter SwarmPainter;

SwarmPainter *swarm_create(void);
void swarm_destroy(SwarmPainter *swarm);

/* Adds the troops' light to the canvas, inside its clip, on the caller's thread. A `fraction` of 0
 * shows them where they were a tick ago, and 1 where they are now. */
void swarm_draw(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, const Sim *sim,
                Look look, float fraction);

/* The same in two steps, for a picture that has a wide light of its own, of coarseness 1. What the
 * first returns is valid until it is next called. */
struct WideLight;
const struct Tracers *swarm_glow(SwarmPainter *swarm, struct WideLight *haze, const Canvas *canvas,
                                 const Camera *camera, const Sim *sim, Look look, float fraction);
void swarm_draw_troops(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, const Sim *sim,
                       Look look, float fraction);
