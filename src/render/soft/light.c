/* Light falls off as a function of the squared distance, so that no pixel needs a square root. */
#include "render/soft/pixels.h"
#include "render/soft/soft.h"

/* A colour's channels as those bytes of a pixel, halved so many times as it takes to fit. */
typedef struct Light {
    Shorts even, odd;
    int halvings;
} Light;

static inline Light light_of(Colour colour) {
    Floats channels = (Floats){colour.b, colour.r, colour.g} * colour.a;
    int halvings = 0;
    for (float most = float_max(float_max(channels[0], channels[1]), channels[2]);
         most > 1 && halvings < 8; most /= 2) {
        channels /= 2;
        halvings++;
    }
    Ints whole = __builtin_convertvector(floats_share(channels) * 255 + 0.5f, Ints);
    return (Light){(Shorts)pixels_all((uint32_t)(whole[0] | whole[1] << 16)),
                   (Shorts)pixels_all((uint32_t)whole[2]), halvings};
}

/* The light times shares from 0 to 256. */
static inline Pixels lit(const Light *light, Floats share, Shorts dither) {
    Ints whole = __builtin_convertvector(share, Ints);
    Shorts both = (Shorts)(whole | whole << 16);
    Pixels pixels =
        (Pixels)((both * light->even + dither) >> 8 | ((both * light->odd + dither) & 0xFF00));
    for (int i = 0; i < light->halvings; i++) {
        pixels = pixels_add(pixels, pixels);
    }
    return pixels;
}

/* The dither moves with a light, and does not depend on the clip. */
static inline int middle_row(Vec centre) {
    return (int)float_clamp(centre.y, -0x1p24f, 0x1p24f);
}

static void draw_flare(Canvas *canvas, const Shape *flare) {
    Light light = light_of(flare->colour);
    Vec centre = flare->at;
    int middle_y = middle_row(centre);
    Vec per_pixel = {1 / flare->size.x, 1 / flare->size.y};
    int edge = canvas->clip.right;
    PixelBox area = clip_around(canvas, centre, vec_sub(flare->size, (Vec){0.5f, 0.5f}));
    bool narrow = area.right - area.left <= 5 * LANES;
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = ((float)y + 0.5f - centre.y) * per_pixel.y;
        PixelSpan columns =
            narrow ? (PixelSpan){area.left, area.right}
                   : chord_columns(canvas, centre.x, flare->size.x, down * flare->size.x);
        uint32_t *row = canvas_row(canvas, y);
        const uint32_t *soon = canvas_row(canvas, y + 3 < area.bottom ? y + 3 : y);
        Shorts dither = dither_row(y - middle_y);
        Floats across = lane_centres(columns.left, centre.x) * per_pixel.x;
        for (int x = columns.left; x < columns.right; x += LANES) {
            __builtin_prefetch(soon + x, 1);
            Floats squared = across * across + down * down;
            Floats rest = floats_positive(1 - squared);
            pixels_shine(row + x, edge - x,
                         lit(&light, rest * rest / (1.0f / 256 + 12.0f / 256 * squared), dither));
            across += LANES * per_pixel.x;
        }
    }
}

static void draw_halo(Canvas *canvas, const Shape *halo) {
    Light light = light_of(halo->colour);
    Vec centre = halo->at;
    int middle_y = middle_row(centre);
    float inner = halo->size.x;
    float outer = halo->size.y;
    float middle = (outer * outer + inner * inner) / 2;
    float per_square = 2 / (outer * outer - inner * inner);
    int edge = canvas->clip.right;
    PixelBox area = clip_around(canvas, centre, (Vec){outer, outer});
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        float down = (float)y + 0.5f - centre.y;
        PixelSpan ring = chord_columns(canvas, centre.x, outer, down);
        PixelSpan hole = hole_columns(canvas, centre.x, inner, down);
        uint32_t *row = canvas_row(canvas, y);
        Shorts dither = dither_row(y - middle_y);
        for (int x = past(hole, ring.left); x < ring.right; x = past(hole, x + LANES)) {
            Floats across = lane_centres(x, centre.x);
            Floats off = (across * across + (down * down - middle)) * per_square;
            Floats rest = floats_positive(1 - off * off);
            pixels_shine(row + x, edge - x, lit(&light, rest * rest * (rest * 256), dither));
        }
    }
}

static void draw_streak(Canvas *canvas, const Shape *streak) {
    Light light = light_of(streak->colour);
    Band band = band_between(canvas, streak->at, streak->to, streak->size.x);
    Vec ahead = vec_scale(band.way, 1 / band.length);
    Vec aside = vec_scale((Vec){-band.way.y, band.way.x}, 1 / streak->size.x);
    float fall = 256 * (streak->size.y - 1);
    int edge = canvas->clip.right;
    for (int y = band.area.top; y < band.area.bottom && band.area.left < band.area.right; y++) {
        float down = (float)y + 0.5f - streak->at.y;
        PixelSpan columns = band_columns(&band, down);
        uint32_t *row = canvas_row(canvas, y);
        for (int x = columns.left; x < columns.right; x += LANES) {
            Floats across = lane_centres(x, streak->at.x);
            Floats along = across * ahead.x + down * ahead.y;
            Floats off = across * aside.x + down * aside.y;
            Floats rest = 1 - off * off;
            Ints within = (rest > 0) & (along >= 0) & (along < 1);
            Floats share = (Floats)((Ints)(rest * rest * (256 + fall * along)) & within);
            pixels_shine(row + x, edge - x, lit(&light, share, (Shorts){0} + 128));
        }
    }
}

void soft_light(Canvas *canvas, const Shape *shape) {
    (shape->kind == SHAPE_STREAK  ? draw_streak
     : shape->kind == SHAPE_FLARE ? draw_flare
                                  : draw_halo)(canvas, shape);
}
