/* The reference's open field: flight, veering and annihilation. */
#include "sim/reference.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct Cell {
    int column, row;
    int troops[FACTION_SLOTS];
} Cell;

typedef struct Field {
    Cell *cells;
    int count;
} Field;

static int by_place(const void *a, const void *b) {
    const Cell *first = a;
    const Cell *second = b;
    return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static Cell *cell_at(const Field *field, int column, int row) {
    return bsearch(&(Cell){column, row, {0}}, field->cells, field->count, sizeof(Cell), by_place);
}

static Point drift_in(const Reference *reference) {
    uint64_t luck = reference_luck(reference, (Point){1, 0});
    return (Point){(int)(luck % 8) - 4, (int)(luck / 8 % 8) - 4};
}

static Point centre_of(const Cell *cell) {
    return (Point){(cell->column * 4 + 2) * UNIT, (cell->row * 4 + 2) * UNIT};
}

static Field field_of(const Reference *reference) {
    Field field = {memory_new(reference->count, sizeof(Cell)), 0};
    for (int i = 0; i < reference->count; i++) {
        const PlainTroop *troop = &reference->troops[i];
        field.cells[i] = (Cell){troop->at.x >> 10, troop->at.y >> 10, {0}};
        field.cells[i].troops[troop->faction] = 1;
    }
    qsort(field.cells, reference->count, sizeof(Cell), by_place);
    for (int i = 0; i < reference->count; i++) {
        if (field.count == 0 || by_place(&field.cells[field.count - 1], &field.cells[i]) != 0) {
            field.cells[field.count++] = field.cells[i];
            continue;
        }
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            field.cells[field.count - 1].troops[faction] += field.cells[i].troops[faction];
        }
    }
    return field;
}

void reference_melee(const Reference *reference, int counts[FACTION_SLOTS], Point at) {
    int total = counts[1] + counts[2] + counts[3];
    int survivor = 0;
    int survivors = total % 2;
    int64_t lot = (int64_t)((reference_luck(reference, at) >> 32) * (uint64_t)total >> 32);
    for (int faction = 1; faction <= MAX_FACTIONS && lot >= 0; faction++) {
        survivor = faction;
        lot -= counts[faction];
    }
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (counts[faction] > total - counts[faction]) {
            survivor = faction;
            survivors = counts[faction] - (total - counts[faction]);
        }
        counts[faction] = 0;
    }
    counts[survivor] = survivors;
}

static void cancel_pair(Cell *cell, Cell *other) {
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int enemy = 1; enemy <= MAX_FACTIONS; enemy++) {
            int pairs = enemy == faction ? 0 : min_i32(cell->troops[faction], other->troops[enemy]);
            cell->troops[faction] -= pairs;
            other->troops[enemy] -= pairs;
        }
    }
}

void reference_annihilate(Reference *reference) {
    static const Point ways[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    Field field = field_of(reference);
    for (int i = 0; i < field.count; i++) {
        reference_melee(reference, field.cells[i].troops, centre_of(&field.cells[i]));
    }
    int rounds[] = {0, 1, 2, 3, 4, 5, 6, 7};
    Random luck = {reference_luck(reference, (Point){0, 0})};
    for (int i = 1; i < 8; i++) {
        int other = random_below(&luck, i + 1);
        int held = rounds[other];
        rounds[other] = rounds[i];
        rounds[i] = held;
    }
    Point drift = drift_in(reference);
    for (int i = 0; i < 8; i++) {
        Point way = ways[rounds[i] / 2];
        for (Cell *cell = field.cells; cell < field.cells + field.count; cell++) {
            bool starts =
                ((way.x ? cell->column + drift.x : cell->row + drift.y) & 1) == rounds[i] % 2;
            Cell *other = starts ? cell_at(&field, cell->column + way.x, cell->row + way.y) : NULL;
            if (other) {
                cancel_pair(cell, other);
            }
        }
    }
    for (PlainTroop *troop = reference->troops; troop < reference->troops + reference->count;
         troop++) {
        Cell *cell = cell_at(&field, troop->at.x >> 10, troop->at.y >> 10);
        if (troop->faction && cell->troops[troop->faction]-- <= 0) {
            reference_fall_fighting(reference, troop);
        }
    }
    free(field.cells);
}

typedef struct Focus {
    int column, row, faction; /* of the tile */
    int cells;
    Point at;
    bool veers;
    Point lure;
} Focus;

static Focus *focus_in(Focus *foci, int *count, int column, int row, int faction) {
    for (int i = *count - 1; i >= 0; i--) {
        if (foci[i].column == column && foci[i].row == row && foci[i].faction == faction) {
            return &foci[i];
        }
    }
    foci[*count] = (Focus){.column = column, .row = row, .faction = faction};
    return &foci[(*count)++];
}

static void choose_lure(const Reference *reference, Focus *focus, const Focus *foci, int count) {
    int64_t weights[FACTION_SLOTS] = {0};
    int64_t x[FACTION_SLOTS] = {0};
    int64_t y[FACTION_SLOTS] = {0};
    for (const Focus *other = foci; other < foci + count; other++) {
        int64_t nearness = 39 * 39 * UNIT * UNIT - point_distance_squared(focus->at, other->at);
        if (nearness > 0 && abs(other->column - focus->column) <= 1 &&
            abs(other->row - focus->row) <= 1) {
            weights[other->faction] += nearness * other->cells;
            x[other->faction] += nearness * other->cells * (other->at.x - focus->at.x);
            y[other->faction] += nearness * other->cells * (other->at.y - focus->at.y);
        }
    }
    int enemies[] = {focus->faction % 3 + 1, (focus->faction + 1) % 3 + 1};
    int64_t alive[] = {reference_alive(reference, enemies[0]),
                       reference_alive(reference, enemies[1])};
    int choice = alive[0] == alive[1] ? (int)(reference_luck(reference, focus->at) % 2)
                                      : alive[1] > alive[0];
    int enemy = weights[enemies[choice]] ? enemies[choice] : enemies[!choice];
    focus->veers = weights[enemy] > 0;
    if (focus->veers) {
        focus->lure.x = clamp_i32(focus->at.x + (int)(3 * x[enemy] / weights[enemy]), -4072 * UNIT,
                                  4072 * UNIT);
        focus->lure.y = clamp_i32(focus->at.y + (int)(3 * y[enemy] / weights[enemy]), -4072 * UNIT,
                                  4072 * UNIT);
    }
}

void reference_look(Reference *reference) {
    Field field = field_of(reference);
    Point drift = reference->drift = drift_in(reference);
    Focus *foci = memory_new(field.count, sizeof *foci);
    int count = 0;
    for (const Cell *cell = field.cells; cell < field.cells + field.count; cell++) {
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (cell->troops[faction] > 0) {
                Point at = {cell->column + drift.x, cell->row + drift.y};
                Focus *focus = focus_in(foci, &count, at.x >> 3, at.y >> 3, faction);
                focus->cells++;
                focus->at.x += (at.x & 7) * 4 * UNIT;
                focus->at.y += (at.y & 7) * 4 * UNIT;
            }
        }
    }
    for (Focus *focus = foci; focus < foci + count; focus++) {
        focus->at.x = (focus->column * 32 - drift.x * 4 + 2) * UNIT + focus->at.x / focus->cells;
        focus->at.y = (focus->row * 32 - drift.y * 4 + 2) * UNIT + focus->at.y / focus->cells;
    }
    for (int i = 0; i < count; i++) {
        choose_lure(reference, &foci[i], foci, count);
    }
    for (int i = 0; i < count; i++) {
        if (foci[i].veers) {
            reference->lures = memory_reserve(reference->lures, &reference->lure_capacity,
                                              reference->lure_count + 1, sizeof(Lure));
            reference->lures[reference->lure_count++] =
                (Lure){foci[i].column, foci[i].row, foci[i].faction, foci[i].lure};
        }
    }
    free(foci);
    free(field.cells);
}

static int times(int a, int b) {
    return (a * b + 16384) >> 15;
}

static int sine(int angle) {
    int turn = ((angle + 32768) & 65535) - 32768;
    int parabola = times(turn, 32767 - abs(turn));
    return times(parabola, 12288 + abs(parabola) / 2);
}

int reference_reach(uint32_t trait) {
    return (int)(trait / 65536 % 256 + trait / 65536 / 256);
}

Point reference_berth(const Reference *reference, uint32_t trait, int radius) {
    int rate = 84 - reference_reach(trait) / 8 + (int)(trait % 16);
    int spin = hash_mix(reference->state.seed, 0) % 2 ? -1 : 1;
    int angle = (int)(trait % 65536) + spin * rate * (reference->state.tick % 65536);
    return (Point){times(radius, sine(angle + 16384)), times(radius, sine(angle))};
}

static Point step_along(int dx, int dy) {
    static const int guesses[] = {228, 193, 170, 154, 142, 132, 124,
                                  117, 112, 107, 102, 98,  95,  92};
    for (int doubled = 0; doubled < 8 && abs(dx) < 16384 && abs(dy) < 16384; doubled++) {
        dx *= 2;
        dy *= 2;
    }
    int norm = max_i32(dx * dx / 65536 + dy * dy / 65536, 4096);
    int inverse = 64 * guesses[norm / 2048 - 2];
    inverse += times(inverse, 16 * (1024 - times(times(inverse, inverse), norm)));
    inverse += times(inverse, 16 * (1024 - times(times(inverse, inverse), norm)));
    return (Point){times(dx, times(inverse, 1024)), times(dy, times(inverse, 1024))};
}

Point reference_quarters(Point at) {
    return (Point){(at.x + 32) >> 6, (at.y + 32) >> 6};
}

static Point rounded(Point at) {
    return point_scaled(reference_quarters(at), 64, 1);
}

static Point way_to(const PlainTroop *troop, Point to) {
    return point_minus(reference_quarters(to), (Point){troop->at.x >> 6, troop->at.y >> 6});
}

static void fly_openly(const Reference *reference, PlainTroop *troop) {
    Point way = way_to(troop, troop->bound);
    uint32_t trait = troop->trait;
    if (troop->duty != DUTY_GARRISON) {
        trait = trait % 65536 * 40503 % 65536 * 65536 + trait / 65536 * 40503 % 65536;
    }
    int radius = 3 * reference_reach(trait) + (troop->duty == DUTY_GARRISON ? 704 : 0);
    int near = way.x * way.x / 16 + way.y * way.y / 16;
    troop->arrived = (troop->duty == DUTY_SPEND && near <= 29 * 29) ||
                     (troop->duty == DUTY_GUARD && near <= 72 * 72);
    if (troop->duty == DUTY_SPEND || troop->duty == DUTY_GUARD) {
        radius = times(radius, 4 * min_i32(near, 8191));
    }
    int length = (2 * max_i32(abs(way.x), abs(way.y)) + min_i32(abs(way.x), abs(way.y)) + 1) / 2;
    radius += (reference_reach(trait) * clamp_i32(length - 512, 0, 2047) + 256) / 512;
    Point berth = reference_berth(reference, trait, radius);
    way =
        way_to(troop, (Point){clamp_i32(troop->bound.x + berth.x * 64, -4072 * UNIT, 4072 * UNIT),
                              clamp_i32(troop->bound.y + berth.y * 64, -4072 * UNIT, 4072 * UNIT)});
    for (int i = 0; i < reference->lure_count && troop->duty != DUTY_GARRISON; i++) {
        const Lure *lure = &reference->lures[i];
        if (lure->faction == troop->faction &&
            lure->column == ((troop->at.x >> 10) + reference->drift.x) >> 3 &&
            lure->row == ((troop->at.y >> 10) + reference->drift.y) >> 3) {
            way = way_to(troop, lure->at);
        }
    }
    Point step = step_along(way.x, way.y);
    troop->at = (Point){troop->at.x + step.x, troop->at.y + step.y};
}

/* A route to a star leads to where it was at the start of the bar. */
static void take_bearing(const Reference *reference, PlainTroop *troop) {
    const Sim *state = &reference->state;
    Orbit orbit = troop->star == NO_STAR ? (Orbit){0} : state->stars[troop->star].orbit;
    Point target = rounded(reference_orbit(orbit, troop->bound, state->tick / 96 * 96));
    Point patch = reference_patch(troop->at);
    if (!point_equals(troop->bearing.patch, patch) ||
        !point_equals(troop->bearing.target, target)) {
        troop->bearing = reference_bearing(reference->sky, patch, target);
    }
}

/* The troop flies as another would that was bound for its star's place now, or for its detour. */
static void fly_through_terrain(const Reference *reference, PlainTroop *troop) {
    const Sim *state = &reference->state;
    PlainTroop other = *troop;
    other.bound = troop->star == NO_STAR ? troop->bound : state->stars[troop->star].at;
    if (troop->duty == DUTY_GARRISON) {
        fly_openly(reference, &other);
        troop->at = other.at;
        return;
    }
    take_bearing(reference, troop);
    if (troop->bearing.detours) {
        other.bound = troop->bearing.detour;
        other.duty = DUTY_GATHER;
    }
    fly_openly(reference, &other);
    troop->at = reference_step(reference->sky, (Segment){troop->at, other.at}, rounded(other.bound),
                               troop->trait, troop->bearing.mouth, state->tick);
    troop->arrived = other.arrived;
}

void reference_fly(Reference *reference) {
    for (PlainTroop *troop = reference->troops; troop < reference->troops + reference->count;
         troop++) {
        (reference->sky ? fly_through_terrain : fly_openly)(reference, troop);
    }
    reference->lure_count = 0;
}
