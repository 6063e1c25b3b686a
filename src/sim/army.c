#include "sim/army.h"

#include <stdlib.h>
#include <string.h>

#include "sim/block_pool.h"

Block *army_open_block(Engine *engine, int32_t faction) {
    Army *army = &engine->armies[faction];
    if (army->block_count > 0 && army->blocks[army->block_count - 1].count < BLOCK_TROOPS) {
        return &army->blocks[army->block_count - 1];
    }
    if (army->block_count == army->capacity) {
        int32_t capacity = army->capacity * 2 + 16;
        Block *blocks = realloc(army->blocks, (size_t)capacity * sizeof *blocks);
        engine->work.allocations++;
        if (!blocks) {
            return NULL;
        }
        army->blocks = blocks;
        army->capacity = capacity;
    }
    Columns *troops = block_pool_take(engine);
    if (!troops) {
        return NULL;
    }
    Block *block = &army->blocks[army->block_count++];
    *block = (Block){.troops = troops, .ahead = troops};
    if (block > army->blocks) {
        block[-1].ahead = troops;
    }
    return block;
}

void army_retarget(Engine *engine, int32_t faction, Goal from, Goal to, int32_t limit) {
    Army *army = &engine->armies[faction];
    for (int32_t i = 0; i < army->block_count && limit > 0; i++) {
        int32_t done = engine->kernels->retarget(&army->blocks[i], from, to, limit);
        army->blocks[i].fallen += to == GOAL_FALLEN ? done : 0;
        limit -= done;
        engine->work.all_threads += army->blocks[i].count / 4;
        engine->work.busiest_thread += army->blocks[i].count / 4;
    }
}

static void shift_column(void *into, void *from, int32_t moved, int32_t left) {
    memcpy(into, from, (size_t)moved * sizeof(uint32_t));
    memmove(from, (uint32_t *)from + moved, (size_t)left * sizeof(uint32_t));
}

/* Moves the oldest troops of a block to the end of the one before it, as many as fit. */
static void pour(const Kernels *kernels, Block *into, Block *from) {
    kernels->close_gaps(into);
    kernels->close_gaps(from);
    int32_t end = into->count;
    int32_t moved = min_i32(BLOCK_TROOPS - end, from->count);
    into->count += moved;
    from->count -= moved;
    into->watched |= from->watched;
    into->shuffled |= from->shuffled || from->picked > 0 || into->picked > 0;
    from->shuffled |= from->picked > 0;
    into->box = tile_box_join(into->box, from->box);
    shift_column(into->troops->x + end, from->troops->x, moved, from->count);
    shift_column(into->troops->y + end, from->troops->y, moved, from->count);
    shift_column(into->troops->goal + end, from->troops->goal, moved, from->count);
    shift_column(into->troops->trait + end, from->troops->trait, moved, from->count);
}

void army_repack(Engine *engine, int32_t faction) {
    Army *army = &engine->armies[faction];
    Block *blocks = army->blocks;
    int32_t kept = 0;
    for (int32_t i = 0; i < army->block_count; i++) {
        Block *block = &blocks[i];
        if (kept > 0 && block_alive(block) > 0) {
            Block *last = &blocks[kept - 1];
            int32_t pair = block_alive(last) + block_alive(block);
            if (pair <= BLOCK_TROOPS) {
                pour(engine->kernels, last, block);
            } else if (kept > 1 && pair + block_alive(last - 1) <= 2 * BLOCK_TROOPS) {
                pour(engine->kernels, last - 1, last);
                pour(engine->kernels, last, block);
            }
        }
        if (block_alive(block) > 0) {
            blocks[max_i32(kept - 1, 0)].ahead = block->troops;
            blocks[kept++] = *block;
        } else {
            block_pool_return(engine, block->troops);
        }
    }
    army->block_count = kept;
}

void army_disband(Engine *engine, int32_t faction) {
    Army *army = &engine->armies[faction];
    while (army->block_count > 0) {
        block_pool_return(engine, army->blocks[--army->block_count].troops);
    }
}
