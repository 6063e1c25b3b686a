#include "sim/troops.h"

#include "sim/store/ages.h"
#include "sim/store/garrison.h"

int32_t troops_run_count(const Sim *sim, int32_t faction) {
    return sim->engine->armies[faction].run_count;
}

TroopRun troops_run(const Sim *sim, int32_t faction, int32_t run) {
    const Run *stored = sim->engine->armies[faction].runs[run];
    return (TroopRun){stored->goal, run_troops(stored), stored->block_count, stored->star};
}

TroopSpan troops_span(const Sim *sim, int32_t faction, int32_t run, int32_t index) {
    const Run *stored = sim->engine->armies[faction].runs[run];
    Block *block = &stored->blocks[index];
    block_sweep(block, sim->engine->kernels);
    TroopSpan span = {.count = block->count,
                      .serial = block->turn,
                      .bounds = garrison_bounds(sim, stored, block),
                      .x = (const int16_t *)block_column(block, COLUMN_X),
                      .y = (const int16_t *)block_column(block, COLUMN_Y),
                      .rest = block_column(block, COLUMN_REST),
                      .trait_low = block_column(block, COLUMN_TRAIT_LOW),
                      .trait_high = block_column(block, COLUMN_TRAIT_HIGH),
                      .step = (const Step *)block_column(block, COLUMN_STEP)};
    if (run_is_garrison(stored)) {
        Point now = sim->stars[stored->star].at;
        Point then = garrison_star_at(sim, stored->star, block->tick);
        span.lag = sim->engine->flown - block->tick;
        span.carry = (Point){now.x - then.x, now.y - then.y};
    }
    return span;
}

TroopSpan troops_span_now(const Sim *sim, int32_t faction, int32_t run, int32_t index) {
    const Run *stored = sim->engine->armies[faction].runs[run];
    garrison_catch_up(sim, stored, &stored->blocks[index], NULL);
    return troops_span(sim, faction, run, index);
}

typedef struct Visitor {
    TroopVisit *visit;
    void *context;
} Visitor;

static void show(void *context, const RosterEntry *entry, int32_t i) {
    const Visitor *visitor = context;
    visitor->visit(visitor->context, (Troop){block_place(entry->block, i), entry->run->goal,
                                             block_trait(entry->block, i)});
}

void troops_walk(const Sim *sim, int32_t faction, TroopVisit *visit, void *context) {
    ages_walk(sim, faction, show, &(Visitor){visit, context});
}

static void list(void *context, Troop troop) {
    Troop **next = context;
    *(*next)++ = troop;
}

void troops_list(const Sim *sim, int32_t faction, Troop *troops) {
    troops_walk(sim, faction, list, (void *)&troops);
}
