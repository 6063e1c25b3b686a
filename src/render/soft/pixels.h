/* Arithmetic on four pixels at a time, private to src/render. It is written in the vector types of
 * gcc and clang, which become SSE2 on x86-64 and NEON on Arm. */
#pragma once

#include <string.h>

#include "render/canvas.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { LANES = 4 };

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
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
static inline Pixels pixels_mix(Pixels from, Pixels to, uint16_t share) {
    uint16_t rest = (uint16_t)(256 - share);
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

/* Adds light to the first `count` pixels at `to`, and to at most four. */
static inline void pixels_shine(uint32_t *to, int count, Pixels light) {
    if (count >= LANES) {
        pixels_store(to, pixels_add(pixels_load(to), light));
        return;
    }
    for (int i = 0; i < count; i++) {
        to[i] = pixels_add(pixels_all(to[i]), light)[i];
    }
}

/* Subtracts channel by channel, stopping at black. */
static inline Pixels pixels_subtract(Pixels a, Pixels b) {
    return ~pixels_add(~a, b);
}

/* The same as pixels_shine, but no channel is raised past that of `ceiling`. */
static inline void pixels_shine_up_to(uint32_t *to, int count, Pixels light, Pixels ceiling) {
    Pixels old = {0};
    if (count >= LANES) {
        old = pixels_load(to);
    } else {
        memcpy(&old, to, (size_t)count * sizeof *to);
    }
    Pixels excess = pixels_subtract(light, pixels_subtract(ceiling, old));
    pixels_shine(to, count, pixels_subtract(light, excess));
}

static inline Floats floats_positive(Floats values) {
    return (Floats)((Ints)values & (values > 0));
}

/* Makes pixels of channels that run from 0 up, where 255 and over is full. */
static inline Pixels pixels_from_floats(Floats r, Floats g, Floats b) {
    Ints red = __builtin_convertvector(r, Ints);
    Ints green = __builtin_convertvector(g, Ints);
    Ints blue = __builtin_convertvector(b, Ints);
    red = (red | (red > 255)) & 255;
    green = (green | (green > 255)) & 255;
    blue = (blue | (blue > 255)) & 255;
    return (Pixels)(red << 16 | green << 8 | blue);
}

/* Fractions to add before rounding down, so that faint gradients show no bands. */
static inline Floats dither_row(int y) {
    static const Floats rows[4] = {{0.03f, 0.53f, 0.16f, 0.66f},
                                   {0.78f, 0.28f, 0.91f, 0.41f},
                                   {0.22f, 0.72f, 0.09f, 0.59f},
                                   {0.97f, 0.47f, 0.84f, 0.34f}};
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
