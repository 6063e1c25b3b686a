/* Light that passes: the moments when a star is built, upgraded or destroyed, and the finale. Each
 * is a function of its age in beats. Private to src/render. */
#pragma once

#include "render/star_bursts.h"

enum { BURST_LIMIT = MAX_STARS + 128 };

/* Start from zero. When the row is full the oldest gives way. */
typedef struct Effects {
    Burst bursts[BURST_LIMIT];
    int next_burst;
    Burst finale;
    Box finale_bounds;
    uint8_t owners[MAX_STARS]; /* as of the tick before */
    Random random;
} Effects;

/* Takes in the events of a tick. Bursts start at `beat`. */
void effects_observe(Effects *effects, const Sim *sim, double beat);

/* Starts the finale at `beat`, in a faction's colour. */
void effects_start_finale(Effects *effects, const Sim *sim, int32_t faction, double beat);

/* Their wide light, and the rest. */
void effects_glow(const Effects *effects, WideLight *wide, const Camera *camera, Look look,
                  double beat);
void effects_draw(const Effects *effects, Canvas *canvas, const Camera *camera, Look look,
                  double beat);
