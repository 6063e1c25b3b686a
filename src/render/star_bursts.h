/* The great moments in a star's life, each with a figure of its own. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/wide_light.h"

typedef enum BurstKind {
    BURST_NONE,
    BURST_BUILD,   /* it ignites, and one wave goes out */
    BURST_UPGRADE, /* three waves a sixteenth apart, and a crown of rays */
    BURST_DESTROY, /* it collapses, lights up the sky, and leaves a ragged shell */
    BURST_SALUTE,  /* the finale passes it */
} BurstKind;

typedef struct Burst {
    BurstKind kind;
    Vec at; /* in the world */
    int32_t faction;
    double born; /* the beat of its note; just before, the star draws breath */
    uint64_t seed;
} Burst;

/* Draws it as it is at `beat`, which long before or after is nothing. */
void burst_draw(const Burst *burst, Canvas *canvas, const Camera *camera, Look look, double beat);

/* Its light on the sky around it. */
void burst_glow(const Burst *burst, WideLight *wide, const Camera *camera, Look look, double beat);
