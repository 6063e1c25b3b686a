#include "sim/store/block.h"

#include <string.h>

void block_spell_choice(Block *block) {
    if (block->chosen == 0 || block->chosen == block->count) {
        uint32_t *choice = block_choice(block);
        memset(choice, block->chosen ? 0xFF : 0, CHOICE_WORDS * sizeof *choice);
        if (block->count % 32) {
            choice[block->count / 32] &= (1U << block->count % 32) - 1;
        }
    }
}

void block_inherit(Block *into, const Block *from) {
    into->oldest = min_i32(into->oldest, from->oldest);
    into->youngest = max_i32(into->youngest, from->youngest);
    into->bounds = bounds_join(into->bounds, from->bounds);
    into->watched |= from->watched;
    into->shuffled = true;
}

void block_pour(Block *into, Block *from) {
    int32_t moved = min_i32(into->room - into->count, from->count);
    from->count -= moved;
    for (int column = 0; column < COLUMNS; column++) {
        memcpy(block_column(into, column) + into->count, block_column(from, column) + from->count,
               (size_t)moved * sizeof(uint16_t));
    }
    into->count += moved;
    block_inherit(into, from);
}
