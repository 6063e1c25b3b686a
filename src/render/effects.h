/* Light that passes: flashes where troops annihilate, the moments when a star is built, upgraded
 * or destroyed, and the finale. Each is a function of its age in beats, and there is a fixed number
 * of them, so no battle can make a frame slow. Private to src/render. */
#pragma once

#include "render/star_bursts.h"

enum { FLASH_LIMIT = 512, BURST_LIMIT = MAX_STARS + 128 };

typedef struct Flash {
    Vec at;
    double born;
    float size;       /* 1 for a pair of troops at swarm 1; 0 for a free slot */
    uint8_t factions; /* bit 1 << f for each faction f whose colour it has */
    bool fresh;       /* not drawn yet: it is born when it first is */
} Flash;

/* Start from zero. When a row is full the oldest gives way. */
typedef struct Effects {
    Flash flashes[FLASH_LIMIT];
    Burst bursts[BURST_LIMIT];
    int next_flash, next_burst;
    Burst finale;
    Box finale_bounds;
    uint8_t owners[MAX_STARS]; /* as of the tick before */
    Random random;
} Effects;

/* Takes in the events of a tick. Bursts start at `beat`. */
void effects_observe(Effects *effects, const Sim *sim, double beat);

/* Starts the finale at `beat`, in a faction's colour. */
void effects_start_finale(Effects *effects, const Sim *sim, int32_t faction, double beat);

void effects_draw(Effects *effects, Canvas *canvas, const Camera *camera, Look look, double beat);
