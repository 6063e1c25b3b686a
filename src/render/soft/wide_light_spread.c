/* Spreads a wide light over pixels. Each row of cells is stretched to the canvas's width, and the
 * rows of pixels between two of them step from one to the other. Channels have 16 bits, of which a
 * pixel takes the top 8. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"
#include "render/soft/soft.h"
#include "render/wide_light.h"
#include "sim/fixed.h"

/* Eight pixels' halves, and the pixels that are worked out together: a line of the cache. */
typedef uint16_t Halves __attribute__((vector_size(32)));
typedef Halves __attribute__((aligned(4), may_alias)) Unaligned;
enum { RUN = 8, RUNS = 2, GROUP = RUN * RUNS };

/* A row of pixels: blue and red in the halves of `even`, and green in the low half of `odd`. */
typedef struct Stretched {
    uint32_t *even, *odd;
} Stretched;

/* A cell's channels over its width, with room for the dither above white. */
static inline void halves_of(Floats light, int shift, Shorts *even, Shorts *odd) {
    Ints levels = __builtin_convertvector(floats_share(light) * (255 << 8), Ints) >> shift;
    *even = (Shorts)pixels_all((uint32_t)levels[2] | (uint32_t)levels[0] << 16);
    *odd = (Shorts)pixels_all((uint32_t)levels[1]);
}

static void stretch(const WideLight *wide, int row, Stretched out) {
    const Floats *cells = wide_light_row(wide, row);
    const Shorts steps = {0, 0, 1, 1, 2, 2, 3, 3};
    int shift = wide->shift;
    int columns = wide->columns;
    Shorts next_even, next_odd;
    halves_of(cells[0], shift, &next_even, &next_odd);
    for (int column = 1, x = 0; column < columns; column++) {
        Shorts even = next_even;
        Shorts odd = next_odd;
        halves_of(cells[column], shift, &next_even, &next_odd);
        Shorts even_step = next_even - even;
        Shorts odd_step = next_odd - odd;
        even = (even << shift) + even_step * steps;
        odd = (odd << shift) + odd_step * steps;
        for (; x < column << shift; x += LANES) {
            pixels_store(out.even + x, (Pixels)even);
            pixels_store(out.odd + x, (Pixels)odd);
            even += even_step * LANES;
            odd += odd_step * LANES;
        }
    }
}

/* Rows of pixels that lie between two rows of cells. */
typedef struct Belt {
    Stretched above, below;
    int shift;
    int top, bottom;
    Halves dithers[4];
} Belt;

/* Works out the columns from `left`, in whole groups, into rows that are `stride` apart. */
WIDE_FUNCTION(blend, (const Belt *belt, int left, int count, uint32_t *restrict out, size_t stride),
              (belt, left, count, out, stride)) {
    const int shift = belt->shift;
    const int top = belt->top;
    const int bottom = belt->bottom;
    const uint16_t down = (uint16_t)(top & ((1 << shift) - 1));
    for (int x = 0; x < count; x += GROUP) {
        Halves even[RUNS], odd[RUNS], even_step[RUNS], odd_step[RUNS];
#pragma GCC unroll 2
        for (int i = 0; i < RUNS; i++) {
            int from = left + x + i * RUN;
            even[i] = *(const Unaligned *)(belt->above.even + from);
            odd[i] = *(const Unaligned *)(belt->above.odd + from);
            even_step[i] = *(const Unaligned *)(belt->below.even + from);
            odd_step[i] = *(const Unaligned *)(belt->below.odd + from);
            even_step[i] = (even_step[i] >> shift) - (even[i] >> shift);
            odd_step[i] = (odd_step[i] >> shift) - (odd[i] >> shift);
            even[i] = (even[i] >> shift << shift) + even_step[i] * down;
            odd[i] = (odd[i] >> shift << shift) + odd_step[i] * down;
        }
        uint32_t *to = out + x;
        for (int y = top; y < bottom; y++, to += stride) {
            Halves dither = belt->dithers[y & 3];
            __builtin_prefetch(to + 4 * GROUP, 1);
#pragma GCC unroll 2
            for (int i = 0; i < RUNS; i++) {
                Halves pixels = (even[i] + dither) >> 8 | ((odd[i] + dither) & 0xFF00);
                *(Unaligned *)(to + i * RUN) = pixels;
                even[i] += even_step[i];
                odd[i] += odd_step[i];
            }
        }
    }
}

/* What is added, and the last few columns, go by way of a copy. */
static void spread_belt(Canvas *canvas, const Belt *belt, bool cover) {
    enum { COPIED = 4 * GROUP, TALLEST = 64 };
    PixelBox clip = canvas->clip;
    int direct = cover ? (clip.right - clip.left) / GROUP * GROUP : 0;
    blend(belt, clip.left, direct, canvas_row(canvas, belt->top) + clip.left,
          (size_t)canvas->width);
    for (int left = clip.left + direct; left < clip.right; left += COPIED) {
        uint32_t light[TALLEST * COPIED];
        int count = min_i32(COPIED, clip.right - left);
        blend(belt, left, count, light, COPIED);
        for (int y = belt->top; y < belt->bottom; y++) {
            uint32_t *row = canvas_row(canvas, y) + left;
            for (int x = 0; x < count; x += LANES) {
                Pixels some = pixels_load(light + (y - belt->top) * COPIED + x);
                Pixels old = cover ? pixels_all(0) : pixels_load_some(row + x, count - x);
                pixels_store_some(row + x, count - x, pixels_add(old, some));
            }
        }
    }
}

void soft_wide_light(Canvas *canvas, const WideLight *wide, bool cover) {
    PixelBox clip = canvas->clip;
    int shift = wide->shift;
    size_t room = ((size_t)wide->columns << shift) + GROUP;
    uint32_t *memory = memory_new(4 * room, sizeof *memory);
    Belt belt = {{memory, memory + room}, {memory + 2 * room, memory + 3 * room}, .shift = shift};
    for (int y = 0; y < COUNT_OF(belt.dithers); y++) {
        Shorts twice[] = {dither_row(y), dither_row(y)};
        memcpy(&belt.dithers[y], twice, sizeof twice);
    }
    stretch(wide, clip.top >> shift, belt.below);
    for (belt.top = clip.top; belt.top < clip.bottom; belt.top = belt.bottom) {
        int next = (belt.top >> shift) + 1;
        Stretched spent = belt.above;
        belt.above = belt.below;
        belt.below = spent;
        stretch(wide, next, belt.below);
        belt.bottom = min_i32(next << shift, clip.bottom);
        spread_belt(canvas, &belt, cover);
    }
    free(memory);
}
