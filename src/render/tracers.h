/* The troops that are drawn one by one, each with a tail along the way that it came. While troops
 * are few these are all of them. Otherwise they are a fair sample, chosen by trait so that it is
 * the same from frame to frame, which shows how the dust moves and stands for it in the swarms'
 * glow and at the fronts. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/census.h"
#include "render/wide_light.h"

typedef struct Tracer {
    Vec at, step; /* in units, where the rules have it */
    Vec hub;      /* the place that it circles, if it does; `step` then leaves out the hub's own */
    Vec shown;    /* on screen */
    float rank;   /* 0 to 1: the sample is of the lowest */
    uint8_t faction;
    bool circling;
} Tracer;

/* Start from `Tracers tracers = {0}`. */
typedef struct Tracers {
    Tracer *list;
    int count, capacity;
    float share;  /* of the troops in sight; they are all drawn in full from TRACERS_ALL up */
    float weight; /* the troops that one stands for, before the swarm factor */
    Current current;
    WideLight crowd, spare; /* their light, with their number in its last lane */
} Tracers;

#define TRACERS_ALL 1.25f

/* Finds those in and near the picture, among each faction's motes. */
void tracers_pick(Tracers *tracers, const Census *censuses, const Sight *sight,
                  const Camera *camera);

/* Adds the glow of the swarms and their wakes to a wide light of coarseness 1. Call it before
 * drawing. */
void tracers_glow(Tracers *tracers, WideLight *haze, const Canvas *canvas, const Camera *camera,
                  Look look);

void tracers_draw(const Tracers *tracers, Canvas *canvas, const Camera *camera, Look look);

void tracers_free(Tracers *tracers);
