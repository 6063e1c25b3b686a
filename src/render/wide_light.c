#include "render/wide_light.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/backend.h"
#include "sim/fixed.h"

enum { FINEST_SHIFT = 3, COARSEST_SHIFT = 5, MOST_CELLS = 50000 };

static void darken(WideLight *wide) {
    int count = wide->columns * wide->rows;
    wide->cells = memory_reserve(wide->cells, &wide->capacity, count, sizeof *wide->cells);
    memset(wide->cells, 0, (size_t)count * sizeof *wide->cells);
}

void wide_light_begin(WideLight *wide, const Canvas *canvas, int coarseness) {
    int shift = FINEST_SHIFT;
    while ((canvas->width >> shift) * (canvas->height >> shift) > MOST_CELLS &&
           shift < COARSEST_SHIFT) {
        shift++;
    }
    wide->shift = shift + coarseness;
    wide->columns = (canvas->width >> wide->shift) + 2;
    wide->rows = (canvas->height >> wide->shift) + 2;
    wide->per_point = canvas->scale / (float)(1 << wide->shift);
    darken(wide);
}

void wide_light_free(WideLight *wide) {
    free(wide->cells);
    *wide = (WideLight){0};
}

static int within(float at, int count) {
    return (int)float_clamp(at, 0, (float)count);
}

void wide_light_glow(WideLight *wide, Vec centre, float radius, Floats light) {
    centre = vec_scale(centre, wide->per_point);
    radius *= wide->per_point;
    float per_square = 1 / (radius * radius);
    int bottom = within(centre.y + radius + 1, wide->rows);
    for (int y = within(centre.y - radius + 1, wide->rows); y < bottom; y++) {
        float down = (float)y - centre.y;
        float half = sqrtf(float_max(radius * radius - down * down, 0));
        int right = within(centre.x + half + 1, wide->columns);
        Floats *cells = wide_light_row(wide, y);
        for (int x = within(centre.x - half + 1, wide->columns); x < right; x++) {
            float across = (float)x - centre.x;
            float squared = (across * across + down * down) * per_square;
            cells[x] += light * ((1 - squared) * (1 - squared) / (1 + 12 * squared));
        }
    }
}

/* The cell above and left of a place, or NULL. `*at` becomes the way from there, in cells. */
static Floats *cell_before(const WideLight *wide, Vec *at) {
    Vec cell = vec_scale(*at, wide->per_point);
    if (!box_contains((Box){0, 0, (float)wide->columns - 1, (float)wide->rows - 1}, cell)) {
        return NULL;
    }
    int x = (int)cell.x;
    int y = (int)cell.y;
    *at = (Vec){cell.x - (float)x, cell.y - (float)y};
    return wide_light_row(wide, y) + x;
}

void wide_light_drop(WideLight *wide, Vec at, Floats light) {
    Floats *above = cell_before(wide, &at);
    if (above) {
        Floats *below = above + wide->columns;
        above[0] += light * ((1 - at.x) * (1 - at.y));
        above[1] += light * (at.x * (1 - at.y));
        below[0] += light * ((1 - at.x) * at.y);
        below[1] += light * (at.x * at.y);
    }
}

Floats wide_light_at(const WideLight *wide, Vec at) {
    const Floats *above = cell_before(wide, &at);
    if (!above) {
        return floats_all(0);
    }
    const Floats *below = above + wide->columns;
    return (above[0] * (1 - at.x) + above[1] * at.x) * (1 - at.y) +
           (below[0] * (1 - at.x) + below[1] * at.x) * at.y;
}

/* Blurs with taps `reach` cells apart, and keeps a share of the light as it was. */
static void blur_round(WideLight *wide, WideLight *spare, int reach, float kept) {
    int last = wide->columns - 1;
    for (int y = 0; y < wide->rows; y++) {
        const Floats *above = wide_light_row(wide, max_i32(y - reach, 0));
        const Floats *level = wide_light_row(wide, y);
        const Floats *below = wide_light_row(wide, min_i32(y + reach, wide->rows - 1));
        Floats *sums = wide_light_row(spare, y);
        for (int x = 0; x <= last; x++) {
            sums[x] = above[x] + 2 * level[x] + below[x];
        }
    }
    for (int y = 0; y < wide->rows; y++) {
        const Floats *sums = wide_light_row(spare, y);
        Floats *cells = wide_light_row(wide, y);
        for (int x = 0; x <= last; x++) {
            Floats sum = sums[max_i32(x - reach, 0)] + 2 * sums[x] + sums[min_i32(x + reach, last)];
            cells[x] = cells[x] * kept + sum * ((1 - kept) / 16);
        }
    }
}

void wide_light_blur(WideLight *wide, WideLight *spare) {
    spare->columns = wide->columns;
    spare->rows = wide->rows;
    darken(spare);
    blur_round(wide, spare, 1, 0);
    blur_round(wide, spare, 2, 0.3f);
}

void wide_light_add_coarser(WideLight *wide, const WideLight *coarser) {
    for (int y = 0; y < wide->rows; y++) {
        const Floats *above = wide_light_row(coarser, y / 2);
        const Floats *below = wide_light_row(coarser, (y + 1) / 2);
        Floats *cells = wide_light_row(wide, y);
        Floats left = (above[0] + below[0]) / 4;
        int x = 0;
        for (; x + 1 < wide->columns; x += 2) {
            Floats right = (above[x / 2 + 1] + below[x / 2 + 1]) / 4;
            cells[x] = floats_min(cells[x] + left + left, floats_all(1));
            cells[x + 1] = floats_min(cells[x + 1] + left + right, floats_all(1));
            left = right;
        }
        if (x < wide->columns) {
            cells[x] = floats_min(cells[x] + left + left, floats_all(1));
        }
    }
}

void wide_light_cover(const WideLight *wide, Canvas *canvas) {
    canvas->backend->wide(canvas, wide, true);
}

void wide_light_shine(const WideLight *wide, Canvas *canvas) {
    canvas->backend->wide(canvas, wide, false);
}
