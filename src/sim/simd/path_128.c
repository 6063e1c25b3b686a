/* The kernels, eight troops at a time. */
#include "sim/simd/kernels.h"

#define LANE_BYTES 16

#if defined __x86_64__
#define KERNEL __attribute__((target("sse4.1,popcnt")))
#define SUPPORTED (__builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt"))
#include "sim/simd/lanes_x86.h"
#elif defined __aarch64__
#define KERNEL
#define SUPPORTED true
#include "sim/simd/lanes_neon.h"
#elif defined __wasm_simd128__
#define KERNEL
#define SUPPORTED true
#include "sim/simd/lanes_wasm.h"
#endif

#ifdef KERNEL
#include "sim/simd/kernel_set.h"
#endif

const Kernels *kernels_128(void) {
#ifdef KERNEL
    return SUPPORTED ? &kernel_set : NULL;
#else
    return NULL;
#endif
}
