#include "render/soft/soft.h"

#include "render/soft/pixels.h"
#include "sim/fixed.h"

static void draw_shape(Canvas *canvas, const Shape *shape) {
    (shape->kind < SHAPE_FLARE ? soft_cover : soft_light)(canvas, shape);
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int left, int top, Colour colour) {
    uint32_t pixel = pixel_from_colour(colour);
    uint32_t opacity = (uint32_t)(colour.a * 258);
    int right = min_i32(left + glyph->width, canvas->clip.right);
    int bottom = min_i32(top + glyph->height, canvas->clip.bottom);
    for (int y = max_i32(top, canvas->clip.top); y < bottom; y++) {
        uint32_t *row = canvas_row(canvas, y);
        const uint8_t *covers = glyph->cover + (y - top) * glyph->width;
        for (int x = max_i32(left, canvas->clip.left); x < right; x++) {
            /* Light letters on a dark ground look starved unless their edges are lifted. */
            uint32_t cover = covers[x - left];
            cover += cover * (255 - cover) >> 9;
            row[x] = pixel_mix(row[x], pixel, cover * opacity >> 8);
        }
    }
}

static void run_alone(Workers *workers, WorkerJob *work, void *job) {
    (void)workers;
    work(job, 0);
}

static Workers alone = {1, run_alone};

const Backend soft_backend = {draw_shape, draw_glyph, soft_wide_light, soft_dust, &alone};
