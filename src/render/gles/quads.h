/* All that reaches the screen is a quad, which one shader fills by its kind: a shape, a letter, a
 * wide light or the dust. Each carries its clip, and light is a colour with no opacity, so any run
 * of them is one draw call. Private to src/render/gles. */
#pragma once

#include "render/backend.h"
#include "render/canvas.h"
#include "render/gles/gl.h"

/* These follow the kinds of shape, as the shader's do. */
enum {
    QUAD_LETTER = SHAPE_STREAK + 1, /* from `at`, of size `to`, and at `size` in the texture */
    QUAD_WIDE_LIGHT,                /* `size` is a pixel in cells, and 1 if it covers */
    QUAD_DUST,                      /* `size` is a pixel in grains, and a count in levels */
};

typedef struct Quad {
    Vec at, to, size;
    float kind, unused;
    Colour colour;
    float clip[4];
} Quad;

/* Start from zero. */
typedef struct Quads {
    GLuint program, array, buffer;
    Quad *waiting;
    int count, capacity;
} Quads;

bool quads_open(Quads *quads, const Gl *gl, Error *error);
void quads_add(Quads *quads, const Canvas *canvas, Quad quad);

/* Draws those that are waiting. */
void quads_flush(Quads *quads, const Gl *gl, const Canvas *canvas);
