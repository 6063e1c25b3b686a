/* The wisps of nebula that each faction's stars light up around them, so that the sky itself shows
 * who holds what. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/wide_light.h"

typedef struct TerritoryGlow TerritoryGlow;

TerritoryGlow *territory_glow_create(void);
void territory_glow_destroy(TerritoryGlow *glow);

/* Adds the light to a wide light of coarseness 0. A star that changes hands fades to its new colour
 * over a few beats, unless `beat` has jumped. */
void territory_glow_draw(TerritoryGlow *glow, WideLight *wide, const Canvas *canvas,
                         const Camera *camera, const Sim *sim, Look look, double beat);
