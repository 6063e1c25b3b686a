/* The dark sky behind everything: a faint nebula, and far stars that drift as the camera moves. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct Sky Sky;

Sky *sky_create(void);
void sky_destroy(Sky *sky);

/* Covers everything inside the canvas's clip. `beat` is the music's place, in beats. */
void sky_draw(Sky *sky, Canvas *canvas, const Camera *camera, double beat);

/* The same in two steps, for a picture with more wide light of its own: this begins that
 * with the nebula, and the stars go over it once it has covered the canvas. */
struct WideLight;
void sky_begin_wide_light(Sky *sky, struct WideLight *wide, const Canvas *canvas);
void sky_draw_stars(const Sky *sky, Canvas *canvas, const Camera *camera, double beat);
