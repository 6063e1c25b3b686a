/* Counts the dust on the graphics card, into each faction's channel of a half-float texture. A mote
 * is a point that adds its weight, and a tile of mist is a quad. Private to src/render/gles. */
#pragma once

#include "render/dust.h"
#include "render/gles/gl.h"

/* Start from zero. */
typedef struct Points {
    GLuint mote_program, mist_program, array, no_array, buffer, target;
    int width, height; /* of the texture */
    uint32_t *words;   /* on their way to the card */
    int capacity;
} Points;

bool points_open(Points *points, const Gl *gl, Error *error);

/* Fills the texture at UNIT_COUNTS. */
void points_count(Points *points, const Gl *gl, const Canvas *canvas, const Dust *dust);
