/* Light falls off as a function of the squared distance, so that no pixel needs a square root. */
#include "render/soft/pixels.h"
#include "render/soft/soft.h"

/* Two runs of four pixels. They take no comparisons, which a compiler could not split in two for
 * narrower processors, and no function returns them. */
typedef float Floats8 __attribute__((vector_size(32)));
typedef int32_t Ints8 __attribute__((vector_size(32)));
typedef uint16_t Shorts16 __attribute__((vector_size(32)));

#define UNLESS_NEGATIVE(values, signs) ((Floats8)((Ints8)(values) & ~((signs) >> 31)))

static const Floats8 CENTRES = {0.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f};

/* A colour's channels as those bytes of a pixel, halved so many times as it takes to fit. */
typedef struct Light {
    int32_t even, odd;
    int halvings;
} Light;

ALWAYS_INLINE Light light_of(Colour colour) {
    Floats channels = (Floats){colour.b, colour.r, colour.g} * colour.a;
    int halvings = 0;
    for (float most = float_max(float_max(channels[0], channels[1]), channels[2]);
         most > 1 && halvings < 8; most /= 2) {
        channels /= 2;
        halvings++;
    }
    Ints whole = __builtin_convertvector(floats_share(channels) * 255 + 0.5f, Ints);
    return (Light){whole[0] | whole[1] << 16, whole[2], halvings};
}

typedef struct Lit {
    Pixels first, second;
} Lit;

/* The light times shares from 0 to 256. */
ALWAYS_INLINE Lit lit(Light light, const Floats8 *shares, const Shorts16 *dither) {
    Ints8 whole = __builtin_convertvector(*shares, Ints8);
    Shorts16 both = (Shorts16)(whole | whole << 16);
    Shorts16 even = both * (Shorts16)((Ints8){0} + light.even) + *dither;
    Shorts16 odd = both * (Shorts16)((Ints8){0} + light.odd) + *dither;
    Ints8 all = (Ints8)(even >> 8 | (odd & 0xFF00));
    Lit runs = {(Pixels)__builtin_shufflevector(all, all, 0, 1, 2, 3),
                (Pixels)__builtin_shufflevector(all, all, 4, 5, 6, 7)};
    for (int i = 0; i < light.halvings; i++) {
        runs = (Lit){pixels_add(runs.first, runs.first), pixels_add(runs.second, runs.second)};
    }
    return runs;
}

/* Adds to eight pixels of a row, of which `room` are inside the clip. */
ALWAYS_INLINE void shine_eight(uint32_t *to, int room, Lit runs) {
    pixels_shine(to, room, runs.first);
    if (room > LANES) {
        pixels_shine(to + LANES, room - LANES, runs.second);
    }
}

#define DITHER_TWICE(y)                                                                            \
    __builtin_shufflevector(dither_row(y), dither_row(y), 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4,   \
                            5, 6, 7)

/* The dither moves with a light, and does not depend on the clip. */
static inline int middle_row(Vec centre) {
    return (int)float_clamp(centre.y, -0x1p24f, 0x1p24f);
}

WIDE_FUNCTION(draw_flare, (Canvas * canvas, const Shape *flare), (canvas, flare)) {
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
        Shorts16 dither = DITHER_TWICE(y - middle_y);
        Floats8 across = (CENTRES + ((float)columns.left - centre.x)) * per_pixel.x;
        for (int x = columns.left; x < columns.right; x += 2 * LANES) {
            __builtin_prefetch(soon + x, 1);
            Floats8 squared = across * across + down * down;
            Floats8 rest = UNLESS_NEGATIVE(1 - squared, (Ints8)(1 - squared));
            Floats8 shares = rest * rest / (1.0f / 256 + 12.0f / 256 * squared);
            shine_eight(row + x, edge - x, lit(light, &shares, &dither));
            across += 2 * LANES * per_pixel.x;
        }
    }
}

WIDE_FUNCTION(draw_halo, (Canvas * canvas, const Shape *halo), (canvas, halo)) {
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
        Shorts16 dither = DITHER_TWICE(y - middle_y);
        for (int x = past(hole, ring.left); x < ring.right; x = past(hole, x + 2 * LANES)) {
            Floats8 across = CENTRES + ((float)x - centre.x);
            Floats8 off = (across * across + (down * down - middle)) * per_square;
            Floats8 rest = UNLESS_NEGATIVE(1 - off * off, (Ints8)(1 - off * off));
            Floats8 shares = rest * rest * (rest * 256);
            shine_eight(row + x, edge - x, lit(light, &shares, &dither));
        }
    }
}

/* Where a band's rows start, in whole numbers, which give a pixel's address sooner. */
typedef struct Slope {
    int64_t at_top, per_row; /* in 65536ths */
    int least, most;
} Slope;

ALWAYS_INLINE int column_at(const Slope *slope, int y) {
    return clamp_i32((int32_t)((slope->at_top + slope->per_row * y) >> 16), slope->least,
                     slope->most);
}

/* Streaks are thin, so two rows are done at a time. Every row is given as many runs as the widest
 * needs, which a processor can foresee. */
WIDE_FUNCTION(draw_streak, (Canvas * canvas, const Shape *shape), (canvas, shape)) {
    const Shape streak = *shape;
    const Band band = band_between(canvas, streak.at, streak.to, streak.size.x);
    const Light light = light_of(streak.colour);
    const Shorts16 rounding = (Shorts16){0} + 128;
    const Vec ahead = vec_scale(band.way, 1 / band.length);
    const Vec aside = vec_scale((Vec){-band.way.y, band.way.x}, 1 / streak.size.x);
    const float fall = 256 * (streak.size.y - 1);
    const int width = (int)float_min(2 * band.half + 1, (float)(band.area.right - band.area.left));
    const int edge = canvas->clip.right;
    const Slope slope = {
        (int64_t)(((double)band.start - band.half + band.slant * (0.5 - streak.at.y)) * 65536),
        (int64_t)(band.slant * 65536), band.area.left, band.area.right - width};
    const size_t stride = (size_t)canvas->width;
    uint32_t *row = canvas_row(canvas, band.area.top);
    for (int y = band.area.top; y < band.area.bottom; y += 2, row += 2 * stride) {
        int upper = column_at(&slope, y), lower = column_at(&slope, y + 1);
        Floats8 down =
            ((Floats8){0.5f, 0.5f, 0.5f, 0.5f, 1.5f, 1.5f, 1.5f, 1.5f} + (float)y) - streak.at.y;
        Ints8 lefts = {upper, upper, upper, upper, lower, lower, lower, lower};
        Floats8 across = __builtin_convertvector(lefts, Floats8) +
                         ((Floats8){0.5f, 1.5f, 2.5f, 3.5f, 0.5f, 1.5f, 2.5f, 3.5f} - streak.at.x);
        Floats8 along = across * ahead.x + down * ahead.y;
        Floats8 off = across * aside.x + down * aside.y;
        for (int x = 0; x < width; x += LANES) {
            Floats8 rest = 1 - off * off;
            /* Adding zero takes the sign off a negative zero. */
            Ints8 outside = (Ints8)rest | (Ints8)(along + 0.0f) | ~(Ints8)(along - 1);
            Floats8 shares = UNLESS_NEGATIVE(rest * rest * (256 + fall * along), outside);
            Lit runs = lit(light, &shares, &rounding);
            pixels_shine(row + upper + x, edge - upper - x, runs.first);
            if (y + 1 < band.area.bottom) {
                pixels_shine(row + stride + lower + x, edge - lower - x, runs.second);
            }
            along += LANES * ahead.x;
            off += LANES * aside.x;
        }
    }
}

void soft_light(Canvas *canvas, const Shape *shape) {
    (shape->kind == SHAPE_STREAK  ? draw_streak
     : shape->kind == SHAPE_FLARE ? draw_flare
                                  : draw_halo)(canvas, shape);
}
