/* The kernels, one troop at a time. */
#include "sim/simd/kernels.h"

#define LANE_BYTES 2
#define KERNEL
#include "sim/simd/lanes_scalar.h"

#include "sim/simd/kernel_set.h"

const Kernels *kernels_scalar(void) {
    return &kernel_set;
}
