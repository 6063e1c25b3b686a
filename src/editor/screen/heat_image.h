/* Where an analysis found the fighting, as light under a map's stars. */
#pragma once

#include "analysis/analysis.h"
#include "render/camera.h"
#include "render/canvas.h"

/* Heat made smooth and brought into 0 to 1. Release it with free(). */
typedef struct HeatImage {
    Vec corner;
    float cell;
    float warmth[HEAT_CELLS][HEAT_CELLS];
} HeatImage;

HeatImage *heat_image_create(const Heat *heat);
void heat_image_draw(const HeatImage *image, Canvas *canvas, const Camera *camera);

/* Writes on each star, where it is at that tick, how often it fell in a match, if there is room.
 * With `above`, a small star has it over its ring, clear of its other numbers. */
void heat_draw_falls(const Map *map, const Analysis *analysis, int32_t tick, Canvas *canvas,
                     const Camera *camera, bool above);

/* Writes a PNG of the map over its heat. It needs no display. */
bool heat_write_png(const Map *map, const Analysis *analysis, const char *path, Error *error);
