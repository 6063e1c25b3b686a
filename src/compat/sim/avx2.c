#include "compat/sim/avx2.h"

#ifdef __x86_64__

#define BITS_BELOW(m, i) __builtin_popcount((m) & ((1 << (i)) - 1))
#define LANE(m, i) ((uint64_t)((m) >> (i)&1) * (i) << 8 * BITS_BELOW(m, i))
#define LANES(m)                                                                                   \
    (LANE(m, 1) | LANE(m, 2) | LANE(m, 3) | LANE(m, 4) | LANE(m, 5) | LANE(m, 6) | LANE(m, 7))
#define LANES_4(m) LANES(m), LANES((m) + 1), LANES((m) + 2), LANES((m) + 3)
#define LANES_16(m) LANES_4(m), LANES_4((m) + 4), LANES_4((m) + 8), LANES_4((m) + 12)
#define LANES_64(m) LANES_16(m), LANES_16((m) + 16), LANES_16((m) + 32), LANES_16((m) + 48)
const uint64_t avx2_set_lanes[256] = {LANES_64(0), LANES_64(64), LANES_64(128), LANES_64(192)};

const Kernels *kernels_vector(void) {
    static const Kernels kernels = {"avx2",    avx2_close_gaps, avx2_fly,    avx2_mark,
                                    avx2_pick, avx2_retarget,   avx2_gather, avx2_occupied};
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? &kernels : NULL;
}

#else

const Kernels *kernels_vector(void) {
    return NULL;
}

#endif
