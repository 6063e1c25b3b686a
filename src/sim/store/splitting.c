#include "sim/store/splitting.h"

static inline void copy_troop(const Block *into, int32_t to, const Block *from, int32_t i) {
#pragma GCC unroll 9
    for (int column = 0; column < COLUMNS; column++) {
        block_column(into, column)[to] = block_column(from, column)[i];
    }
}

/* The holes are listed first, by the kernels, since a search for them is hard to foresee. */
static void fill_holes(Block *filled, const Kernels *kernels, Block *out) {
    const Block block = *filled;
    _Alignas(64) uint16_t holes[BLOCK_TROOPS / TROOPS_A_HOLE + TROOP_LANES];
    kernels->list_chosen(filled, true, holes);
    for (int32_t n = 0; out && n < block.chosen; n++) {
        copy_troop(out, out->count++, &block, holes[n]);
    }
    for (int32_t n = block.chosen - 1, last = block.count - 1; n >= 0; n--, last--) {
        copy_troop(&block, holes[n], &block, last);
    }
    filled->count -= block.chosen;
}

static void keep_few(Block *thinned, const Kernels *kernels) {
    const Block block = *thinned;
    _Alignas(64) uint16_t kept[BLOCK_TROOPS / TROOPS_A_HOLE + TROOP_LANES];
    kernels->list_chosen(thinned, false, kept);
    thinned->count -= block.chosen;
    for (int32_t n = 0; n < block.count - block.chosen; n++) {
        copy_troop(&block, n, &block, kept[n]);
    }
}

void block_split(Block *block, const Kernels *kernels, Block *out) {
    if (out) {
        block_inherit(out, block);
    }
    if (block->chosen == block->count && !out) {
        block->count = 0;
    } else if (block->count - block->chosen <= block->count / 32 && !out) {
        keep_few(block, kernels);
    } else if (block->chosen > 0 && block->chosen <= block->count / TROOPS_A_HOLE) {
        fill_holes(block, kernels, out);
    } else if (block->chosen > 0) {
        block_spell_choice(block);
        kernels->split(block, out);
    }
    block->chosen = 0;
}
