#include "sim/veer.h"

#include "sim/flight.h"

#define EACH_BYTE 0x0101010101010101U

/* The mean of the centres of some cells of a tile. Each byte is a row, so the sums over rows and
 * columns come from adding bits within bytes. */
static Point focus_of(int32_t tile, uint64_t cells) {
    uint64_t odd = cells >> 1 & EACH_BYTE * 0x55;
    uint64_t twos = cells - odd;
    uint64_t upper_twos = twos >> 2 & EACH_BYTE * 0x33;
    uint64_t fours = (twos & EACH_BYTE * 0x33) + upper_twos;
    uint64_t upper_fours = fours >> 4 & EACH_BYTE * 0x0F;
    uint64_t in_row = (fours & EACH_BYTE * 0x0F) + upper_fours;
    uint64_t within_fours =
        (odd & EACH_BYTE * 0x11) + (odd >> 2 & EACH_BYTE * 0x11) + 2 * upper_twos;
    uint64_t columns_in_row = (within_fours & EACH_BYTE * 0x0F) +
                              (within_fours >> 4 & EACH_BYTE * 0x0F) + 4 * upper_fours;
    uint32_t count = (uint32_t)(in_row * EACH_BYTE >> 56);
    uint32_t columns = (uint32_t)(columns_in_row * EACH_BYTE >> 56);
    uint32_t rows = (uint32_t)(in_row * 0x0001020304050607U >> 56);
    Point first = cell_centre(tile * TILE_CELLS);
    return (Point){first.x + (int32_t)((columns << CELL_SHIFT) / count),
                   first.y + (int32_t)((rows << CELL_SHIFT) / count)};
}

static int32_t overshoot(int32_t from, int32_t to) {
    return clamp_i32(from + VEER_OVERSHOOT * (to - from), -LURE_EDGE, LURE_EDGE);
}

static Goal lure_for(const Sim *sim, const Holding *tile, int side) {
    Point from = tile->focus[side];
    const Point *nearest = NULL;
    int64_t least = (int64_t)VEER_SIGHT * VEER_SIGHT;
    for (int32_t row = -TILES_ACROSS; row <= TILES_ACROSS; row += TILES_ACROSS) {
        for (const Holding *other = tile + row - 1; other <= tile + row + 1; other++) {
            for (int turn = 1; turn < MAX_FACTIONS; turn++) {
                int enemy = (side + turn) % MAX_FACTIONS;
                if (!other->cells[enemy]) {
                    continue;
                }
                const Point *focus = &other->focus[enemy];
                int64_t distance = point_distance_squared(from, *focus);
                if (distance < least ||
                    (distance == least &&
                     (!nearest || engine_luck(sim, *focus) < engine_luck(sim, *nearest)))) {
                    least = distance;
                    nearest = focus;
                }
            }
        }
    }
    return nearest
               ? lure_make((Point){overshoot(from.x, nearest->x), overshoot(from.y, nearest->y)})
               : NO_LURE;
}

void veer_set_lures(Sim *sim) {
    Grid *grid = sim->engine->grid;
    for (int32_t i = 0; i < grid->contest_count; i++) {
        int32_t tile = grid->contests[i].tile;
        Holding *holding = grid_holding(grid, tile);
        for (int side = 0; side < MAX_FACTIONS; side++) {
            if (holding->cells[side]) {
                holding->focus[side] = focus_of(tile, holding->cells[side]);
            }
        }
    }
    for (int32_t i = 0; i < grid->contest_count; i++) {
        int32_t tile = grid->contests[i].tile;
        const Holding *holding = grid_holding(grid, tile);
        for (int side = 0; side < MAX_FACTIONS; side++) {
            if (holding->cells[side]) {
                grid->lures[side][tile] = lure_for(sim, holding, side);
            }
        }
    }
}
