/* Several ticks of a garrison's flight, with its places in 16 bits from the hub of its berths.
 *
 * Within 16 units of its berth, a troop's step in 256ths is exactly four times its way in quarters.
 * No berth moves over two quarters a tick along an axis, so a troop that is once SETTLED near it on
 * both stays in that range for good, and needs no square root. */
#pragma once

#include "sim/simd/troop_lanes.h"

typedef struct CirclingTroops {
    Pairs at;
    Lanes radius, angle, rate;
} CirclingTroops;

HELPER CirclingTroops load_circling(const Block *block, const Vigil *vigil, int32_t i) {
    Pairs here = load_columns(block, COLUMN_X, i), rest = load_rests(block, i);
    Pairs trait = load_columns(block, COLUMN_TRAIT_LOW, i);
    Lanes reach = byte_sum(trait.y), rate = berth_rate(reach, trait.x);
    return (CirclingTroops){{(here.x - all_lanes(vigil->from.x)) << QUARTER_SHIFT | rest.x,
                             (here.y - all_lanes(vigil->from.y)) << QUARTER_SHIFT | rest.y},
                            reach * 3 + RING_INNER,
                            trait.x + rate * vigil->clock,
                            vigil->clockwise ? -rate : rate};
}

HELPER void store_circling(const Block *block, const Vigil *vigil, int32_t i, Pairs at,
                           Pairs step) {
    store_places(block, i, (Pairs){all_lanes(vigil->to.x), all_lanes(vigil->to.y)}, at);
    store_steps(block, i, step);
}

/* Begins a tick, and gives the way to the berth. */
HELPER Pairs turn_berths(CirclingTroops *troops, const Point *nudges, int32_t tick) {
    if (nudges) {
        troops->at = (Pairs){troops->at.x + all_lanes(nudges[tick].x),
                             troops->at.y + all_lanes(nudges[tick].y)};
    }
    Pairs target = berth(troops->radius, troops->angle);
    troops->angle += troops->rate;
    return (Pairs){target.x - shifted_down(troops->at.x, QUARTER_SHIFT),
                   target.y - shifted_down(troops->at.y, QUARTER_SHIFT)};
}

HELPER Pairs advance(CirclingTroops *troops, Pairs step) {
    troops->at = (Pairs){troops->at.x + step.x, troops->at.y + step.y};
    return step;
}

HELPER Pairs ease(CirclingTroops *troops, Pairs way) {
    return advance(troops, (Pairs){way.x << 2, way.y << 2});
}

/* Vectors with a troop that is not settled, halfway through their first tick. One's ticks cannot
 * overlap in the processor, so they wait until there are enough to take side by side. */
enum { ENOUGH_STRAGGLERS = 8, MOST_STRAGGLERS = BLOCK_TROOPS / LANES + ENOUGH_STRAGGLERS };

typedef struct Stragglers {
    CirclingTroops troops[MOST_STRAGGLERS];
    Pairs ways[MOST_STRAGGLERS];
    const Vigil *vigils[MOST_STRAGGLERS];
    int32_t firsts[MOST_STRAGGLERS];
    int32_t count;
} Stragglers;

HELPER void circle_settled(const Vigil *given, bool orbits, Stragglers *stragglers) {
    const Block block = *given->block, ahead = *given->ahead;
    const Vigil vigil = {.ticks = given->ticks,
                         .clock = given->clock,
                         .clockwise = given->clockwise,
                         .from = given->from,
                         .to = given->to};
    const Point *nudges = orbits ? given->nudges : NULL;
    for (int32_t i = 0; i < block.count; i += LANES) {
        fetch_ahead(&ahead, COLUMN_X, COLUMN_AGE_LOW, i);
        CirclingTroops troops = load_circling(&block, &vigil, i);
        Pairs way = turn_berths(&troops, nudges, 0);
        if (bits_above(most(absolute(way.x), absolute(way.y)), all_lanes(SETTLED)) &
            first_bits(block.count - i)) {
            stragglers->troops[stragglers->count] = troops;
            stragglers->ways[stragglers->count] = way;
            stragglers->vigils[stragglers->count] = given;
            stragglers->firsts[stragglers->count++] = i;
            continue;
        }
        Pairs step = ease(&troops, way);
        for (int32_t tick = 1; tick < vigil.ticks; tick++) {
            step = ease(&troops, turn_berths(&troops, nudges, tick));
        }
        store_circling(&block, &vigil, i, troops.at, step);
    }
}

/* They have the same number of ticks to fly. */
HELPER void circle_stragglers(Stragglers *stragglers) {
    const int32_t count = stragglers->count, ticks = stragglers->vigils[0]->ticks;
    Pairs *ways = stragglers->ways;
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int32_t n = 0; n < count; n++) {
            const Vigil *vigil = stragglers->vigils[n];
            ways[n] = stretched(tick ? turn_berths(&stragglers->troops[n],
                                                   vigil->orbits ? vigil->nudges : NULL, tick)
                                     : ways[n]);
        }
        for (int32_t n = 0; n < count; n++) {
            ways[n] = advance(&stragglers->troops[n], step_along(ways[n], inverse_length(ways[n])));
        }
    }
    for (int32_t n = 0; n < count; n++) {
        const Vigil *vigil = stragglers->vigils[n];
        store_circling(vigil->block, vigil, stragglers->firsts[n], stragglers->troops[n].at,
                       ways[n]);
    }
    stragglers->count = 0;
}

KERNEL static void circle(const Vigil *vigils, int32_t count) {
    Stragglers stragglers;
    stragglers.count = 0;
    for (const Vigil *vigil = vigils, *last = vigils + count - 1; vigil <= last; vigil++) {
        if (vigil->orbits) {
            circle_settled(vigil, true, &stragglers);
        } else {
            circle_settled(vigil, false, &stragglers);
        }
        if (stragglers.count >=
            (vigil < last && vigil[1].ticks == vigil->ticks ? ENOUGH_STRAGGLERS : 1)) {
            circle_stragglers(&stragglers);
        }
    }
}
