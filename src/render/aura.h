/* The wisps of nebula that each faction's stars light up around them, so that the sky itself shows
 * who holds what. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct Aura Aura;

Aura *aura_create(void);
void aura_destroy(Aura *aura);

/* Adds the light to the canvas, inside its clip. A star that changes hands fades to its new colour
 * over a few beats, unless `beat` has jumped. */
void aura_draw(Aura *aura, Canvas *canvas, const Camera *camera, const Sim *sim, Look look,
               double beat);
