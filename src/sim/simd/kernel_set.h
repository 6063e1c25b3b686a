/* The set of kernels.h, for whichever lanes came before it. Its loops run on past a block's count
 * to a whole vector, and keep those lanes out of every result. */
#pragma once

#include "sim/simd/kernel_cells.h"
#include "sim/simd/kernel_choice.h"
#include "sim/simd/kernel_circle.h"
#include "sim/simd/kernel_fly.h"
#include "sim/simd/kernel_grid.h"
#include "sim/simd/kernel_hash.h"

static const Kernels kernel_set = {
    fly,    circle,      hash,         choose_within, count_older, find_oldest,   gather,
    toggle, list_chosen, split,        mark,          pick,        count_in_cell, sift,
    lure,   sum_counts,  clear_counts, find_losses,   part_ages};
