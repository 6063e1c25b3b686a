/* The fire where troops die. Each tick's deaths become flames, which lie along the line between the
 * two sides and so join into a seam. Their light adds up to the rate of deaths. They lean over the
 * weaker side in the colour of the stronger, and throw embers. Each is a function of its age in
 * beats, and there is a fixed number of them, so no battle can make a frame slow. Private to
 * src/render. */
#pragma once

#include "render/tracers.h"

enum { FLAME_LIMIT = 1536 };

typedef struct Flame {
    Vec at;
    Vec push;   /* one long, from the stronger side to the weaker */
    float lead; /* of the stronger: 0 if they are even, and 1 if it is alone */
    float heat; /* the deaths that it stands for, before the swarm factor; 0 for a free slot */
    double born;
    uint64_t seed;
    uint8_t factions; /* bit 1 << f for each faction f in the fight */
    uint8_t stronger;
    bool on_star; /* it burns where troops land, and not along a line */
    bool fresh;   /* not drawn yet: it is born, and takes its bearings, when it first is */
} Flame;

/* Start from zero. When the row is full the oldest gives way. */
typedef struct Fronts {
    Flame flames[FLAME_LIMIT];
    int next;
    Random random;
} Fronts;

/* Takes in the events of a tick. */
void fronts_observe(Fronts *fronts, const Sim *sim);

/* Lights the new flames, and adds the glare of all to a wide light. Call it before drawing. */
void fronts_glow(Fronts *fronts, WideLight *wide, const Camera *camera, const Tracers *tracers,
                 Look look, double beat);

void fronts_draw(const Fronts *fronts, Canvas *canvas, const Camera *camera, const Tracers *tracers,
                 Look look, double beat);
