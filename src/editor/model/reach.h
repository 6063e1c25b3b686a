/* Who reaches what first. Round walls and through wormholes that takes many routes, so they are
 * kept on a grid, and brought up to date a little in each frame. Gates count as open. */
#pragma once

#include "map/layout.h"
#include "render/geometry.h"

typedef struct Reach Reach;

/* Release it with free(). */
Reach *reach_create(void);

/* Call it in each frame, before the others. True once it is up to date. */
bool reach_update(Reach *reach, const Layout *layout, int32_t tick);

/* The faction that reaches the star with this id at least a beat before any other, or 0. */
int reach_first_to(const Reach *reach, int id);

/* How many stars have an owner. */
int reach_home_count(const Reach *reach);

typedef struct Lead {
    int faction;
    float units;     /* by which it is nearer than the next */
    float certainty; /* from 1, down to 0 at the edge of the grid */
} Lead;

/* Who is nearest to a place in the world. */
Lead reach_lead(const Reach *reach, Vec at);
