#include "render/soft/bloom.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"
#include "sim/fixed.h"

enum {
    WIDTHS = 3,

    MARGIN = 8,   /* dark cells around the picture: more than the blurs reach together */
    PLANES = 3,   /* the gathered light, a half-done blur, and the sum of the blurs */
    PER_STEP = 2, /* cells in one vector */
};

typedef uint16_t WideShorts __attribute__((vector_size(32)));

static Shorts shorts_load(const BloomLight *from) {
    return (Shorts)pixels_load(from);
}

static size_t plane_size(const Bloom *bloom) {
    return (size_t)bloom->stride * (bloom->rows + 2 * MARGIN);
}

void bloom_begin(Bloom *bloom, const Canvas *canvas, int shift) {
    int columns = ((canvas->width >> shift) + PER_STEP) / PER_STEP * PER_STEP;
    int rows = (canvas->height >> shift) + 1;
    if (columns != bloom->columns || rows != bloom->rows || shift != bloom->shift) {
        free(bloom->memory);
        *bloom = (Bloom){shift, columns, rows, columns + MARGIN, NULL, NULL};
        size_t row_buffers = 2 * (size_t)(columns + 2) << shift;
        bloom->memory = memory_new(PLANES * plane_size(bloom) + row_buffers, sizeof(BloomLight));
        bloom->cells = bloom->memory + MARGIN * bloom->stride;
    }
    memset(bloom->cells, 0, (size_t)bloom->stride * rows * sizeof(BloomLight));
}

void bloom_free(Bloom *bloom) {
    free(bloom->memory);
    *bloom = (Bloom){0};
}

static Shorts blurred(const BloomLight *at, int reach) {
    return (shorts_load(at - reach) >> 2) + (shorts_load(at) >> 1) + (shorts_load(at + reach) >> 2);
}

/* Each round blurs the last one's result with taps twice as far apart, and the glow is a mean of
 * the rounds. */
void bloom_blur(Bloom *bloom) {
    BloomLight *cells = bloom->cells;
    BloomLight *across = cells + plane_size(bloom);
    BloomLight *sum = across + plane_size(bloom);
    int stride = bloom->stride;
    int count = stride * bloom->rows;
    for (int round = 0; round < WIDTHS; round++) {
        int reach = 1 << round;
        for (int i = 0; i < count; i += PER_STEP) {
            pixels_store(across + i, (Pixels)blurred(cells + i, reach));
        }
        for (int i = 0; i < count; i += PER_STEP) {
            Shorts both = blurred(across + i, reach * stride);
            if (round == WIDTHS - 1) {
                both = shorts_load(sum + i) + (both >> 1);
            } else {
                Shorts before = round > 0 ? shorts_load(sum + i) : (Shorts){0};
                pixels_store(sum + i, (Pixels)(before + (both >> 2)));
            }
            pixels_store(cells + i, (Pixels)both);
        }
    }
}

/* Stretches a row of cells to pixels, with room left in each channel to multiply by a cell's size.
 * Pixel 0 lies half way between the centres of cells -1 and 0. */
static void stretch_row(const Bloom *bloom, const BloomLight *cells, BloomLight *out) {
    int shift = bloom->shift;
    int size = 1 << shift;
    int columns = bloom->columns;
    for (int x = -1; x <= columns; x++, out += size) {
        BloomLight pairs[2][PER_STEP] = {{cells[x], cells[x]}, {cells[x + 1], cells[x + 1]}};
        Shorts left = shorts_load(pairs[0]) >> 2 * shift;
        Shorts slope = (shorts_load(pairs[1]) >> 2 * shift) - left;
        Shorts value = (left << shift) + (slope & (Shorts){0, 0, 0, 0, 65535, 65535, 65535, 0});
        for (int i = 0; i < size; i += PER_STEP) {
            pixels_store(out + i, (Pixels)value);
            value += slope * PER_STEP;
        }
    }
}

/* The top bytes of four pixels' channels. */
static Pixels narrowed(Shorts first, Shorts second) {
    WideShorts both = __builtin_shufflevector(first >> 8, second >> 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
                                              10, 11, 12, 13, 14, 15);
    return (Pixels) __builtin_convertvector(both, Octets);
}

/* Lights the pixel rows between two stretched rows of cells, from `top` down. */
static void shine_band(Canvas *canvas, int shift, int top, const BloomLight *above,
                       const BloomLight *below) {
    static const Shorts dithers[2][2] = {
        {{32, 32, 32, 0, 160, 160, 160, 0}, {0, 0, 0, 0, 128, 128, 128, 0}},
        {{224, 224, 224, 0, 96, 96, 96, 0}, {192, 192, 192, 0, 64, 64, 64, 0}}};
    PixelBox clip = canvas->clip;
    int first = max_i32(top, clip.top);
    int last = min_i32(top + (1 << shift), clip.bottom);
    int width = canvas->width;
    for (int x = clip.left; x < clip.right; x += LANES) {
        Shorts left = shorts_load(above + x);
        Shorts right = shorts_load(above + x + PER_STEP);
        Shorts left_slope = shorts_load(below + x) - left;
        Shorts right_slope = shorts_load(below + x + PER_STEP) - right;
        if (!pixels_any((Pixels)((left | (left + left_slope)) >> 4))) {
            continue;
        }
        left = (left << shift) + left_slope * (uint16_t)(first - top);
        right = (right << shift) + right_slope * (uint16_t)(first - top);
        uint32_t *to = canvas_row(canvas, first) + x;
        for (int y = first; y < last; y++, to += width) {
            pixels_shine(to, clip.right - x,
                         narrowed(left + dithers[y & 1][0], right + dithers[y & 1][1]));
            left += left_slope;
            right += right_slope;
        }
    }
}

void bloom_shine(Bloom *bloom, Canvas *canvas) {
    const BloomLight *glow = bloom->cells;
    int size = 1 << bloom->shift;
    BloomLight *above = bloom->memory + PLANES * plane_size(bloom);
    BloomLight *below = above + (bloom->columns + 2) * size;
    stretch_row(bloom, glow, above);
    for (int row = 0; row <= bloom->rows; row++) {
        stretch_row(bloom, glow + min_i32(row, bloom->rows - 1) * bloom->stride, below);
        shine_band(canvas, bloom->shift, row * size - size / 2, above + size / 2, below + size / 2);
        BloomLight *swap = above;
        above = below;
        below = swap;
    }
}
