/* Spreads a tile of mist over grains. Each row of cells is stretched to the grains' width, and the
 * rows of grains between two of them step from one to the other. */
#include "render/dust.h"
#include "render/soft/soft.h"
#include "render/vectors.h"

enum { STRIP = 128, RIMMED = MIST_TILE + 2 }; /* a tile has a rim of empty cells */

/* A place among the middles of the rimmed cells. */
typedef struct Between {
    int before;
    float on;
} Between;

static Between between(float cells) {
    float at = float_clamp(cells + 0.5f, 0, RIMMED - 1.001f);
    return (Between){(int)at, at - (float)(int)at};
}

WIDE_FUNCTION(add_row,
              (const float *below, const float *above, float on, uint32_t dither, uint32_t flip,
               int count, uint16_t *restrict counts),
              (below, above, on, dither, flip, count, counts)) {
    for (int x = 0; x < count; x++) {
        float troops = below[x] + (above[x] - below[x]) * on;
        float noise =
            (float)(int32_t)(((dither + (uint32_t)x * DITHER_ACROSS) & 0xFFFF) ^ flip) / 65536;
        counts[x] = (uint16_t)(counts[x] + (int32_t)(troops + noise));
    }
}

static void spread_strip(const int32_t *amounts, MistPlace place, PixelBox area, int32_t stride,
                         uint16_t *counts) {
    const int width = area.right - area.left;
    const float per_grain = 1 / place.cell;
    Between columns[STRIP];
    for (int x = 0; x < width; x++) {
        columns[x] = between(((float)(area.left + x) + 0.5f - place.corner.x) * per_grain);
    }
    float rows[RIMMED][STRIP];
    for (int row = 0; row < RIMMED; row++) {
        float cells[RIMMED] = {0};
        for (int x = 0; x < MIST_TILE && row > 0 && row <= MIST_TILE; x++) {
            cells[x + 1] =
                (float)amounts[(row - 1) * MIST_TILE + x] * per_grain * per_grain / MIST_FINE;
        }
        for (int x = 0; x < width; x++) {
            const float *pair = cells + columns[x].before;
            rows[row][x] = pair[0] + (pair[1] - pair[0]) * columns[x].on;
        }
    }
    for (int y = area.top; y < area.bottom; y++) {
        Between row = between((place.corner.y - (float)y - 0.5f) * per_grain);
        add_row(rows[row.before], rows[row.before + 1], row.on,
                place.dither + (uint32_t)area.left * DITHER_ACROSS + (uint32_t)y * DITHER_DOWN,
                place.flip, width, counts + y * stride + area.left);
    }
}

/* The first grain whose middle is past a place. */
static int grain_after(float at, int least, int most) {
    return (int)float_clamp(at + 0.5f, (float)least, (float)most);
}

PixelBox soft_mist(const Dust *dust, const Mist *mist, const MistTile *tile, const GrainGrid *grid,
                   uint16_t *counts) {
    MistPlace place = dust_place_mist(dust, tile);
    float rim = place.cell / 2, size = MIST_TILE * place.cell;
    PixelBox seen = grid->seen;
    PixelBox area = {grain_after(place.corner.x - rim, seen.left, seen.right),
                     grain_after(place.corner.y - size - rim, seen.top, seen.bottom),
                     grain_after(place.corner.x + size + rim, seen.left, seen.right),
                     grain_after(place.corner.y + rim, seen.top, seen.bottom)};
    if (area.left == area.right || area.top == area.bottom) {
        return area;
    }
    int32_t amounts[MIST_CELLS];
    mist_amounts(mist, tile, amounts);
    for (int left = area.left; left < area.right; left += STRIP) {
        PixelBox strip = {left, area.top, min_i32(left + STRIP, area.right), area.bottom};
        spread_strip(amounts, place, strip, grid->stride, counts);
    }
    return area;
}
