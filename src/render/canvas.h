/* A picture, and smooth shapes and text drawn on it. Positions and sizes are in points, from the
 * top left; `scale` pixels make a point. Angles are in turns, clockwise from the top. A new canvas
 * is drawn by the processor: to show it, hand `pixels` to a window as SDL_PIXELFORMAT_RGB888. The
 * window's own may be drawn by the graphics card instead, so screens never touch `pixels`. */
#pragma once

#include <stdint.h>

#include "base/bytes.h"
#include "base/error.h"
#include "render/footprints.h"
#include "render/geometry.h"
#include "render/palette.h"

/* Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct PixelBox {
    int left, top, right, bottom;
} PixelBox;

typedef struct Canvas {
    const struct Backend *backend;
    uint32_t *pixels; /* 0x00RRGGBB, in rows of `width` with no gaps */
    int width, height;
    float scale;
    float opacity; /* multiplies that of every shape and text; set it to fade a whole panel */
    PixelBox clip;
    struct Font *font;
    Footprints *footprints; /* the window's canvas notes its text here; others have NULL */
} Canvas;

/* A black canvas of so many pixels. NULL if the game's font cannot be read. */
Canvas *canvas_create(int width, int height, float scale, Error *error);
void canvas_destroy(Canvas *canvas);

/* Changes the size and scale, and lifts the clip. It costs nothing if the size is the same. */
void canvas_resize(Canvas *canvas, int width, int height, float scale);

/* The whole canvas, in points. */
Box canvas_box(const Canvas *canvas);

/* Keeps drawing inside `box` as well as the present clip, which it returns: to undo, assign that to
 * `canvas->clip`. */
PixelBox canvas_clip(Canvas *canvas, Box box);

/* The picture as a PNG, in memory or in a file. */
Bytes canvas_encode_png(const Canvas *canvas);
bool canvas_write_png(const Canvas *canvas, const char *path, Error *error);

/* Shapes cover what is under them, as far as their colour is opaque. */

/* Covers everything inside the clip. */
void canvas_clear(Canvas *canvas, Colour colour);

/* A filled box, and the outline just inside one, with corners rounded to `radius`. */
void canvas_rect(Canvas *canvas, Box box, float radius, Colour colour);
void canvas_frame(Canvas *canvas, Box box, float radius, float thickness, Colour colour);

/* A line with round ends. */
void canvas_line(Canvas *canvas, Vec from, Vec to, float thickness, Colour colour);

/* The same in dashes, one every `period`, moved along by `phase` periods. */
void canvas_dashes(Canvas *canvas, Vec from, Vec to, float thickness, float period, float phase,
                   Colour colour);

void canvas_disc(Canvas *canvas, Vec centre, float radius, Colour colour);
void canvas_ring(Canvas *canvas, Vec centre, float radius, float thickness, Colour colour);

/* The part of a ring from the angle `start` on through `sweep`, with round ends. */
void canvas_arc(Canvas *canvas, Vec centre, float radius, float thickness, float start, float sweep,
                Colour colour);

/* A filled convex shape of 3 to 8 corners, in either order. */
void canvas_polygon(Canvas *canvas, const Vec *corners, int count, Colour colour);

/* Light adds to what is under it. A colour's `a` is its strength, and may be over 1. */

/* A soft light that is brightest at its centre and gone at `radius`. */
void canvas_glow(Canvas *canvas, Vec centre, float radius, Colour colour);

/* A soft ring of light that is gone `spread` to either side of `radius`. */
void canvas_halo(Canvas *canvas, Vec centre, float radius, float spread, Colour colour);

/* A glow stretched to `radii` across and down: the ray of a star. */
void canvas_flare(Canvas *canvas, Vec centre, Vec radii, Colour colour);

/* A soft line of light with square ends, gone `spread` to either side. At `to` it has `left` of the
 * strength that it has at `from`. */
void canvas_streak(Canvas *canvas, Vec from, Vec to, float spread, float left, Colour colour);

/* Text is UTF-8. */

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; /* of the em; 16 suits body text */
    Colour colour;
    Align align;
    bool bold;
    float spacing;   /* extra room between letters */
    float max_width; /* if not 0, a longer line is set smaller, and at last cut short */
} TextStyle;

#define TEXT_LINE_HEIGHT 1.4f /* times the size */

/* Draws one line, with the middle of its capitals at `at.y`, and returns its width. */
float canvas_text(Canvas *canvas, Vec at, TextStyle style, const char *text);
float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);

/* Draws text inside `box`, wrapped and set smaller as far as it must be, and at last cut short.
 * `down` is 0 to start at the top, or 0.5 to centre it. */
void canvas_text_in(Canvas *canvas, Box box, float down, TextStyle style, const char *text);

/* Draws text from the top of `box`, broken at spaces and newlines to fit its width, and returns
 * the height used. The box's own height is ignored. */
float canvas_paragraph(Canvas *canvas, Box box, TextStyle style, const char *text);
float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text);
