/* Each shape works out, row by row, which pixels its edge may touch, and covers those by their
 * distance from the edge. So the cost goes by a shape's outline, and insides are plain fills. */
#include <assert.h>

#include "render/canvas.h"
#include "render/soft/pixels.h"

enum { MAX_CORNERS = 8 };

typedef struct Ink {
    uint32_t pixel;
    float opacity; /* 0 to 256 */
} Ink;

static Ink ink_of(const Canvas *canvas, Colour colour) {
    return (Ink){pixel_from_colour(colour), float_clamp(colour.a * canvas->opacity, 0, 1) * 256};
}

/* A stroke under a pixel wide is drawn a pixel wide and fainter. Returns half its width. */
static float stroke_reach(const Canvas *canvas, float thickness, Ink *ink) {
    float width = thickness * canvas->scale;
    ink->opacity *= float_clamp(width, 0, 1);
    return float_max(width, 1) / 2;
}

/* `depth` is how far the pixel's centre lies inside the shape. */
static float cover_at(float depth) {
    return float_clamp(depth + 0.5f, 0, 1);
}

static void paint(uint32_t *pixel, Ink ink, float cover) {
    *pixel = pixel_mix(*pixel, ink.pixel, (uint32_t)(ink.opacity * cover));
}

static void paint_run(uint32_t *row, int from, int to, Ink ink, float cover) {
    uint16_t share = (uint16_t)(ink.opacity * cover);
    if (share == 0) {
        return;
    }
    for (; from + LANES <= to; from += LANES) {
        pixels_store(row + from, pixels_mix(pixels_load(row + from), pixels_all(ink.pixel), share));
    }
    for (; from < to; from++) {
        row[from] = pixel_mix(row[from], ink.pixel, share);
    }
}

void canvas_clear(Canvas *canvas, Colour colour) {
    Ink ink = ink_of(canvas, colour);
    for (int y = canvas->clip.top; y < canvas->clip.bottom; y++) {
        paint_run(canvas_row(canvas, y), canvas->clip.left, canvas->clip.right, ink, 1);
    }
}

/* A rounded box in pixels, covered from its edge to `thickness` inside. */
typedef struct Slab {
    Vec centre, half;
    float radius, thickness;
} Slab;

static float slab_cover(const Slab *slab, int x, int y) {
    float across = fabsf((float)x + 0.5f - slab->centre.x) - slab->half.x + slab->radius;
    float down = fabsf((float)y + 0.5f - slab->centre.y) - slab->half.y + slab->radius;
    float out = across > 0 && down > 0 ? vec_length((Vec){across, down}) : float_max(across, down);
    return cover_at(slab->radius - out) - cover_at(slab->radius - out - slab->thickness);
}

static void draw_slab(Canvas *canvas, Box box, float radius, float thickness, Colour colour) {
    if (box.w <= 0 || box.h <= 0) {
        return;
    }
    float scale = canvas->scale;
    Slab slab = {vec_scale(box_centre(box), scale), vec_scale((Vec){box.w, box.h}, scale / 2),
                 float_min(radius, float_min(box.w, box.h) / 2) * scale, thickness * scale};
    Ink ink = ink_of(canvas, colour);
    PixelBox area = clip_around(canvas, slab.centre, slab.half);
    /* Between the two sides, all of a row is covered alike. */
    float side = float_max(slab.radius, isinf(thickness) ? 0 : slab.thickness) + 1;
    float flat = slab.half.x - side;
    int from = flat > 1 ? clip_column(canvas, slab.centre.x - flat + 1) : area.right;
    int to = flat > 1 ? clip_column(canvas, slab.centre.x + flat) : area.right;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        for (int x = area.left; x < from; x++) {
            paint(row + x, ink, slab_cover(&slab, x, y));
        }
        paint_run(row, from, to, ink, slab_cover(&slab, from, y));
        for (int x = to; x < area.right; x++) {
            paint(row + x, ink, slab_cover(&slab, x, y));
        }
    }
}

void canvas_rect(Canvas *canvas, Box box, float radius, Colour colour) {
    draw_slab(canvas, box, radius, INFINITY, colour);
}

void canvas_frame(Canvas *canvas, Box box, float radius, float thickness, Colour colour) {
    draw_slab(canvas, box, radius, thickness, colour);
}

void canvas_line(Canvas *canvas, Vec from, Vec to, float thickness, Colour colour) {
    Ink ink = ink_of(canvas, colour);
    float half = stroke_reach(canvas, thickness, &ink);
    float reach = half + 1;
    from = vec_scale(from, canvas->scale);
    to = vec_scale(to, canvas->scale);
    Vec way = vec_toward(from, to);
    float length = vec_distance(from, to);
    Box span = box_between(from, to);
    PixelBox area =
        clip_around(canvas, box_centre(span), (Vec){span.w / 2 + reach, span.h / 2 + reach});
    for (int y = area.top; y < area.bottom; y++) {
        float down = (float)y + 0.5f - from.y;
        int left = area.left;
        int right = area.right;
        if (fabsf(way.y) > 0.001f) {
            float crossing = from.x + down * way.x / way.y;
            left = (int)float_clamp(crossing - reach / fabsf(way.y), (float)left, (float)right);
            right = (int)float_clamp(crossing + reach / fabsf(way.y) + 1, 0, (float)right);
        }
        uint32_t *row = canvas_row(canvas, y);
        for (int x = left; x < right; x++) {
            Vec at = {(float)x + 0.5f - from.x, down};
            float along = float_clamp(at.x * way.x + at.y * way.y, 0, length);
            paint(row + x, ink, cover_at(half - vec_distance(at, vec_scale(way, along))));
        }
    }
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

void canvas_disc(Canvas *canvas, Vec centre, float radius, Colour colour) {
    Ink ink = ink_of(canvas, colour);
    radius = stroke_reach(canvas, 2 * radius, &ink);
    centre = vec_scale(centre, canvas->scale);
    PixelBox area = clip_around(canvas, centre, (Vec){radius + 1, radius + 1});
    for (int y = area.top; y < area.bottom; y++) {
        float down = (float)y + 0.5f - centre.y;
        float outer = half_chord(radius + 0.5f, down);
        float inner = half_chord(radius - 0.5f, down);
        int right = clip_column(canvas, centre.x + outer + 1);
        int solid_from = inner > 2 ? clip_column(canvas, centre.x - inner + 1) : right;
        int solid_to = inner > 2 ? clip_column(canvas, centre.x + inner) : right;
        uint32_t *row = canvas_row(canvas, y);
        for (int x = clip_column(canvas, centre.x - outer); x < solid_from; x++) {
            paint(row + x, ink,
                  cover_at(radius - vec_length((Vec){(float)x + 0.5f - centre.x, down})));
        }
        paint_run(row, solid_from, solid_to, ink, 1);
        for (int x = solid_to; x < right; x++) {
            paint(row + x, ink,
                  cover_at(radius - vec_length((Vec){(float)x + 0.5f - centre.x, down})));
        }
    }
}

/* An arc about the origin, in pixels. */
typedef struct Arc {
    float radius, half, sweep;
    Vec first, last; /* its ends */
} Arc;

static float arc_cover(const Arc *arc, Vec at) {
    if (arc->sweep < 1) {
        bool after_first = arc->first.x * at.y - arc->first.y * at.x >= 0;
        bool before_last = at.x * arc->last.y - at.y * arc->last.x >= 0;
        if (arc->sweep <= 0.5f ? !(after_first && before_last) : !(after_first || before_last)) {
            return cover_at(arc->half -
                            float_min(vec_distance(at, arc->first), vec_distance(at, arc->last)));
        }
    }
    return cover_at(arc->half - fabsf(vec_length(at) - arc->radius));
}

void canvas_arc(Canvas *canvas, Vec centre, float radius, float thickness, float start, float sweep,
                Colour colour) {
    if (sweep < 0.0001f) {
        return;
    }
    Ink ink = ink_of(canvas, colour);
    radius *= canvas->scale;
    centre = vec_scale(centre, canvas->scale);
    Arc arc = {radius, stroke_reach(canvas, thickness, &ink), sweep,
               vec_around((Vec){0, 0}, radius, start),
               vec_around((Vec){0, 0}, radius, start + sweep)};
    float reach = radius + arc.half + 0.5f;
    PixelBox area = clip_around(canvas, centre, (Vec){reach, reach});
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = (float)y + 0.5f - centre.y;
        float outer = half_chord(reach, down);
        float inner = half_chord(radius - arc.half - 0.5f, down);
        int right = clip_column(canvas, centre.x + outer + 1);
        int hole_from = clip_column(canvas, centre.x - inner + 1);
        int hole_to = clip_column(canvas, centre.x + inner);
        uint32_t *row = canvas_row(canvas, y);
        for (int x = clip_column(canvas, centre.x - outer); x < right; x++) {
            if (x >= hole_from && x < hole_to) {
                x = hole_to - 1;
            } else {
                paint(row + x, ink, arc_cover(&arc, (Vec){(float)x + 0.5f - centre.x, down}));
            }
        }
    }
}

void canvas_ring(Canvas *canvas, Vec centre, float radius, float thickness, Colour colour) {
    canvas_arc(canvas, centre, radius, thickness, 0, 1, colour);
}

void canvas_polygon(Canvas *canvas, const Vec *corners, int count, Colour colour) {
    assert(count >= 3 && count <= MAX_CORNERS);
    Vec middle = {0, 0};
    for (int i = 0; i < count; i++) {
        middle = vec_add(middle, vec_scale(corners[i], canvas->scale / (float)count));
    }
    Vec inward[MAX_CORNERS];
    float depth[MAX_CORNERS]; /* of the middle, from each side */
    Vec reach = {0, 0};
    for (int i = 0; i < count; i++) {
        Vec corner = vec_sub(vec_scale(corners[i], canvas->scale), middle);
        Vec way = vec_toward(corners[i], corners[(i + 1) % count]);
        float turn = way.y * corner.x - way.x * corner.y;
        inward[i] = turn > 0 ? (Vec){-way.y, way.x} : (Vec){way.y, -way.x};
        depth[i] = fabsf(turn);
        reach = (Vec){float_max(reach.x, fabsf(corner.x)), float_max(reach.y, fabsf(corner.y))};
    }
    Ink ink = ink_of(canvas, colour);
    PixelBox area = clip_around(canvas, middle, reach);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            Vec at = {(float)x + 0.5f - middle.x, (float)y + 0.5f - middle.y};
            float least = INFINITY;
            for (int i = 0; i < count; i++) {
                least = float_min(least, depth[i] + inward[i].x * at.x + inward[i].y * at.y);
            }
            paint(canvas_row(canvas, y) + x, ink, cover_at(least));
        }
    }
}

PixelBox canvas_clip(Canvas *canvas, Box box) {
    PixelBox before = canvas->clip;
    float scale = canvas->scale;
    canvas->clip = (PixelBox){clip_column(canvas, box.x * scale + 0.5f),
                              clip_row(canvas, box.y * scale + 0.5f),
                              clip_column(canvas, (box.x + float_max(box.w, 0)) * scale + 0.5f),
                              clip_row(canvas, (box.y + float_max(box.h, 0)) * scale + 0.5f)};
    return before;
}
