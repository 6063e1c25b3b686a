/* Draws every troop of a match, with its glow. While troops are few each is a spark with a tail. In
 * their thousands they are dust, and a sample of them keep their tails. It needs no display. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct SwarmPainter SwarmPainter;
struct WideLight;

SwarmPainter *swarm_create(void);
void swarm_destroy(SwarmPainter *swarm);

/* Drops what it remembers of the last few frames, for a new match or a jump in time. */
void swarm_forget(SwarmPainter *swarm);

/* The first step of a frame: adds the swarms' glow to a wide light of coarseness 1. A `fraction` of
 * 0 shows troops where they were a tick ago, and 1 where they are now. What it returns is valid
 * until it is next called. */
const struct Tracers *swarm_glow(SwarmPainter *swarm, struct WideLight *haze, const Canvas *canvas,
                                 const Camera *camera, const Sim *sim, Look look, float fraction);

/* The second: adds the troops' own light to the canvas, inside its clip. */
void swarm_draw_troops(SwarmPainter *swarm, Canvas *canvas, const Camera *camera, Look look);
