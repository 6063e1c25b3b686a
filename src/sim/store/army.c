#include "sim/store/army.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/store/garrison.h"

static Run **bucket_of(const Army *army, Goal goal) {
    return &army->buckets[(uint64_t)(goal * 0x9E3779B1U) * (uint32_t)army->run_room >> 32];
}

static void file_run(Army *army, Run *run) {
    Run **bucket = bucket_of(army, run->goal);
    run->next = *bucket;
    *bucket = run;
}

Run *army_find(const Engine *engine, int32_t faction, Goal goal) {
    const Army *army = &engine->armies[faction];
    Run *run = army->run_count > 0 ? *bucket_of(army, goal) : NULL;
    while (run && run->goal != goal) {
        run = run->next;
    }
    return run;
}

static bool admit_run(Engine *engine, Army *army) {
    if (army->run_count < army->run_room) {
        return true;
    }
    int32_t room = 2 * army->run_room + 64;
    Run **runs = engine_resize(engine, (void *)army->runs, 2 * room, sizeof(Run *));
    if (!runs) {
        return false;
    }
    *army = (Army){runs, runs + room, army->run_count, room, army->next_age};
    for (int32_t i = 0; i < room; i++) {
        army->buckets[i] = NULL;
    }
    for (int32_t r = 0; r < army->run_count; r++) {
        file_run(army, runs[r]);
    }
    return true;
}

static Run empty_run(Engine *engine) {
    return (Run){DUTY_GATHER, .blocks = engine_resize(engine, NULL, 1, sizeof(Block)),
                 .block_room = 1};
}

static bool add_spare_run(Engine *engine) {
    Run spare = empty_run(engine);
    engine->spare_runs = spare.blocks ? engine_resize(engine, NULL, 1, sizeof spare) : NULL;
    if (!engine->spare_runs) {
        free(spare.blocks);
        return false;
    }
    *engine->spare_runs = spare;
    return true;
}

Run *army_run(Sim *sim, int32_t faction, Goal goal) {
    Engine *engine = sim->engine;
    Army *army = &engine->armies[faction];
    Run *run = army_find(engine, faction, goal);
    if (run || !admit_run(engine, army)) {
        return run;
    }
    if (!engine->spare_runs && !add_spare_run(engine)) {
        return NULL;
    }
    run = engine->spare_runs;
    Run spare = *run;
    engine->spare_runs = spare.next;
    *run =
        (Run){goal, faction, goal_duty(goal) == DUTY_GATHER ? NO_STAR : engine_star_of(sim, goal),
              spare.blocks, .block_room = spare.block_room};
    army->runs[army->run_count++] = run;
    file_run(army, run);
    return run;
}

static Block take_block(Engine *engine, int32_t troops) {
    Block block = block_pool_take(&engine->pool, troops, &engine->work.allocations);
    engine->starved |= !block.memory;
    return block;
}

/* Moves a block to memory of the least size that holds so many troops. */
static bool refit(Engine *engine, Block *block, int32_t troops) {
    block_sweep(block, engine->kernels);
    Block fitted = take_block(engine, troops);
    if (fitted.memory) {
        fitted.tick = block->tick;
        fitted.turn = block->turn;
        block_pour(&fitted, block);
        block_pool_return(&engine->pool, block);
        *block = fitted;
    }
    return fitted.memory;
}

static bool admit_entry(Engine *engine) {
    Roster *roster = &engine->roster;
    if (engine->block_count == roster->room) {
        RosterEntry *entries =
            engine_resize(engine, roster->entries, 2 * roster->room + 256, sizeof *entries);
        if (!entries) {
            return false;
        }
        roster->entries = entries;
        roster->room = 2 * roster->room + 256;
    }
    return true;
}

/* Makes room for one more block, in the run and in the roster. */
static bool admit_block(Engine *engine, Run *run) {
    if (!admit_entry(engine)) {
        return false;
    }
    if (run->block_count == run->block_room) {
        Block *blocks = engine_resize(engine, run->blocks, 4 * run->block_room + 1, sizeof *blocks);
        if (!blocks) {
            return false;
        }
        run->blocks = blocks;
        run->block_room = 4 * run->block_room + 1;
    }
    assert(run->blocks);
    return run->block_count != 1 || run->blocks->room == BLOCK_TROOPS ||
           refit(engine, run->blocks, BLOCK_TROOPS);
}

static Block *add_block(Engine *engine, Run *run, Block block) {
    block.tick = engine->flown;
    block.turn = engine->next_turn++;
    block.shuffled = true;
    engine->block_count++;
    run->blocks[run->block_count] = block;
    return &run->blocks[run->block_count++];
}

Block *army_open_block(Sim *sim, Run *run, int32_t troops) {
    Engine *engine = sim->engine;
    Block *last = run->block_count > 0 ? &run->blocks[run->block_count - 1] : NULL;
    if (last && last->count < BLOCK_TROOPS) {
        garrison_catch_up(sim, run, last, NULL);
        int32_t wanted = min_i32(last->count + troops, BLOCK_TROOPS);
        return wanted <= last->room || refit(engine, last, wanted) ? last : NULL;
    }
    if (!admit_block(engine, run)) {
        return NULL;
    }
    Block block = take_block(engine, last ? BLOCK_TROOPS : min_i32(troops, BLOCK_TROOPS));
    return block.memory ? add_block(engine, run, block) : NULL;
}

void army_pour(Sim *sim, Run *run, Block *from) {
    for (Block *open; from->count > 0 && (open = army_open_block(sim, run, from->count));) {
        block_pour(open, from);
    }
}

void army_adopt(Sim *sim, Run *run, Block *from) {
    if (run->block_count > 0 && from->count <= BLOCK_TROOPS / 2) {
        army_pour(sim, run, from);
    } else if (admit_block(sim->engine, run)) {
        add_block(sim->engine, run, *from);
        *from = (Block){0};
    }
}

static void pour_between(Sim *sim, const Run *run, Block *into, Block *from) {
    garrison_catch_up(sim, run, into, NULL);
    garrison_catch_up(sim, run, from, NULL);
    block_pour(into, from);
}

void army_tidy_run(Sim *sim, Run *run) {
    Engine *engine = sim->engine;
    Block *blocks = run->blocks;
    int32_t kept = 0;
    for (int32_t b = 0; b < run->block_count; b++) {
        Block *block = &blocks[b];
        if (kept > 0 && block->count > 0) {
            Block *last = &blocks[kept - 1];
            int32_t pair = last->count + block->count;
            if (pair <= BLOCK_TROOPS) {
                pour_between(sim, run, last, block);
            } else if (kept > 1 && pair + last[-1].count <= 2 * BLOCK_TROOPS) {
                pour_between(sim, run, last - 1, block);
                pour_between(sim, run, last, block);
            }
        }
        if (block->count > 0) {
            blocks[kept++] = *block;
        } else if (block->memory) {
            block_pool_return(&engine->pool, block);
        }
    }
    engine->block_count -= run->block_count - kept;
    run->block_count = kept;
    run->thinned = false;
    if (kept == 1 && blocks->count <= blocks->room / 8 && blocks->room > LEAST_ROOM) {
        refit(engine, blocks, blocks->count);
    }
}

static void drop_run(Engine *engine, Army *army, int32_t index) {
    Run *run = army->runs[index];
    army->runs[index] = army->runs[--army->run_count];
    Run **link = bucket_of(army, run->goal);
    while (*link != run) {
        link = &(*link)->next;
    }
    *link = run->next;
    run->next = engine->spare_runs;
    engine->spare_runs = run;
}

void army_tidy(Sim *sim, int32_t faction) {
    Army *army = &sim->engine->armies[faction];
    for (int32_t r = army->run_count - 1; r >= 0; r--) {
        if (army->runs[r]->thinned) {
            army_tidy_run(sim, army->runs[r]);
        }
        if (army->runs[r]->block_count == 0) {
            drop_run(sim->engine, army, r);
        }
    }
}

void army_disband(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    for (int32_t r = 0; r < army->run_count; r++) {
        Run *run = army->runs[r];
        run->thinned = true;
        for (int32_t b = 0; b < run->block_count; b++) {
            run->blocks[b].count = run->blocks[b].fallen = 0;
        }
    }
    army_tidy(sim, faction);
}

bool army_begin_all(Engine *engine) {
    engine->landed = empty_run(engine);
    return engine->landed.blocks && admit_entry(engine);
}

static void free_run(Run *run) {
    free(run->blocks);
    free(run);
}

void army_free_all(Engine *engine) {
    for (const Army *army = engine->armies; army < engine->armies + FACTION_SLOTS; army++) {
        for (int32_t r = 0; r < army->run_count; r++) {
            free_run(army->runs[r]);
        }
        free((void *)army->runs);
    }
    for (Run *next = engine->spare_runs, *run; (run = next);) {
        next = run->next;
        free_run(run);
    }
    free(engine->landed.blocks);
    free(engine->roster.entries);
    free(engine->sorting_rooms);
    block_pool_free(&engine->pool);
}
