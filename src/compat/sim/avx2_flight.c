/* Flight, sixteen troops at a time. flight.h is the readable form of this. */
#include "compat/sim/avx2.h"

#ifdef __x86_64__
#include "sim/flight.h"

HELPER Vector sine(Vector turn) {
    Vector parabola =
        _mm256_mulhrs_epi16(turn, _mm256_sub_epi16(all16(32767), _mm256_abs_epi16(turn)));
    Vector bend = _mm256_add_epi16(all16(12288), _mm256_srli_epi16(_mm256_abs_epi16(parabola), 1));
    return _mm256_mulhrs_epi16(parabola, bend);
}

HELPER Vector side_squared(Vector side) {
    side = _mm256_slli_epi16(_mm256_min_epu16(side, all16(NEAR_CLAMP)), 6);
    return _mm256_mulhi_epi16(side, side);
}

/* Looks up the low byte of each lane, 0 to 15, in a table whose first entry is 0. */
HELPER Vector look_up(__m128i table, Vector index) {
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), index);
}

HELPER Pairs stretched(Pairs way) {
    Vector size = _mm256_abs_epi16(way.x) | _mm256_abs_epi16(way.y);
    /* Each table holds 256 minus the stretch that its four bits of the size allow. */
    __m128i high = _mm_setr_epi8(0, -8, -4, -4, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1);
    __m128i low = _mm_setr_epi8(0, -128, -64, -64, -32, -32, -32, -32, -16, -16, -16, -16, -16, -16,
                                -16, -16);
    Vector cut = _mm256_max_epi16(look_up(high, _mm256_srli_epi16(size, 11)),
                                  look_up(low, _mm256_srli_epi16(size, 7) & all16(15)));
    Vector stretch = _mm256_sub_epi16(all16(256), cut);
    return (Pairs){_mm256_mullo_epi16(way.x, stretch), _mm256_mullo_epi16(way.y, stretch)};
}

HELPER Vector refined(Vector inverse, Vector norm) {
    Vector product = _mm256_mulhrs_epi16(_mm256_mulhrs_epi16(inverse, inverse), norm);
    Vector shortfall = _mm256_slli_epi16(_mm256_sub_epi16(all16(1024), product), 4);
    return _mm256_add_epi16(inverse, _mm256_mulhrs_epi16(inverse, shortfall));
}

HELPER Pairs unit_step(Pairs way) {
    static const uint8_t guesses[16] = {INVERSE_ROOT_GUESSES};
    Vector norm =
        _mm256_add_epi16(_mm256_mulhi_epi16(way.x, way.x), _mm256_mulhi_epi16(way.y, way.y));
    norm = _mm256_max_epi16(norm, all16(SLOWEST_NORM));
    Vector guess = look_up(_mm_loadu_si128((const void *)guesses), _mm256_srli_epi16(norm, 11));
    Vector inverse = refined(refined(_mm256_slli_epi16(guess, 6), norm), norm);
    inverse = _mm256_mulhrs_epi16(inverse, all16(1024));
    return (Pairs){_mm256_mulhrs_epi16(way.x, inverse), _mm256_mulhrs_epi16(way.y, inverse)};
}

HELPER Vector low_bit_mask(Vector lanes) {
    return _mm256_srai_epi16(_mm256_slli_epi16(lanes, 15), 15);
}

/* Sixteen troops between two steps of their flight. */
typedef struct Flight {
    Pairs here, aim;
    Vector radius, angle;
} Flight;

HELPER void pick_arrivals(Block *block, int32_t i, Vector arrived) {
    if (_mm256_movemask_epi8(arrived)) {
        unsigned first = lane_bits(_mm256_slli_epi32(arrived, 16)) & real_lanes(block->count - i);
        unsigned second = lane_bits(arrived) & real_lanes(block->count - i - 8);
        block->picked = append(block->troops->picked, block->picked, i, first);
        block->picked = append(block->troops->picked, block->picked, i + 8, second);
    }
}

HELPER Vector fan(Vector reach, Pairs sides) {
    Vector length =
        _mm256_avg_epu16(_mm256_add_epi16(sides.x, sides.y), _mm256_max_epi16(sides.x, sides.y));
    length = _mm256_min_epu16(_mm256_subs_epu16(length, all16(FAN_FROM)), all16(FAN_MOST));
    return _mm256_mulhrs_epi16(_mm256_slli_epi16(reach, 6), length);
}

/* Finds the goal, and the radius and angle of the berth. Picks the troops that have arrived. */
HELPER void find_berth(Flight *flight, Block *block, int32_t i, Vector clock) {
    const Columns *troops = block->troops;
    Pairs goal = split(load(troops->goal + i), load(troops->goal + i + 8));
    Pairs trait = split(load(troops->trait + i), load(troops->trait + i + 8));
    Pairs here = {load_quarters(troops->x + i), load_quarters(troops->y + i)};
    Pairs aim = {_mm256_srai_epi16(goal.x, 1), _mm256_srai_epi16(goal.y, 1)};
    Vector flying = low_bit_mask(goal.x | goal.y);
    bool any_flying = _mm256_movemask_epi8(flying);
    if (any_flying) {
        trait = (Pairs){
            _mm256_blendv_epi8(trait.x, _mm256_mullo_epi16(trait.y, all16(SCATTER)), flying),
            _mm256_blendv_epi8(trait.y, _mm256_mullo_epi16(trait.x, all16(SCATTER)), flying)};
    }
    Vector reach = _mm256_maddubs_epi16(trait.y, all16(0x0101));
    Vector radius = _mm256_maddubs_epi16(trait.y, all16(0x0303));
    if (any_flying) {
        Pairs sides = {_mm256_abs_epi16(_mm256_sub_epi16(aim.x, here.x)),
                       _mm256_abs_epi16(_mm256_sub_epi16(aim.y, here.y))};
        Vector bound = low_bit_mask(goal.y);
        if (_mm256_movemask_epi8(bound)) {
            Vector near = _mm256_add_epi16(side_squared(sides.x), side_squared(sides.y));
            Vector funnel = _mm256_slli_epi16(_mm256_min_epi16(near, all16(FUNNEL_SQUARED)), 2);
            radius = _mm256_blendv_epi8(radius, _mm256_mulhrs_epi16(radius, funnel), bound);
            Vector limit =
                _mm256_blendv_epi8(all16(JOIN_SQUARED), all16(SPEND_SQUARED), low_bit_mask(goal.x));
            pick_arrivals(block, i, _mm256_andnot_si256(_mm256_cmpgt_epi16(near, limit), bound));
        }
        radius = _mm256_add_epi16(radius, fan(reach, sides));
    }
    Vector rate = _mm256_sub_epi16(all16(FASTEST_ORBIT), _mm256_srli_epi16(reach, 3));
    rate = _mm256_add_epi16(rate, trait.x & all16(15));
    *flight = (Flight){here, aim,
                       _mm256_add_epi16(radius, _mm256_andnot_si256(flying, all16(RING_INNER))),
                       _mm256_add_epi16(trait.x, _mm256_mullo_epi16(rate, clock))};
}

HELPER Vector toward_berth(Vector goal, Vector radius, Vector angle) {
    Vector aim = _mm256_add_epi16(goal, _mm256_mulhrs_epi16(radius, sine(angle)));
    return _mm256_min_epi16(_mm256_max_epi16(aim, all16(-AIM_EDGE)), all16(AIM_EDGE));
}

HELPER void follow_lures(Flight *flight, const Goal *goals, const Goal *lures, Point drift) {
    Pairs goal = split(load(goals), load(goals + 8));
    Vector flying = low_bit_mask(goal.x | goal.y);
    if (!_mm256_movemask_epi8(flying)) {
        return;
    }
    Vector tiles = tiles_at(on_grid(flight->here, drift));
    Pairs lure = split(_mm256_i32gather_epi32((const int *)lures, tiles & all32(0xFFFF), 4),
                       _mm256_i32gather_epi32((const int *)lures, _mm256_srli_epi32(tiles, 16), 4));
    Vector veers = low_bit_mask(lure.x) & flying;
    flight->aim.x = _mm256_blendv_epi8(flight->aim.x, _mm256_srai_epi16(lure.x, 1), veers);
    flight->aim.y = _mm256_blendv_epi8(flight->aim.y, _mm256_srai_epi16(lure.y, 1), veers);
}

HELPER void advance(int32_t *positions, Vector steps) {
    store(positions, _mm256_add_epi32(load(positions), _mm256_madd_epi16(steps, all32(1))));
    store(positions + 8, _mm256_add_epi32(load(positions + 8), _mm256_srai_epi32(steps, 16)));
}

/* Short loops, one after another, overlap in the processor far better than one long chain. */
KERNEL void avx2_fly(Block *block, uint16_t clock, const Goal *lures, Point drift) {
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    Flight flights[BLOCK_TROOPS / 16];
    int32_t vectors = (block->count + 15) / 16;
    block->picked = 0;
    for (int32_t v = 0; v < vectors; v++) {
        find_berth(&flights[v], block, v * 16, all16(clock));
    }
    for (int32_t v = 0; v < vectors; v++) {
        Flight *flight = &flights[v];
        flight->aim.x = toward_berth(flight->aim.x, flight->radius,
                                     _mm256_add_epi16(flight->angle, all16(0x4000)));
        flight->aim.y = toward_berth(flight->aim.y, flight->radius, flight->angle);
        __builtin_prefetch(ahead->goal + v * 16);
        __builtin_prefetch(ahead->trait + v * 16);
    }
    for (int32_t v = 0; block->contested && v < vectors; v++) {
        follow_lures(&flights[v], troops->goal + v * 16, lures, drift);
    }
    for (Flight *flight = flights; flight < flights + vectors; flight++) {
        flight->aim = stretched((Pairs){_mm256_sub_epi16(flight->aim.x, flight->here.x),
                                        _mm256_sub_epi16(flight->aim.y, flight->here.y)});
    }
    for (int32_t v = 0; v < vectors; v++) {
        __builtin_prefetch(ahead->step + v * 16);
        Pairs step = unit_step(flights[v].aim);
        advance(troops->x + v * 16, step.x);
        advance(troops->y + v * 16, step.y);
        Vector bytes = _mm256_blendv_epi8(_mm256_srli_epi16(step.x, 2),
                                          _mm256_slli_epi16(step.y, 6), all16(0xFF00));
        store(troops->step + v * 16, in_troop_order(bytes));
    }
}

#endif
