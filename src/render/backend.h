/* The boundary between what is drawn and what draws it. Every picture comes down to the four calls
 * of a Backend: soft/ makes them with the processor, and gles/ with OpenGL ES. Here everything is
 * in pixels, the canvas's opacity has been applied, and its clip has not. */
#pragma once

#include "base/workers.h"
#include "render/font.h"
#include "render/geometry.h"
#include "render/palette.h"

typedef enum ShapeKind {
    /* These cover what is under them. */
    SHAPE_SLAB,  /* `to` is half its size; `size` the corners' radius, and the depth it fills to */
    SHAPE_LINE,  /* from `at` to `to`; size.x is half its width */
    SHAPE_ARC,   /* `to` is its start and sweep; `size` its radius and half its width */
    SHAPE_WEDGE, /* a slice of a polygon: `to` and `size` lead clockwise from `at` to two corners */
    /* These are light. */
    SHAPE_FLARE,  /* `size` is its radii */
    SHAPE_HALO,   /* `size` is its inner and outer radius */
    SHAPE_STREAK, /* from `at` to `to`; size.x is half its width, size.y its share left at `to` */
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Vec at, to, size;
    Colour colour;
} Shape;

struct Canvas;
struct WideLight;
struct Dust;

typedef struct Backend {
    void (*shape)(struct Canvas *canvas, const Shape *shape);
    void (*glyph)(struct Canvas *canvas, const Glyph *glyph, int left, int top, Colour colour);
    void (*wide)(struct Canvas *canvas, const struct WideLight *wide, bool cover);
    void (*dust)(struct Canvas *canvas, struct Dust *dust);
    Workers *workers; /* the threads that a frame may use */
} Backend;

/* The processor, on the caller's thread. */
extern const Backend soft_backend;
