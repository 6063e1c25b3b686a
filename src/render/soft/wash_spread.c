/* Spreads a wash over pixels. Each row of cells is stretched to the canvas's width, and the rows of
 * pixels between two of them step from one to the other. Channels have 16 bits, of which a pixel
 * takes the top 8. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"
#include "render/soft/soft.h"
#include "render/wash.h"
#include "sim/fixed.h"

/* A row of pixels: blue and red in the halves of `even`, and green in the low half of `odd`. */
typedef struct Stretched {
    uint32_t *even, *odd;
} Stretched;

/* Leaves room for the dither above white. */
static Ints levels_of(Floats light) {
    return __builtin_convertvector(floats_share(light) * (255 << 8), Ints);
}

static void stretch(const Wash *wash, int row, Stretched out) {
    const Floats *cells = wash_row(wash, row);
    int shift = wash->shift;
    Ints left = levels_of(cells[0]) >> shift;
    for (int column = 1, x = 0; column < wash->columns; column++) {
        Ints right = levels_of(cells[column]) >> shift;
        Pixels even = pixels_all((uint32_t)left[2] | (uint32_t)left[0] << 16);
        Pixels odd = pixels_all((uint32_t)left[1]);
        Shorts even_step =
            (Shorts)pixels_all((uint32_t)right[2] | (uint32_t)right[0] << 16) - (Shorts)even;
        Shorts odd_step = (Shorts)pixels_all((uint32_t)right[1]) - (Shorts)odd;
        Shorts steps = {0, 0, 1, 1, 2, 2, 3, 3};
        for (; x < column << shift; x += LANES, steps += LANES) {
            pixels_store(out.even + x, (Pixels)((Shorts)(even << shift) + even_step * steps));
            pixels_store(out.odd + x, (Pixels)((Shorts)(odd << shift) + odd_step * steps));
        }
        left = right;
    }
}

enum { GROUP = 16 }; /* pixels that are worked out together */

/* The row that lies `down` 65536ths of the way from one stretched row to the next. */
WIDE_FUNCTION(blend_row,
              (uint32_t *restrict out, int count, Stretched above, Stretched below, uint16_t down,
               Shorts dither),
              (out, count, above, below, down, dither)) {
    uint16_t dithers[2 * GROUP];
    for (int i = 0; i < 2 * GROUP; i++) {
        dithers[i] = dither[i % (2 * LANES)];
    }
    uint16_t up = (uint16_t)~down;
    for (int x = 0; x < count; x += GROUP) {
        typedef uint16_t __attribute__((may_alias)) Half;
        const Half *even_above = (const Half *)(above.even + x);
        const Half *even_below = (const Half *)(below.even + x);
        const Half *odd_above = (const Half *)(above.odd + x);
        const Half *odd_below = (const Half *)(below.odd + x);
        Half *halves = (Half *)(out + x);
        for (int i = 0; i < 2 * GROUP; i++) {
            uint16_t even =
                (uint16_t)((uint16_t)((uint32_t)even_above[i] * up >> 16) +
                           (uint16_t)((uint32_t)even_below[i] * down >> 16) + dithers[i]);
            uint16_t odd = (uint16_t)((uint16_t)((uint32_t)odd_above[i] * up >> 16) +
                                      (uint16_t)((uint32_t)odd_below[i] * down >> 16) + dithers[i]);
            halves[i] = (uint16_t)(even >> 8 | (odd & 0xFF00));
        }
    }
}

static Stretched from_column(Stretched row, int x) {
    return (Stretched){row.even + x, row.odd + x};
}

void soft_wash(Canvas *canvas, const Wash *wash, bool cover) {
    PixelBox clip = canvas->clip;
    int shift = wash->shift;
    size_t room = ((size_t)wash->columns << shift) + GROUP;
    uint32_t *memory = memory_new(5 * room, sizeof *memory);
    Stretched above = {memory, memory + room};
    Stretched below = {memory + 2 * room, memory + 3 * room};
    uint32_t *light = memory + 4 * room;
    int width = clip.right - clip.left;
    int direct = cover ? width / GROUP * GROUP : 0; /* pixels that need no copy */
    stretch(wash, clip.top >> shift, below);
    for (int y = clip.top; y < clip.bottom; y++) {
        int down = y & ((1 << shift) - 1);
        if (down == 0 || y == clip.top) {
            Stretched spent = above;
            above = below;
            below = spent;
            stretch(wash, (y >> shift) + 1, below);
        }
        uint32_t *row = canvas_row(canvas, y) + clip.left;
        uint16_t share = (uint16_t)(down << (16 - shift));
        blend_row(row, direct, from_column(above, clip.left), from_column(below, clip.left), share,
                  dither_row(y));
        blend_row(light + direct, width - direct, from_column(above, clip.left + direct),
                  from_column(below, clip.left + direct), share, dither_row(y));
        for (int x = direct; x < width; x += LANES) {
            (cover ? pixels_store_some : pixels_shine)(row + x, width - x, pixels_load(light + x));
        }
    }
    free(memory);
}
