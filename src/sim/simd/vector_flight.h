/* Flight, a vector of troops at a time. flight.h is the readable form of this. */
#pragma once

#include "sim/flight.h"
#include "sim/simd/vector_marks.h"

/* A block is flown in stretches that stay in the nearest cache, each in a few short loops, which
 * overlap in the processor far better than one long chain. */
enum { STRETCH = 320 };

/* A vector of troops between two steps of their flight. */
typedef struct FlyingTroops {
    Pairs here, target;
    Lanes radius, angle;
} FlyingTroops;

HELPER Lanes halved(Lanes lanes) {
    return (Lanes)((SignedLanes)lanes >> 1);
}

HELPER Lanes is_odd(Lanes lanes) {
    return (Lanes)((lanes & 1) == 1);
}

HELPER Lanes side_squared(Lanes side) {
    return square_high(least(side, all_lanes(NEAR_CLAMP)) << 6);
}

HELPER void pick_arrivals(Block *block, int32_t i, Lanes arrived) {
    unsigned bits = word_bits((Words)arrived << 16) | word_bits((Words)arrived) << WORDS;
    for (bits &= (1U << min_i32(block->count - i, LANES)) - 1; bits; bits &= bits - 1) {
        block->troops->picked[block->picked++] = (uint16_t)(i + __builtin_ctz(bits));
    }
}

HELPER Lanes fan(Lanes reach, Pairs sides) {
    Lanes length = mean(sides.x + sides.y, most(sides.x, sides.y));
    length = excess(length, all_lanes(FAN_FROM));
    return scaled(reach << 6, length - excess(length, all_lanes(FAN_MOST)));
}

/* Finds the goal, and the radius and angle of the berth. Picks the troops that have arrived. */
HELPER FlyingTroops find_berth(Block *block, const Columns *troops, const Goal *goals, int32_t i,
                               Lanes clock) {
    Pairs goal = load_halves(goals + i);
    Pairs trait = load_halves(troops->trait + i);
    Pairs here = {load_quarters(troops->x + i), load_quarters(troops->y + i)};
    Pairs target = {halved(goal.x), halved(goal.y)};
    Lanes flying = is_odd(goal.x | goal.y);
    Lanes reach;
    Lanes radius;
    if (any_lane(flying)) {
        trait = (Pairs){choose(flying, trait.y * SCATTER, trait.x),
                        choose(flying, trait.x * SCATTER, trait.y)};
        reach = byte_sum(trait.y);
        radius = reach * 3;
        Pairs sides = {absolute(target.x - here.x), absolute(target.y - here.y)};
        /* Farther off than this, the funnel leaves a radius as it is. */
        Lanes bound = is_odd(goal.y) & (Lanes)((SignedLanes)most(sides.x, sides.y) < NEAR_CLAMP);
        if (any_lane(bound)) {
            Lanes near = side_squared(sides.x) + side_squared(sides.y);
            Lanes funnel = least(near, all_lanes(FUNNEL_SQUARED)) << 2;
            Lanes limit =
                choose(is_odd(goal.x), all_lanes(SPEND_SQUARED + 1), all_lanes(JOIN_SQUARED + 1));
            Lanes arrived = bound & (Lanes)((SignedLanes)near < (SignedLanes)limit);
            if (any_lane(arrived)) {
                pick_arrivals(block, i, arrived);
            }
            radius = choose(bound, scaled(radius, funnel), radius);
        }
        radius += fan(reach, sides) + (~flying & RING_INNER);
    } else {
        reach = byte_sum(trait.y);
        radius = reach * 3 + RING_INNER;
    }
    Lanes rate = FASTEST_ORBIT - (reach >> 3) + (trait.x & 15);
    return (FlyingTroops){here, target, radius, trait.x + rate * clock};
}

HELPER Lanes toward_berth(Lanes goal, Lanes radius, Lanes angle) {
    Lanes parabola = scaled(angle, 32767 - absolute(angle));
    Lanes sine = scaled(parabola, 12288 + (absolute(parabola) >> 1));
    return least(most(goal + scaled(radius, sine), all_lanes(-TARGET_EDGE)),
                 all_lanes(TARGET_EDGE));
}

HELPER Pairs stretched(Pairs way) {
    /* Each table holds 256 minus the stretch that its four bits of the size allow. */
    static const uint8_t high[16] = {0,   248, 252, 252, 254, 254, 254, 254,
                                     255, 255, 255, 255, 255, 255, 255, 255};
    static const uint8_t low[16] = {0,   128, 192, 192, 224, 224, 224, 224,
                                    240, 240, 240, 240, 240, 240, 240, 240};
    Lanes size = absolute(way.x) | absolute(way.y);
    Lanes stretch = 256 - most(look_up(high, size >> 11), look_up(low, size >> 7 & 15));
    return (Pairs){way.x * stretch, way.y * stretch};
}

HELPER Pairs find_way(const FlyingTroops *flying, const Goal *goals, const Goal *lures, int32_t i) {
    Pairs target = {toward_berth(flying->target.x, flying->radius, flying->angle + 0x4000),
                    toward_berth(flying->target.y, flying->radius, flying->angle)};
    if (lures) {
        Pairs lure = load_halves(lures + i);
        Pairs goal = load_halves(goals + i);
        Lanes veers = is_odd(lure.x & (goal.x | goal.y));
        target = (Pairs){choose(veers, halved(lure.x), target.x),
                         choose(veers, halved(lure.y), target.y)};
    }
    return stretched((Pairs){target.x - flying->here.x, target.y - flying->here.y});
}

HELPER Lanes refined(Lanes inverse, Lanes norm) {
    return inverse + scaled(inverse, (1024 - scaled(scaled(inverse, inverse), norm)) << 4);
}

HELPER Lanes inverse_length(Pairs way) {
    static const uint8_t guesses[16] = {INVERSE_ROOT_GUESSES};
    Lanes norm = most(square_high(way.x) + square_high(way.y), all_lanes(SLOWEST_NORM));
    return scaled(refined(refined(look_up(guesses, norm >> 11) << 6, norm), norm), all_lanes(1024));
}

HELPER void advance(int32_t *positions, Lanes steps) {
    store(positions, load(positions) + (Words)((SignedWords)((Words)steps << 16) >> 16));
    store(positions + WORDS, load(positions + WORDS) + (Words)((SignedWords)steps >> 16));
}

HELPER void take_step(Columns *troops, int32_t i, Pairs way, Lanes inverse) {
    Pairs step = {scaled(way.x, inverse), scaled(way.y, inverse)};
    advance(troops->x + i, step.x);
    advance(troops->y + i, step.y);
    store(troops->step + i, (Words)unweave((step.x >> 2 & 0xFF) | (step.y << 6 & 0xFF00)));
}

KERNEL static void fly(Block *block, const Guidance *guidance) {
    Columns *troops = block->troops;
    const Columns *next = block->ahead;
    const Goal *goals = guidance->goals;
    const Goal *lures = guidance->lures;
    const Marking *marking = guidance->marking;
    uint8_t *tiles = marking ? marking->tiles : NULL;
    Lanes clock = all_lanes(guidance->clock);
    Marker marker = marker_start(marking ? marking->drift : (Point){0, 0});
    int32_t standin = marking ? standin_tile(block, marking->drift) : 0;
    int32_t count = block->count;
    int32_t marked = 0;
    FlyingTroops batch[STRETCH / LANES];
    block->picked = 0;
    for (int32_t first = 0; first < count; first += STRETCH) {
        int32_t end = min_i32(first + STRETCH, count);
        FlyingTroops *flying = batch;
        for (int32_t i = first; i < end; i += LANES) {
            *flying++ = find_berth(block, troops, goals, i, clock);
        }
        flying = batch;
        for (int32_t i = first; i < end; i += LANES, flying++) {
            flying->target = find_way(flying, goals, lures, i);
            __builtin_prefetch(next->goal + i);
            __builtin_prefetch(next->trait + i);
            /* The last stretch's marks take stores that the arithmetic leaves idle. */
            if (tiles && first > 0) {
                mark_lanes(tiles, troops->address + marked);
                marked += LANES;
            }
        }
        flying = batch;
        for (int32_t i = first; i < end; i += LANES, flying++) {
            flying->radius = inverse_length(flying->target);
            __builtin_prefetch(next->x + i);
            __builtin_prefetch(next->y + i);
        }
        flying = batch;
        for (int32_t i = first; i < end; i += LANES, flying++) {
            take_step(troops, i, flying->target, flying->radius);
            __builtin_prefetch(next->step + i);
            __builtin_prefetch(next->address + i);
        }
        if (marking) {
            find_addresses(&marker, block, first, end, standin);
        }
    }
    for (; tiles && marked < count; marked += LANES) {
        mark_lanes(tiles, troops->address + marked);
    }
    if (marking) {
        block->box = marker_box(&marker);
    }
}
