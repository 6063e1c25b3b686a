#include "render/footprints.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/fixed.h"

static const float CELL = 4; /* points */

/* Covering one cell is as bad as straying by the root of this many points. */
static const float COVER_COST = 20000;

void footprints_add(Footprints *footprints, Box box, FootprintKind kind) {
    if (footprints) {
        footprints->items = memory_reserve(footprints->items, &footprints->capacity,
                                           footprints->count + 1, sizeof(Footprint));
        footprints->items[footprints->count++] = (Footprint){box, kind};
    }
}

void footprints_hide(Footprints *footprints, Box sheet) {
    int kept = 0;
    for (int i = 0; i < footprints->count; i++) {
        if (!box_overlaps(footprints->items[i].box, sheet)) {
            footprints->items[kept++] = footprints->items[i];
        }
    }
    footprints->count = kept;
}

static bool is_clear(const Footprints *footprints, Box box, bool shuns_toasts) {
    for (int i = 0; i < footprints->count; i++) {
        const Footprint *print = &footprints->items[i];
        if ((shuns_toasts || print->kind != FOOTPRINT_TOAST) && box_overlaps(print->box, box)) {
            return false;
        }
    }
    return true;
}

/* For each corner of the cells, the weight of all that lies above it and to its left. */
typedef struct CoverTable {
    int columns, rows; /* of corners */
    int32_t *sums;
} CoverTable;

static int32_t *sum_at(const CoverTable *table, int column, int row) {
    return &table->sums[row * table->columns + column];
}

static void add_weight(CoverTable *table, Box within, Box box, int32_t weight) {
    int left = (int)float_clamp(floorf((box.x - within.x) / CELL), 0, (float)table->columns);
    int top = (int)float_clamp(floorf((box.y - within.y) / CELL), 0, (float)table->rows);
    int right =
        (int)float_clamp(ceilf((box.x + box.w - within.x) / CELL), 0, (float)table->columns - 1);
    int bottom =
        (int)float_clamp(ceilf((box.y + box.h - within.y) / CELL), 0, (float)table->rows - 1);
    for (int row = top + 1; row <= bottom; row++) {
        for (int column = left + 1; column <= right; column++) {
            *sum_at(table, column, row) += weight;
        }
    }
}

/* Much of a control may be bare, so its words count for more than the rest of it. */
static CoverTable cover_table(const Footprints *footprints, Box within, bool shuns_toasts) {
    CoverTable table = {(int)ceilf(within.w / CELL) + 1, (int)ceilf(within.h / CELL) + 1, NULL};
    table.sums = memory_new((size_t)table.columns * (size_t)table.rows, sizeof(int32_t));
    for (int i = 0; i < footprints->count; i++) {
        const Footprint *print = &footprints->items[i];
        if (shuns_toasts || print->kind != FOOTPRINT_TOAST) {
            add_weight(&table, within, print->box, print->kind == FOOTPRINT_CONTROL ? 1 : 16);
        }
    }
    for (int row = 1; row < table.rows; row++) {
        int32_t along = 0;
        for (int column = 1; column < table.columns; column++) {
            along += *sum_at(&table, column, row);
            *sum_at(&table, column, row) = along + *sum_at(&table, column, row - 1);
        }
    }
    return table;
}

Berth footprints_find_berth(const Footprints *footprints, Box within, Box wanted,
                            bool shuns_toasts) {
    wanted.x = float_max(float_min(wanted.x, within.x + within.w - wanted.w), within.x);
    wanted.y = float_max(float_min(wanted.y, within.y + within.h - wanted.h), within.y);
    if (is_clear(footprints, wanted, shuns_toasts)) {
        return (Berth){wanted, 0};
    }
    CoverTable table = cover_table(footprints, within, shuns_toasts);
    int wide = (int)ceilf(wanted.w / CELL), high = (int)ceilf(wanted.h / CELL);
    Berth best = {wanted, INFINITY};
    for (int row = 0; row + high < table.rows; row++) {
        for (int column = 0; column + wide < table.columns; column++) {
            int32_t covered = *sum_at(&table, column + wide, row + high) -
                              *sum_at(&table, column, row + high) -
                              *sum_at(&table, column + wide, row) + *sum_at(&table, column, row);
            Box box = {within.x + (float)column * CELL, within.y + (float)row * CELL, wanted.w,
                       wanted.h};
            Vec off = {box.x - wanted.x, box.y - wanted.y};
            float cost = (float)covered * COVER_COST + off.x * off.x + off.y * off.y;
            best = cost < best.cost ? (Berth){box, cost} : best;
        }
    }
    free(table.sums);
    return best;
}
