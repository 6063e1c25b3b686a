/* Who reaches what first. Round walls and through wormholes that takes many routes, so they are
 * kept on a grid, and brought up to date a little in each frame. Gates count as open. */
#pragma once

#include "map/layout.h"
#include "render/camera.h"
#include "render/canvas.h"

typedef struct Reach Reach;

/* Release it with free(). */
Reach *reach_create(void);

/* Call it in each frame, before the others. True once it is up to date. */
bool reach_update(Reach *reach, const Layout *layout, int32_t tick);

/* The faction that reaches the star with this id at least a beat before any other, or 0. */
int reach_first_to(const Reach *reach, int id);

/* Tints the sky by the faction that is nearest, most strongly along the borders. */
void reach_draw(const Reach *reach, Look look, Canvas *canvas, const Camera *camera);
