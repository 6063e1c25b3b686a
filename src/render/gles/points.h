/* Counts the troops on the graphics card: their arrays go up as they are, and each troop is a point
 * that adds one to its faction's channel of a half-float texture. Private to src/render/gles. */
#pragma once

#include "render/dust.h"
#include "render/gles/gl.h"

/* Start from zero. */
typedef struct Points {
    GLuint program, array, buffer, target;
    int width, height; /* of the texture */
    char *arrays;      /* the troops' blocks, joined end to end */
    int capacity;
} Points;

bool points_open(Points *points, const Gl *gl, Error *error);

/* Fills the texture at UNIT_COUNTS, and returns the levels of tone that one count in it is worth.
 */
float points_count(Points *points, const Gl *gl, const Canvas *canvas, const Dust *dust);
