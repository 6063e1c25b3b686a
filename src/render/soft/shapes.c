/* Each shape works out, row by row, which pixels its edge may touch, and covers those by their
 * distance from the edge. So the cost goes by a shape's outline, and insides are plain fills. */
#include "render/soft/pixels.h"
#include "render/soft/soft.h"

/* A row of the canvas, and what to cover it with. */
typedef struct Brush {
    uint32_t *row;
    int edge; /* of the clip */
    Pixels ink;
    float opacity; /* 0 to 256 */
} Brush;

static Brush brush_of(const Canvas *canvas, Colour colour) {
    return (Brush){NULL, canvas->clip.right, pixels_all(pixel_from_colour(colour)), colour.a * 256};
}

/* `depth` is how far the pixels' centres lie inside the shape. */
static inline Floats cover_at(Floats depth) {
    return floats_share(depth + 0.5f);
}

static inline void paint(const Brush *brush, int x, Floats cover) {
    Ints share = __builtin_convertvector(cover * brush->opacity, Ints);
    Pixels old = pixels_load_some(brush->row + x, brush->edge - x);
    pixels_store_some(brush->row + x, brush->edge - x,
                      pixels_mix(old, brush->ink, (Shorts)(share | share << 16)));
}

/* Covers whole vectors alike from `x`, short of `end`, and returns where it stopped. */
static int paint_run(const Brush *brush, int x, int end, float cover) {
    Shorts share = (Shorts){0} + (uint16_t)(brush->opacity * cover);
    if (share[0] == 0) {
        return end;
    }
    for (uint32_t *row = brush->row; x + LANES <= end; x += LANES) {
        pixels_store(row + x, pixels_mix(pixels_load(row + x), brush->ink, share));
    }
    return x;
}

static inline Floats slab_cover(const Shape *slab, int x, float down) {
    float radius = slab->size.x;
    Floats across = floats_abs(lane_centres(x, slab->at.x)) - slab->to.x + radius;
    Floats out = floats_length(floats_positive(across), floats_all(float_max(down, 0))) -
                 floats_positive(floats_min(-across, floats_all(-down)));
    return cover_at(radius - out) - cover_at(radius - out - slab->size.y);
}

static void draw_slab(Canvas *canvas, const Shape *slab) {
    Brush brush = brush_of(canvas, slab->colour);
    float radius = slab->size.x;
    float straight = slab->to.x - radius;
    bool solid = slab->size.y > float_max(slab->to.x, slab->to.y);
    PixelBox area = clip_around(canvas, slab->at, slab->to);
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = fabsf((float)y + 0.5f - slab->at.y) - slab->to.y + radius;
        float outer = straight + half_chord(radius + 0.5f, float_max(down, 0));
        /* So far from the middle, all of a row is covered alike. */
        float flat = solid ? straight + half_chord(radius - 0.5f, float_max(down, 0)) - 1
                           : slab->to.x - float_max(radius, slab->size.y) - 1;
        int flat_from = clip_column(canvas, slab->at.x - flat + 1);
        int flat_to = clip_column(canvas, slab->at.x + flat);
        int right = clip_column(canvas, slab->at.x + outer + 1);
        brush.row = canvas_row(canvas, y);
        for (int x = clip_column(canvas, slab->at.x - outer); x < right;) {
            Floats cover = slab_cover(slab, x, down);
            if (x >= flat_from && x + LANES <= flat_to) {
                x = paint_run(&brush, x, flat_to, cover[0]);
            } else {
                paint(&brush, x, cover);
                x += LANES;
            }
        }
    }
}

static void draw_line(Canvas *canvas, const Shape *line) {
    Brush brush = brush_of(canvas, line->colour);
    Band band = band_between(canvas, line->at, line->to, line->size.x + 0.5f);
    for (int y = band.area.top; y < band.area.bottom; y++) {
        float down = (float)y + 0.5f - line->at.y;
        PixelSpan columns = band_columns(&band, down);
        brush.row = canvas_row(canvas, y);
        for (int x = columns.left; x < columns.right; x += LANES) {
            Floats across = lane_centres(x, line->at.x);
            Floats along = floats_min(floats_positive(across * band.way.x + down * band.way.y),
                                      floats_all(band.length));
            Floats off = floats_length(across - along * band.way.x, down - along * band.way.y);
            paint(&brush, x, cover_at(line->size.x - off));
        }
    }
}

/* How far pixels lie from the middle of an arc that has these two ends. */
static inline Floats arc_distance(const Shape *arc, Vec first, Vec last, Floats x, Floats y) {
    Floats off = floats_abs(floats_length(x, y) - arc->size.x);
    if (arc->to.y >= 1) {
        return off;
    }
    Ints after_first = first.x * y - first.y * x >= 0;
    Ints before_last = x * last.y - y * last.x >= 0;
    Floats to_end =
        floats_min(floats_length(x - first.x, y - first.y), floats_length(x - last.x, y - last.y));
    return floats_choose(arc->to.y <= 0.5f ? after_first & before_last : after_first | before_last,
                         off, to_end);
}

static void draw_arc(Canvas *canvas, const Shape *arc) {
    Brush brush = brush_of(canvas, arc->colour);
    Vec first = vec_around((Vec){0, 0}, arc->size.x, arc->to.x);
    Vec last = vec_around((Vec){0, 0}, arc->size.x, arc->to.x + arc->to.y);
    float outer = arc->size.x + arc->size.y + 0.5f;
    PixelBox area = clip_around(canvas, arc->at, (Vec){outer, outer});
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = (float)y + 0.5f - arc->at.y;
        PixelSpan ring = chord_columns(canvas, arc->at.x, outer, down);
        PixelSpan hole = hole_columns(canvas, arc->at.x, arc->size.x - arc->size.y - 0.5f, down);
        brush.row = canvas_row(canvas, y);
        for (int x = past(hole, ring.left); x < ring.right; x = past(hole, x + LANES)) {
            Floats off =
                arc_distance(arc, first, last, lane_centres(x, arc->at.x), floats_all(down));
            paint(&brush, x, cover_at(arc->size.y - off));
        }
    }
}

/* Only the outer side is soft. Neighbouring wedges share no pixel, and leave none out. */
static void draw_wedge(Canvas *canvas, const Shape *wedge) {
    Brush brush = brush_of(canvas, wedge->colour);
    Vec first = wedge->to;
    Vec last = wedge->size;
    Vec side = vec_toward(first, last);
    Vec reach = {float_max(fabsf(first.x), fabsf(last.x)),
                 float_max(fabsf(first.y), fabsf(last.y))};
    Vec middle = wedge->at;
    PixelBox area = clip_around(canvas, middle, reach);
    for (int y = area.top; y < area.bottom; y++) {
        float down = (float)y + 0.5f - middle.y;
        brush.row = canvas_row(canvas, y);
        for (int x = area.left; x < area.right; x += LANES) {
            Floats across = lane_centres(x, middle.x);
            Ints within = (first.x * down >= first.y * across) & (last.x * down < last.y * across);
            Floats depth = side.x * (down - first.y) - side.y * (across - first.x);
            paint(&brush, x, (Floats)((Ints)cover_at(depth) & within));
        }
    }
}

void soft_cover(Canvas *canvas, const Shape *shape) {
    static void (*const draws[])(Canvas *, const Shape *) = {[SHAPE_SLAB] = draw_slab,
                                                             [SHAPE_LINE] = draw_line,
                                                             [SHAPE_ARC] = draw_arc,
                                                             [SHAPE_WEDGE] = draw_wedge};
    draws[shape->kind](canvas, shape);
}
