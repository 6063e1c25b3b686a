/* Turns shapes in points into the back end's, in pixels. */
#include <assert.h>

#include "render/backend.h"
#include "render/canvas.h"

enum { MAX_CORNERS = 8 };

static const float SOLID = 1e6f; /* a depth that fills any slab */

static void draw(Canvas *canvas, Shape shape) {
    float strength = shape.colour.a * canvas->opacity;
    shape.colour.a = shape.kind < SHAPE_FLARE ? float_min(strength, 1) : strength;
    if (strength * 256 >= 1) {
        canvas->backend->shape(canvas, &shape);
    }
}

static Vec in_pixels(const Canvas *canvas, Vec points) {
    return vec_scale(points, canvas->scale);
}

/* A stroke under a pixel wide is drawn a pixel wide and fainter. Returns half its width. */
static float stroke_reach(const Canvas *canvas, float thickness, Colour *colour) {
    float width = thickness * canvas->scale;
    colour->a *= float_clamp(width, 0, 1);
    return float_max(width, 1) / 2;
}

static void draw_slab(Canvas *canvas, Box box, float radius, float depth, Colour colour) {
    if (box.w > 0 && box.h > 0) {
        Vec half = {box.w / 2, box.h / 2};
        Vec size = {float_min(radius, float_min(half.x, half.y)), depth};
        draw(canvas, (Shape){SHAPE_SLAB, in_pixels(canvas, box_centre(box)),
                             in_pixels(canvas, half), in_pixels(canvas, size), colour});
    }
}

void canvas_clear(Canvas *canvas, Colour colour) {
    draw_slab(canvas, box_inset(canvas_box(canvas), -2), 0, SOLID, colour);
}

void canvas_rect(Canvas *canvas, Box box, float radius, Colour colour) {
    draw_slab(canvas, box, radius, SOLID, colour);
}

void canvas_frame(Canvas *canvas, Box box, float radius, float thickness, Colour colour) {
    draw_slab(canvas, box, radius, thickness, colour);
}

void canvas_disc(Canvas *canvas, Vec centre, float radius, Colour colour) {
    radius = stroke_reach(canvas, 2 * radius, &colour);
    draw(canvas,
         (Shape){SHAPE_SLAB, in_pixels(canvas, centre), {radius, radius}, {radius, SOLID}, colour});
}

void canvas_line(Canvas *canvas, Vec from, Vec to, float thickness, Colour colour) {
    Vec size = {stroke_reach(canvas, thickness, &colour), 0};
    draw(canvas, (Shape){SHAPE_LINE, in_pixels(canvas, from), in_pixels(canvas, to), size, colour});
}

void canvas_dashes(Canvas *canvas, Vec from, Vec to, float thickness, float period, float phase,
                   Colour colour) {
    Vec way = vec_toward(from, to);
    float length = vec_distance(from, to);
    int count = (int)(length / period) + 1;
    for (int i = -1; i < count; i++) {
        float start = ((float)i + phase - floorf(phase)) * period;
        float end = float_min(start + period * 0.45f, length);
        start = float_max(start, 0);
        if (end > start) {
            canvas_line(canvas, vec_add(from, vec_scale(way, start)),
                        vec_add(from, vec_scale(way, end)), thickness, colour);
        }
    }
}

void canvas_arc(Canvas *canvas, Vec centre, float radius, float thickness, float start, float sweep,
                Colour colour) {
    Vec size = {radius * canvas->scale, stroke_reach(canvas, thickness, &colour)};
    if (sweep >= 0.0001f) {
        draw(canvas, (Shape){SHAPE_ARC, in_pixels(canvas, centre), {start, sweep}, size, colour});
    }
}

void canvas_ring(Canvas *canvas, Vec centre, float radius, float thickness, Colour colour) {
    canvas_arc(canvas, centre, radius, thickness, 0, 1, colour);
}

void canvas_polygon(Canvas *canvas, const Vec *corners, int count, Colour colour) {
    assert(count >= 3 && count <= MAX_CORNERS);
    Vec middle = {0, 0};
    for (int i = 0; i < count; i++) {
        middle = vec_add(middle, vec_scale(corners[i], 1 / (float)count));
    }
    /* A pixel at the very middle would belong to no wedge. */
    middle = vec_add(middle, (Vec){0.0037f, 0.0023f});
    for (int i = 0; i < count; i++) {
        Vec first = in_pixels(canvas, vec_sub(corners[i], middle));
        Vec second = in_pixels(canvas, vec_sub(corners[(i + 1) % count], middle));
        float turn = first.x * second.y - first.y * second.x;
        if (turn != 0) {
            draw(canvas, (Shape){SHAPE_WEDGE, in_pixels(canvas, middle), turn > 0 ? first : second,
                                 turn > 0 ? second : first, colour});
        }
    }
}

void canvas_flare(Canvas *canvas, Vec centre, Vec radii, Colour colour) {
    if (radii.x > 0 && radii.y > 0) {
        draw(canvas, (Shape){SHAPE_FLARE, in_pixels(canvas, centre),
                             .size = in_pixels(canvas, radii), colour});
    }
}

void canvas_glow(Canvas *canvas, Vec centre, float radius, Colour colour) {
    canvas_flare(canvas, centre, (Vec){radius, radius}, colour);
}

void canvas_halo(Canvas *canvas, Vec centre, float radius, float spread, Colour colour) {
    Vec radii = {float_max(radius - spread, 0), radius + spread};
    if (spread > 0 && radius > 0) {
        draw(canvas, (Shape){SHAPE_HALO, in_pixels(canvas, centre),
                             .size = in_pixels(canvas, radii), colour});
    }
}

void canvas_streak(Canvas *canvas, Vec from, Vec to, float spread, float left, Colour colour) {
    /* Any thinner, and it would fall between the pixels' centres. */
    float half = float_max(spread * canvas->scale, 1.2f);
    colour.a *= spread * canvas->scale / half;
    if (fabsf(from.x - to.x) + fabsf(from.y - to.y) > 0.01f) {
        draw(canvas, (Shape){SHAPE_STREAK,
                             in_pixels(canvas, from),
                             in_pixels(canvas, to),
                             {half, left},
                             colour});
    }
}

static int nearest_within(float at, int low, int high) {
    return (int)float_clamp(at + 0.5f, (float)low, (float)high);
}

PixelBox canvas_clip(Canvas *canvas, Box box) {
    PixelBox before = canvas->clip;
    Vec from = in_pixels(canvas, (Vec){box.x, box.y});
    Vec to = in_pixels(canvas, (Vec){box.x + float_max(box.w, 0), box.y + float_max(box.h, 0)});
    canvas->clip = (PixelBox){nearest_within(from.x, before.left, before.right),
                              nearest_within(from.y, before.top, before.bottom),
                              nearest_within(to.x, before.left, before.right),
                              nearest_within(to.y, before.top, before.bottom)};
    return before;
}
