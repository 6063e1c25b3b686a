/* The kernels in AVX2. Loops run on past a block's count to a whole vector, and mask those lanes
 * out of every result. flight.h is the readable form of `fly`. */
#include "sim/kernels.h"

#include <stddef.h>

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#include "sim/flight.h"

#define KERNEL static __attribute__((target("avx2,popcnt")))
#define HELPER KERNEL inline __attribute__((always_inline))

typedef __m256i Vector;

/* Sixteen points in 16-bit lanes. Troops 0 to 7 have the even lanes and 8 to 15 the odd ones, which
 * is the cheapest way to and from two vectors of 32-bit words. */
typedef struct Pairs {
    Vector x, y;
} Pairs;

/* For each mask of eight bits, the numbers of its set bits, one to a byte. */
#define BITS_BELOW(m, i) __builtin_popcount((m) & ((1 << (i)) - 1))
#define LANE(m, i) ((uint64_t)((m) >> (i)&1) * (i) << 8 * BITS_BELOW(m, i))
#define LANES(m)                                                                                   \
    (LANE(m, 1) | LANE(m, 2) | LANE(m, 3) | LANE(m, 4) | LANE(m, 5) | LANE(m, 6) | LANE(m, 7))
#define LANES_4(m) LANES(m), LANES((m) + 1), LANES((m) + 2), LANES((m) + 3)
#define LANES_16(m) LANES_4(m), LANES_4((m) + 4), LANES_4((m) + 8), LANES_4((m) + 12)
#define LANES_64(m) LANES_16(m), LANES_16((m) + 16), LANES_16((m) + 32), LANES_16((m) + 48)
static const uint64_t set_lanes[256] = {LANES_64(0), LANES_64(64), LANES_64(128), LANES_64(192)};

HELPER Vector load(const void *from) {
    return _mm256_loadu_si256(from);
}

HELPER void store(void *to, Vector value) {
    _mm256_storeu_si256(to, value);
}

HELPER Vector all16(int value) {
    return _mm256_set1_epi16((short)value);
}

HELPER Vector all32(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

/* The top bit of each 32-bit lane. */
HELPER unsigned lane_bits(Vector words) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(words));
}

/* A bit for each of the next eight lanes that holds one of the `left` troops. */
HELPER unsigned real_lanes(int32_t left) {
    return left >= 8 ? 255 : left <= 0 ? 0 : (1U << left) - 1;
}

HELPER __m128i lanes_of(unsigned mask) {
    return _mm_cvtsi64_si128((long long)set_lanes[mask]);
}

/* Appends the troops `first` + lane for each lane in `mask`, and returns the new length. */
HELPER int32_t append(uint16_t *list, int32_t length, int32_t first, unsigned mask) {
    __m128i troops = _mm_add_epi16(_mm_cvtepu8_epi16(lanes_of(mask)), _mm_set1_epi16((short)first));
    _mm_storeu_si128((void *)(list + length), troops);
    return length + __builtin_popcount(mask);
}

KERNEL void close_gaps(Block *block) {
    Columns *troops = block->troops;
    int32_t count = block->count;
    int32_t i = 0;
    while (i < count &&
           !lane_bits(_mm256_cmpeq_epi32(load(troops->goal + i), all32(GOAL_FALLEN)))) {
        i += 8;
    }
    for (int32_t kept = i; i < count; i += 8) {
        Vector goal = load(troops->goal + i);

        unsigned alive = ~lane_bits(_mm256_cmpeq_epi32(goal, all32(GOAL_FALLEN))) & 255;
        Vector from = _mm256_cvtepu8_epi32(lanes_of(alive));
        store(troops->goal + kept, _mm256_permutevar8x32_epi32(goal, from));
        store(troops->x + kept, _mm256_permutevar8x32_epi32(load(troops->x + i), from));
        store(troops->y + kept, _mm256_permutevar8x32_epi32(load(troops->y + i), from));
        store(troops->trait + kept, _mm256_permutevar8x32_epi32(load(troops->trait + i), from));
        kept += __builtin_popcount(alive);
    }
    block->count -= block->fallen;
    block->fallen = 0;
}

/* The low and the high halves of sixteen words. */
HELPER Pairs split(Vector first, Vector second) {
    return (Pairs){_mm256_blend_epi16(first, _mm256_slli_epi32(second, 16), 0xAA),
                   _mm256_blend_epi16(_mm256_srli_epi32(first, 16), second, 0xAA)};
}

HELPER Vector load_quarters(const int32_t *from) {
    return _mm256_blend_epi16(_mm256_srli_epi32(load(from), QUARTER_SHIFT),
                              _mm256_slli_epi32(load(from + 8), 16 - QUARTER_SHIFT), 0xAA);
}

/* Drifted positions in quarter units, counted from the world's corner. */
HELPER Pairs on_grid(Pairs at, Point drift) {
    return (Pairs){_mm256_add_epi16(at.x, all16((WORLD_HALF + drift.x) >> QUARTER_SHIFT)),
                   _mm256_add_epi16(at.y, all16((WORLD_HALF + drift.y) >> QUARTER_SHIFT))};
}

HELPER Vector tiles_at(Pairs at) {
    return (_mm256_srli_epi16(at.x, 7) & all16(255)) |
           (_mm256_add_epi16(at.y, at.y) & all16(0xFF00));
}

/* From the lane order of Pairs to the order of the troops. */
HELPER Vector in_troop_order(Vector lanes) {
    Vector evens_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
    return _mm256_permute4x64_epi64(_mm256_shuffle_epi8(lanes, evens_first), 0xD8);
}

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
KERNEL void fly(Block *block, uint16_t clock, const Goal *lures, Point drift) {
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

/* The least low byte and the least high byte of sixteen lanes, as one lane. */
HELPER unsigned least_bytes(Vector lanes) {
    __m128i least = _mm_min_epu8(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    least = _mm_min_epu8(least, _mm_srli_si128(least, 8));
    least = _mm_min_epu8(least, _mm_srli_si128(least, 4));
    return (unsigned)_mm_cvtsi128_si32(_mm_min_epu8(least, _mm_srli_si128(least, 2)));
}

/* Four tiles to a load, and four loads before any store: the stores then never hold one up. */
HELPER void mark_tiles(const uint16_t *tiles, uint8_t *marks) {
    uint64_t words[4];
#pragma GCC unroll 4
    for (int word = 0; word < 4; word++) {
        memcpy(&words[word], tiles + 4 * word, sizeof *words);
    }
#pragma GCC unroll 16
    for (int lane = 0; lane < 16; lane++) {
        marks[(uint16_t)(words[lane / 4] >> lane % 4 * 16)] = 1;
    }
}

KERNEL void mark(Block *block, uint8_t *marks, Point drift) {
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    bool any_fallen = block->fallen > 0;
    /* The fallen, and the lanes past the last troop, mark a living troop's tile over again. */
    int32_t first = block_first_alive(block);
    Point standin = {troops->x[first], troops->y[first]};
    Vector standin_tile = all16(tile_at(drifted(standin, drift)));
    int32_t count = block->count;
    for (; count % 16; count++) {
        troops->x[count] = standin.x;
        troops->y[count] = standin.y;
    }
    Vector least = all16(0xFFFF);
    Vector most = all16(0);
    for (int32_t i = 0; i < count; i += 16) {
        Pairs at =
            on_grid((Pairs){load_quarters(troops->x + i), load_quarters(troops->y + i)}, drift);
        Vector tile = tiles_at(at);
        Vector spot =
            (_mm256_srli_epi16(at.x, 4) & all16(7)) | (_mm256_srli_epi16(at.y, 1) & all16(56));
        if (any_fallen) {
            Vector fallen =
                _mm256_cmpeq_epi16(split(load(troops->goal + i), load(troops->goal + i + 8)).x,
                                   all16(GOAL_FALLEN & 0xFFFF));
            tile = _mm256_blendv_epi8(tile, standin_tile, fallen);
            spot |= fallen;
        }
        least = _mm256_min_epu8(least, tile);
        most = _mm256_max_epu8(most, tile);
        store(troops->tile + i, in_troop_order(tile));
        spot = in_troop_order(spot);
        _mm_storeu_si128(
            (void *)(troops->spot + i),
            _mm_packs_epi16(_mm256_castsi256_si128(spot), _mm256_extracti128_si256(spot, 1)));
        __builtin_prefetch(ahead->x + i);
    }
    for (int32_t i = 0; i < count; i += 16) {
        mark_tiles(troops->tile + i, marks);
        __builtin_prefetch(ahead->y + i);
        __builtin_prefetch(ahead->tile + i);
        __builtin_prefetch(ahead->spot + i);
    }
    unsigned low = least_bytes(least);
    unsigned high = ~least_bytes(~most);
    block->box = (TileBox){(uint8_t)low, (uint8_t)(low >> 8), (uint8_t)high, (uint8_t)(high >> 8)};
}

KERNEL void pick(Block *block, const uint8_t *flags) {
    Columns *troops = block->troops;
    const Columns *ahead = block->ahead;
    int32_t count = block->count;
    int32_t picked = 0;
    for (int32_t i = 0; i < count; i += 16) {
        unsigned masks[2] = {0};
#pragma GCC unroll 16
        for (int lane = 15; lane >= 0; lane--) {
            masks[lane / 8] = masks[lane / 8] * 2 + flags[troops->tile[i + lane]];
        }
        picked = append(troops->picked, picked, i, masks[0]);
        picked = append(troops->picked, picked, i + 8, masks[1]);
        __builtin_prefetch(ahead->tile + i);
        __builtin_prefetch(ahead->spot + i);
    }
    while (picked > 0 && troops->picked[picked - 1] >= count) {
        picked--;
    }
    block->picked = picked;
}

KERNEL int32_t retarget(Block *block, Goal from, Goal to, int32_t limit) {
    Goal *goals = block->troops->goal;
    int32_t count = block->count;
    int32_t done = 0;
    int32_t i = 0;
    for (; i + 16 <= count && done + 16 <= limit; i += 16) {
        Vector first = _mm256_cmpeq_epi32(load(goals + i), all32(from));
        Vector second = _mm256_cmpeq_epi32(load(goals + i + 8), all32(from));
        if (lane_bits(first | second)) {
            store(goals + i, _mm256_blendv_epi8(load(goals + i), all32(to), first));
            store(goals + i + 8, _mm256_blendv_epi8(load(goals + i + 8), all32(to), second));
            done += __builtin_popcount(lane_bits(first) << 8 | lane_bits(second));
        }
    }
    for (; i < count && done < limit; i += 8) {
        unsigned found = lane_bits(_mm256_cmpeq_epi32(load(goals + i), all32(from)));
        for (found &= real_lanes(count - i); found && done < limit; found &= found - 1, done++) {
            goals[i + __builtin_ctz(found)] = to;
        }
    }
    return done;
}

KERNEL uint64_t occupied(const uint32_t *counts) {
    uint64_t empty = 0;
#pragma GCC unroll 8
    for (int spot = 0; spot < TILE_CELLS; spot += 8) {
        empty |= (uint64_t)lane_bits(_mm256_cmpeq_epi32(load(counts + spot), all32(0))) << spot;
    }
    return ~empty;
}

const Kernels *kernels_vector(void) {
    static const Kernels kernels = {"avx2", close_gaps, fly, mark, pick, retarget, occupied};
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? &kernels : NULL;
}

#else

const Kernels *kernels_vector(void) {
    return NULL;
}

#endif
