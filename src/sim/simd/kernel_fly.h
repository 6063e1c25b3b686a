/* One tick of flight outside a garrison. It takes a few short loops, which overlap in the processor
 * far better than one long chain. */
#pragma once

#include "sim/simd/troop_lanes.h"

/* A vector of troops between two parts of their flight. */
typedef struct FlyingTroops {
    Pairs way; /* first to the goal, then to the berth */
    Lanes radius, angle;
} FlyingTroops;

HELPER Lanes is_odd(Lanes lanes) {
    return (Lanes)((lanes & 1) == 1);
}

HELPER Pairs goal_quarters(Pairs goal) {
    return (Pairs){shifted_down(goal.x, 1), shifted_down(goal.y, 1)};
}

/* What a long way adds to a berth's radius: up to an eighth of the way. */
HELPER Lanes fan(Lanes reach, Pairs sides) {
    Lanes length = mean(sides.x + sides.y, most(sides.x, sides.y));
    return scaled(reach << 6, least(excess(length, all_lanes(FAN_FROM)), all_lanes(FAN_MOST)));
}

HELPER Lanes side_squared(Lanes side) {
    return square_high(least(side, all_lanes(NEAR_CLAMP)) << 6);
}

/* Finds the way to the goal and the berth's radius and angle. With `lands`, some may be near enough
 * to their star for the cloud to narrow, and those that have arrived are chosen. */
HELPER int32_t find_berths(const Block *block, const Guidance *guidance, FlyingTroops *flying,
                           const Goal *detours, bool lands) {
    Point to = in_quarters(goal_point(guidance->goal));
    const Pairs straight = {all_lanes(to.x), all_lanes(to.y)};
    const Lanes clock = all_lanes(guidance->clock);
    const Lanes limit =
        all_lanes((goal_duty(guidance->goal) == DUTY_SPEND ? SPEND_SQUARED : JOIN_SQUARED) + 1);
    int32_t arrived = 0;
    for (int32_t i = 0; i < block->count; i += LANES, flying++) {
        Pairs goal = straight;
        Lanes diverted = {0};
        if (detours) {
            Pairs detour = load_halves(detours + i);
            diverted = is_odd(detour.x);
            goal = choose_pairs(diverted, goal_quarters(detour), straight);
        }
        /* The berth comes from the trait scattered, or else a ring that left a star would fly on as
         * a ring. */
        Pairs trait = load_columns(block, COLUMN_TRAIT_LOW, i);
        Lanes phase = trait.y * SCATTER, reach = byte_sum(trait.x * SCATTER);
        Pairs here = load_columns(block, COLUMN_X, i);
        Pairs way = {goal.x - here.x, goal.y - here.y};
        Pairs sides = {absolute(way.x), absolute(way.y)};
        Lanes radius = reach * 3;
        if (lands) {
            Lanes near = (side_squared(sides.x) + side_squared(sides.y)) | diverted >> 1;
            radius = scaled(radius, least(near, all_lanes(FUNNEL_SQUARED)) << 2);
            uint32_t bits = bits_above(limit, near) & first_bits(block->count - i);
            put_chosen_bits(block, i, bits);
            arrived += __builtin_popcount(bits);
        }
        *flying = (FlyingTroops){way, radius + fan(reach, sides),
                                 phase + berth_rate(reach, phase) * clock};
    }
    return arrived;
}

HELPER Lanes kept_inside(Lanes way, Lanes here) {
    return least(most(here + way, all_lanes(-TARGET_EDGE)), all_lanes(TARGET_EDGE)) - here;
}

HELPER void find_ways(const Block *block, const Block *ahead, FlyingTroops *flying,
                      const Lures *lures, bool at_edge) {
    for (int32_t i = 0; i < block->count; i += LANES, flying++) {
        Pairs here = load_columns(block, COLUMN_X, i);
        Pairs offset = berth(flying->radius, flying->angle);
        Pairs way = {flying->way.x + offset.x, flying->way.y + offset.y};
        if (at_edge) {
            way = (Pairs){kept_inside(way.x, here.x), kept_inside(way.y, here.y)};
        }
        if (lures) {
            Pairs lure = {load(lures->x + i), load(lures->y + i)}, to = goal_quarters(lure);
            way = choose_pairs(is_odd(lure.x), (Pairs){to.x - here.x, to.y - here.y}, way);
        }
        flying->way = stretched(way);
        fetch_ahead(ahead, COLUMN_X, 2, i);
        if (lures) {
            fetch_ahead(ahead, COLUMN_CONTEST, 1, i);
        }
    }
}

HELPER Pairs take_step(const Block *block, int32_t i, const FlyingTroops *flying) {
    Pairs step = step_along(flying->way, flying->radius), rest = load_rests(block, i);
    store_steps(block, i, step);
    return store_places(block, i, load_columns(block, COLUMN_X, i),
                        (Pairs){rest.x + step.x, rest.y + step.y});
}

KERNEL static void fly(Block *flown, const Guidance *guidance) {
    enum { WIDEST_BERTH = 512 }; /* in quarter units, fan and all */
    const Block block = *flown, ahead = *guidance->ahead;
    const Point goal = goal_point(guidance->goal);
    FlyingTroops batch[BLOCK_TROOPS / LANES];
    /* Farther off than this, the funnel leaves a radius as it is. */
    bool lands = goal_duty(guidance->goal) != DUTY_GATHER &&
                 bounds_meet(block.bounds, bounds_around(goal, 91 * UNIT));
    flown->chosen = guidance->detours
                        ? find_berths(&block, guidance, batch, guidance->detours, lands)
                    : lands ? find_berths(&block, guidance, batch, NULL, true)
                            : find_berths(&block, guidance, batch, NULL, false);
    find_ways(&block, &ahead, batch, guidance->lures,
              guidance->detours ||
                  max_i32(abs(goal.x), abs(goal.y)) >> QUARTER_SHIFT > TARGET_EDGE - WIDEST_BERTH);
    FlyingTroops *flying = batch;
    for (int32_t i = 0; i < block.count; i += LANES, flying++) {
        flying->radius = inverse_length(flying->way);
        fetch_ahead(&ahead, COLUMN_TRAIT_LOW, 2, i);
    }
    Extent extent = no_extent();
    int32_t i = 0;
    for (flying = batch; i + LANES <= block.count; i += LANES, flying++) {
        extent = extended(extent, take_step(&block, i, flying));
        fetch_ahead(&ahead, COLUMN_REST, 1, i);
        fetch_ahead(&ahead, COLUMN_STEP, 1, i);
    }
    if (i < block.count) {
        extent = extended_where(mask_of(first_bits(block.count - i)), extent,
                                take_step(&block, i, flying));
    }
    flown->bounds = extent_bounds(extent);
}
