/* Terrain as the player reads it, at any moment: every figure is a function of the tick alone. An
 * orbit is a track with arrows ahead of its star, a wall is dark glass, a gate and a nova count
 * down their beats, and the mouths of a wormhole share a colour, a letter and a thread. Crowns are
 * drawn with their stars. */
#pragma once

#include "render/stars.h"

/* What all the terrain of one picture shares. */
typedef struct TerrainStyle {
    Look look;
    double tick;  /* it may have a fraction */
    bool numbers; /* show countdowns and letters, where there is room */
} TerrainStyle;

/* Draws in two layers, so that troops can go between: novas and wormholes, then walls and gates. */
void terrain_draw_below(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                        const Terrain *terrain);
void terrain_draw_above(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                        const Terrain *terrain);

/* Draws a star's track, if it has one, where `star->at` is now. */
void terrain_draw_orbit(Canvas *canvas, const Camera *camera, Look look, const Star *star);

/* Draws a map's tracks and terrain at the style's tick, with no match: all but the stars. */
void terrain_draw_setups(Canvas *canvas, const Camera *camera, const TerrainStyle *style,
                         const Terrain *terrain, const StarSetup *stars, int count);

/* The same with the stars too, each where its orbit has taken it. */
void terrain_draw_map(Canvas *canvas, const Camera *camera, const StarStyle *style,
                      const Terrain *terrain, const StarSetup *stars, int count, double tick);
