/* The vector set of kernels.h, for whichever lanes came before it. Its loops run on past a block's
 * count to a whole vector, and mask those lanes out of every result. */
#pragma once

#include "sim/simd/vector_flight.h"
#include "sim/simd/vector_scans.h"

static const Kernels vector_kernels = {close_gaps, fly,    mark,       pick,
                                       retarget,   gather, add_counts, deal_places};
