#include "render/wash.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/backend.h"
#include "sim/fixed.h"

enum { FINEST_SHIFT = 3, COARSEST_SHIFT = 5, MOST_CELLS = 50000 };

static void darken(Wash *wash) {
    int count = wash->columns * wash->rows;
    wash->cells = memory_reserve(wash->cells, &wash->capacity, count, sizeof *wash->cells);
    memset(wash->cells, 0, (size_t)count * sizeof *wash->cells);
}

void wash_begin(Wash *wash, const Canvas *canvas, int coarseness) {
    int shift = FINEST_SHIFT;
    while ((canvas->width >> shift) * (canvas->height >> shift) > MOST_CELLS &&
           shift < COARSEST_SHIFT) {
        shift++;
    }
    wash->shift = shift + coarseness;
    wash->columns = (canvas->width >> wash->shift) + 2;
    wash->rows = (canvas->height >> wash->shift) + 2;
    wash->per_point = canvas->scale / (float)(1 << wash->shift);
    darken(wash);
}

void wash_free(Wash *wash) {
    free(wash->cells);
    *wash = (Wash){0};
}

static int within(float at, int count) {
    return (int)float_clamp(at, 0, (float)count);
}

void wash_glow(Wash *wash, Vec centre, float radius, Floats light) {
    centre = vec_scale(centre, wash->per_point);
    radius *= wash->per_point;
    float per_square = 1 / (radius * radius);
    int bottom = within(centre.y + radius + 1, wash->rows);
    for (int y = within(centre.y - radius + 1, wash->rows); y < bottom; y++) {
        float down = (float)y - centre.y;
        float half = sqrtf(float_max(radius * radius - down * down, 0));
        int right = within(centre.x + half + 1, wash->columns);
        Floats *cells = wash_row(wash, y);
        for (int x = within(centre.x - half + 1, wash->columns); x < right; x++) {
            float across = (float)x - centre.x;
            float squared = (across * across + down * down) * per_square;
            cells[x] += light * ((1 - squared) * (1 - squared) / (1 + 12 * squared));
        }
    }
}

/* The cell above and left of a place, or NULL. `*at` becomes the way from there, in cells. */
static Floats *cell_before(const Wash *wash, Vec *at) {
    Vec cell = vec_scale(*at, wash->per_point);
    if (!box_contains((Box){0, 0, (float)wash->columns - 1, (float)wash->rows - 1}, cell)) {
        return NULL;
    }
    int x = (int)cell.x;
    int y = (int)cell.y;
    *at = (Vec){cell.x - (float)x, cell.y - (float)y};
    return wash_row(wash, y) + x;
}

void wash_drop(Wash *wash, Vec at, Floats light) {
    Floats *above = cell_before(wash, &at);
    if (above) {
        Floats *below = above + wash->columns;
        above[0] += light * ((1 - at.x) * (1 - at.y));
        above[1] += light * (at.x * (1 - at.y));
        below[0] += light * ((1 - at.x) * at.y);
        below[1] += light * (at.x * at.y);
    }
}

Floats wash_at(const Wash *wash, Vec at) {
    const Floats *above = cell_before(wash, &at);
    if (!above) {
        return floats_all(0);
    }
    const Floats *below = above + wash->columns;
    return (above[0] * (1 - at.x) + above[1] * at.x) * (1 - at.y) +
           (below[0] * (1 - at.x) + below[1] * at.x) * at.y;
}

/* Blurs with taps `reach` cells apart, and keeps a share of the light as it was. */
static void blur_round(Wash *wash, Wash *spare, int reach, float kept) {
    int last = wash->columns - 1;
    for (int y = 0; y < wash->rows; y++) {
        const Floats *above = wash_row(wash, max_i32(y - reach, 0));
        const Floats *level = wash_row(wash, y);
        const Floats *below = wash_row(wash, min_i32(y + reach, wash->rows - 1));
        Floats *sums = wash_row(spare, y);
        for (int x = 0; x <= last; x++) {
            sums[x] = above[x] + 2 * level[x] + below[x];
        }
    }
    for (int y = 0; y < wash->rows; y++) {
        const Floats *sums = wash_row(spare, y);
        Floats *cells = wash_row(wash, y);
        for (int x = 0; x <= last; x++) {
            Floats sum = sums[max_i32(x - reach, 0)] + 2 * sums[x] + sums[min_i32(x + reach, last)];
            cells[x] = cells[x] * kept + sum * ((1 - kept) / 16);
        }
    }
}

void wash_blur(Wash *wash, Wash *spare) {
    spare->columns = wash->columns;
    spare->rows = wash->rows;
    darken(spare);
    blur_round(wash, spare, 1, 0);
    blur_round(wash, spare, 2, 0.3f);
}

void wash_add_coarser(Wash *wash, const Wash *coarser) {
    for (int y = 0; y < wash->rows; y++) {
        const Floats *above = wash_row(coarser, y / 2);
        const Floats *below = wash_row(coarser, (y + 1) / 2);
        Floats *cells = wash_row(wash, y);
        Floats left = (above[0] + below[0]) / 4;
        int x = 0;
        for (; x + 1 < wash->columns; x += 2) {
            Floats right = (above[x / 2 + 1] + below[x / 2 + 1]) / 4;
            cells[x] = floats_min(cells[x] + left + left, floats_all(1));
            cells[x + 1] = floats_min(cells[x + 1] + left + right, floats_all(1));
            left = right;
        }
        if (x < wash->columns) {
            cells[x] = floats_min(cells[x] + left + left, floats_all(1));
        }
    }
}

void wash_cover(const Wash *wash, Canvas *canvas) {
    canvas_backend(canvas)->wash(canvas, wash, true);
}

void wash_shine(const Wash *wash, Canvas *canvas) {
    canvas_backend(canvas)->wash(canvas, wash, false);
}
