/* The kernels, sixteen troops at a time. */
#include "sim/simd/kernels.h"

#ifdef __x86_64__
#define LANE_BYTES 32
#define KERNEL __attribute__((target("avx2,popcnt")))
#include "sim/simd/kernel_set.h"
#include "sim/simd/lanes_x86.h"
#endif

const Kernels *kernels_avx2(void) {
#ifdef KERNEL
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? &kernel_set : NULL;
#else
    return NULL;
#endif
}
