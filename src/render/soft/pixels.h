/* Arithmetic on four pixels at a time, private to src/render. */
#pragma once

#include <string.h>

#include "render/canvas.h"
#include "render/vectors.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Shorts __attribute__((vector_size(16)));
typedef uint8_t Octets __attribute__((vector_size(16)));

static inline Pixels pixels_load(const void *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_store(void *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Pixels pixels_all(uint32_t pixel) {
    return (Pixels){pixel, pixel, pixel, pixel};
}

static inline bool pixels_any(Pixels pixels) {
    uint64_t halves[2];
    memcpy(halves, &pixels, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* Adds channel by channel, stopping at white. */
static inline Pixels pixels_add(Pixels a, Pixels b) {
#ifdef __SSE2__
    return (Pixels)_mm_adds_epu8((__m128i)a, (__m128i)b);
#else
    Octets sum = (Octets)a + (Octets)b;
    return (Pixels)(sum | (Octets)(sum < (Octets)a));
#endif
}

/* Goes `share` 256ths of the way from one to the other. */
static inline Pixels pixels_mix(Pixels from, Pixels to, Shorts share) {
    Shorts rest = 256 - share;
    Shorts even = ((Shorts)from & 255) * rest + ((Shorts)to & 255) * share + 128;
    Shorts odd = ((Shorts)from >> 8) * rest + ((Shorts)to >> 8) * share + 128;
    return (Pixels)(even >> 8 | (odd & 0xFF00));
}

/* The same for one pixel. */
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t share) {
    uint32_t rest = 256 - share;
    uint32_t even = (from & 0xFF00FF) * rest + (to & 0xFF00FF) * share + 0x800080;
    uint32_t odd = (from & 0xFF00) * rest + (to & 0xFF00) * share + 0x8000;
    return ((even & 0xFF00FF00) | (odd & 0xFF0000)) >> 8;
}

/* These take the first `count` pixels, and at most four. */
static inline Pixels pixels_load_some(const uint32_t *from, int count) {
    return count >= LANES ? pixels_load(from)
                          : (Pixels){from[0], from[count > 1], from[count - 1], 0};
}

static inline void pixels_store_some(uint32_t *to, int count, Pixels pixels) {
    if (count >= LANES) {
        pixels_store(to, pixels);
    } else {
        for (int i = 0; i < count; i++) {
            to[i] = pixels[i];
        }
    }
}

static inline void pixels_shine(uint32_t *to, int count, Pixels light) {
    if (__builtin_expect(count >= LANES, 1)) {
        pixels_store(to, pixels_add(pixels_load(to), light));
    } else {
        pixels_store_some(to, count, pixels_add(pixels_load_some(to, count), light));
    }
}

/* 256ths to add before rounding down, so that faint gradients show no bands. Both halves of a
 * pixel's lane have the same. */
static inline Shorts dither_row(int y) {
    static const Shorts rows[4] = {{8, 8, 136, 136, 40, 40, 168, 168},
                                   {200, 200, 72, 72, 232, 232, 104, 104},
                                   {56, 56, 184, 184, 24, 24, 152, 152},
                                   {248, 248, 120, 120, 216, 216, 88, 88}};
    return rows[y & 3];
}

/* A colour as a pixel, leaving out its opacity. */
static inline uint32_t pixel_from_colour(Colour colour) {
    return (uint32_t)(float_clamp(colour.r, 0, 1) * 255 + 0.5f) << 16 |
           (uint32_t)(float_clamp(colour.g, 0, 1) * 255 + 0.5f) << 8 |
           (uint32_t)(float_clamp(colour.b, 0, 1) * 255 + 0.5f);
}

static inline uint32_t *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (size_t)y * canvas->width;
}

/* The column or row that holds a coordinate in pixels, kept to the clip's edges. */
static inline int clip_column(const Canvas *canvas, float x) {
    return (int)float_clamp(x, (float)canvas->clip.left, (float)canvas->clip.right);
}

static inline int clip_row(const Canvas *canvas, float y) {
    return (int)float_clamp(y, (float)canvas->clip.top, (float)canvas->clip.bottom);
}

/* The pixels inside the clip that come within `reach` of `centre`, both in pixels. */
static inline PixelBox clip_around(const Canvas *canvas, Vec centre, Vec reach) {
    return (PixelBox){clip_column(canvas, centre.x - reach.x), clip_row(canvas, centre.y - reach.y),
                      clip_column(canvas, centre.x + reach.x + 1),
                      clip_row(canvas, centre.y + reach.y + 1)};
}

/* Half the width of a circle at `height` from its centre, or 0 beyond it. */
static inline float half_chord(float radius, float height) {
    return radius > fabsf(height) ? sqrtf(radius * radius - height * height) : 0;
}

/* How far the centres of four pixels from column `x` lie to the right of `origin`. */
static inline Floats lane_centres(int x, float origin) {
    return (Floats){0.5f, 1.5f, 2.5f, 3.5f} + ((float)x - origin);
}

/* Part of a row, inside the clip. */
typedef struct PixelSpan {
    int left, right;
} PixelSpan;

/* The pixels that a circle may touch at `down` from its centre, and those surely inside it. */
static inline PixelSpan chord_columns(const Canvas *canvas, float centre, float radius,
                                      float down) {
    float half = half_chord(radius, down);
    return (PixelSpan){clip_column(canvas, centre - half), clip_column(canvas, centre + half + 1)};
}

static inline PixelSpan hole_columns(const Canvas *canvas, float centre, float radius, float down) {
    float half = half_chord(radius, down);
    return (PixelSpan){clip_column(canvas, centre - half + 1), clip_column(canvas, centre + half)};
}

/* The first column from `x` on that is not in the hole. */
static inline int past(PixelSpan hole, int x) {
    return x >= hole.left && x < hole.right ? hole.right : x;
}

/* The pixels near a line. */
typedef struct Band {
    PixelBox area;
    Vec way;
    float length;
    float start, slant, half; /* a row's middle is at start + slant * down */
} Band;

ALWAYS_INLINE Band band_between(const Canvas *canvas, Vec from, Vec to, float reach) {
    Box span = box_inset(box_between(from, to), -reach);
    Band band = {{clip_column(canvas, span.x + 0.5f), clip_row(canvas, span.y + 0.5f),
                  clip_column(canvas, span.x + span.w + 0.5f),
                  clip_row(canvas, span.y + span.h + 0.5f)},
                 vec_toward(from, to),
                 vec_distance(from, to),
                 from.x + 0.5f,
                 0,
                 1e9f};
    if (fabsf(band.way.y) > 0.001f) {
        band.slant = band.way.x / band.way.y;
        band.half = reach / fabsf(band.way.y);
    }
    return band;
}

/* `down` is from the line's start. */
static inline PixelSpan band_columns(const Band *band, float down) {
    float middle = band->start + band->slant * down;
    float left = (float)band->area.left;
    float right = (float)band->area.right;
    return (PixelSpan){(int)float_clamp(middle - band->half, left, right),
                       (int)float_clamp(middle + band->half, left, right)};
}
