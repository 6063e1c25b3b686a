/* The kernels, thirty-two troops at a time. */
#include "sim/simd/kernels.h"

/* On Windows, gcc does not align the stack for vectors this wide. */
#if defined __x86_64__ && !defined _WIN32
#define LANE_BYTES 64
#define KERNEL __attribute__((target("avx512bw,avx512dq,avx512vbmi2,bmi2,popcnt")))
#include "sim/simd/lanes_x86.h"

#include "sim/simd/kernel_set.h"
#endif

/* The first processors with AVX-512 slow down for it. They are those without VBMI2. */
const Kernels *kernels_avx512(void) {
#ifdef KERNEL
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                   __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("bmi2")
               ? &kernel_set
               : NULL;
#else
    return NULL;
#endif
}
