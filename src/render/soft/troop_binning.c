#include "render/soft/troop_binning.h"

static PixelBox place_portable(const TroopBins *placing, const TroopSpan *span, int32_t first,
                               const TroopSpan *next) {
    (void)next;
    PixelBox seen = placing->seen;
    PixelBox covered = {seen.right, seen.bottom, seen.left, seen.top};
    int32_t end = min_i32(first + PLACING_BATCH, span->count);
    for (int32_t i = first; i < end; i++) {
        Vec at = projection_of_troop(&placing->projection, span, i);
        int32_t column = (int32_t)at.x;
        int32_t row = (int32_t)at.y;
        if (at.x >= (float)seen.left && column < seen.right && at.y >= (float)seen.top &&
            row < seen.bottom && span->goal[i] != GOAL_FALLEN) {
            placing->counts[row * placing->stride + column]++;
            covered =
                (PixelBox){min_i32(covered.left, column), min_i32(covered.top, row),
                           max_i32(covered.right, column + 1), max_i32(covered.bottom, row + 1)};
        }
    }
    return covered;
}

Binner *binner_portable(void) {
    return place_portable;
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 static inline __attribute__((target("avx2")))

enum { WIDE = 8, LAG = 3 * WIDE };

AVX2 __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

/* The least of eight lanes, in each of their two 16-bit halves. */
AVX2 uint32_t least_halves(__m256i lanes) {
    __m128i least =
        _mm_min_epu16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    least = _mm_min_epu16(least, _mm_srli_si128(least, 8));
    return (uint32_t)_mm_cvtsi128_si32(_mm_min_epu16(least, _mm_srli_si128(least, 4)));
}

/* Eight troops' grains, with the column in the low half of each lane and the row in the high. */
AVX2 __m256i grains_of(const Projection *projection, const TroopSpan *span, int32_t i) {
    __m256 scale = _mm256_set1_ps(projection->scale);
    __m256 back = _mm256_set1_ps(projection->back);
    __m256i steps = _mm256_cvtepi16_epi32(_mm_loadu_si128((const void *)(span->step + i)));
    __m256 step_x = _mm256_cvtepi32_ps(_mm256_srai_epi32(_mm256_slli_epi32(steps, 24), 24));
    __m256 step_y = _mm256_cvtepi32_ps(_mm256_srai_epi32(steps, 8));
    __m256 x = _mm256_cvtepi32_ps(load(span->x + i)) * scale + projection->origin.x - step_x * back;
    __m256 y = projection->origin.y - _mm256_cvtepi32_ps(load(span->y + i)) * scale + step_y * back;
    if (projection->scatter > 0) {
        __m256i bits =
            _mm256_mullo_epi32(load(span->trait + i), _mm256_set1_epi32((int)PLACING_STIR));
        x += _mm256_cvtepi32_ps(_mm256_srai_epi32(bits, 24)) * projection->scatter;
        y += _mm256_cvtepi32_ps(_mm256_srai_epi32(_mm256_slli_epi32(bits, 8), 24)) *
             projection->scatter;
    }
    __m256i both = _mm256_packs_epi32(_mm256_cvttps_epi32(_mm256_floor_ps(x)),
                                      _mm256_cvttps_epi32(_mm256_floor_ps(y)));
    return _mm256_unpacklo_epi16(both, _mm256_srli_si256(both, 8));
}

AVX2 void count_eight(uint16_t *counts, const uint32_t *places) {
#pragma GCC unroll 8
    for (int i = 0; i < WIDE; i++) {
        counts[places[i]]++;
    }
}

AVX2 void fetch(const TroopSpan *span, int32_t i) {
    __builtin_prefetch(span->x + i);
    __builtin_prefetch(span->y + i);
    __builtin_prefetch(span->goal + i);
    __builtin_prefetch(span->step + i);
}

/* Placing is arithmetic and counting is memory, so the processor can do both at once if the
 * counting runs a few troops behind. */
AVX2 PixelBox place_avx2(const TroopBins *placing, const TroopSpan *troops, int32_t first,
                         const TroopSpan *next) {
    const TroopSpan span = *troops;
    const int32_t count = min_i32(PLACING_BATCH, span.count - first);
    const bool more = first + count < span.count;
    const TroopSpan ahead = more ? span : *next;
    const int32_t ahead_first = more ? first + count : 0;
    const Projection projection = placing->projection;
    const PixelBox seen = placing->seen;
    const __m256i least_seen = _mm256_set1_epi32(seen.left | seen.top << 16);
    const __m256i most_seen = _mm256_set1_epi32((seen.right - 1) | (seen.bottom - 1) << 16);
    const __m256i weights = _mm256_set1_epi32(1 | placing->stride << 16);
    const __m256i nowhere = _mm256_add_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
                                             _mm256_set1_epi32(placing->unseen));
    uint16_t *counts = placing->counts;
    __m256i least = most_seen;
    __m256i most = least_seen;
    _Alignas(32) uint32_t places[PLACING_BATCH];
    int32_t i = 0;
    for (; i < count; i += WIDE) {
        fetch(&ahead, ahead_first + i);
        __m256i grains = grains_of(&projection, &span, first + i);
        __m256i kept = _mm256_min_epi16(_mm256_max_epi16(grains, least_seen), most_seen);
        __m256i fallen = _mm256_cmpeq_epi32(load(span.goal + first + i),
                                            _mm256_set1_epi32((int32_t)GOAL_FALLEN));
        __m256i shown = _mm256_andnot_si256(fallen, _mm256_cmpeq_epi32(grains, kept));
        _mm256_store_si256((void *)(places + i),
                           _mm256_blendv_epi8(nowhere, _mm256_madd_epi16(kept, weights), shown));
        least = _mm256_min_epi16(least, kept);
        most = _mm256_max_epi16(most, kept);
        if (i >= LAG) {
            count_eight(counts, places + i - LAG);
        }
    }
    for (i = max_i32(i - LAG, 0); i < count; i++) {
        counts[places[i]]++;
    }
    uint32_t from = least_halves(least);
    uint32_t to = ~least_halves(~most);
    return (PixelBox){(int)(from & 0xFFFF), (int)(from >> 16), (int)(to & 0xFFFF) + 1,
                      (int)(to >> 16) + 1};
}

Binner *binner_vector(void) {
    return __builtin_cpu_supports("avx2") ? place_avx2 : NULL;
}
#else
Binner *binner_vector(void) {
    return NULL;
}
#endif
