#include "sim/engine.h"

#include <assert.h>
#include <stdatomic.h>

/* Below these sizes, waking the workers costs more than they save. */
enum { SHARED_BLOCKS = 48, SHARED_TROOPS = 30000, BLOCKS_A_TURN = 8 };

/* Workers take turns from a shared ticket, so a slow core simply takes fewer. */
typedef struct Job {
    Sim *sim;
    BlockTask *block_task;
    FactionTask *faction_task;
    atomic_int tickets[FACTION_SLOTS];
} Job;

static void work_on_blocks(void *argument, int worker) {
    Job *job = argument;
    for (int32_t turn = 0; turn < MAX_FACTIONS; turn++) {
        int32_t faction = 1 + (worker + turn) % MAX_FACTIONS;
        Army *army = &job->sim->engine->armies[faction];
        int32_t first = 0;
        while ((first = atomic_fetch_add(&job->tickets[faction], BLOCKS_A_TURN)) <
               army->block_count) {
            for (int32_t i = first; i < min_i32(first + BLOCKS_A_TURN, army->block_count); i++) {
                job->block_task(job->sim, faction, &army->blocks[i], worker);
            }
        }
    }
}

static void work_on_factions(void *argument, int worker) {
    (void)worker;
    Job *job = argument;
    int32_t taken = 0;
    while ((taken = atomic_fetch_add(&job->tickets[0], 1)) < MAX_FACTIONS) {
        job->faction_task(job->sim, 1 + taken);
    }
}

void engine_each_block(Sim *sim, BlockTask *task) {
    Army *armies = sim->engine->armies;
    Workers *workers = sim->engine->workers;
    if (workers &&
        armies[1].block_count + armies[2].block_count + armies[3].block_count >= SHARED_BLOCKS) {
        workers->run(workers, work_on_blocks, &(Job){.sim = sim, .block_task = task});
        return;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int32_t i = 0; i < armies[faction].block_count; i++) {
            task(sim, faction, &armies[faction].blocks[i], 0);
        }
    }
}

void engine_each_faction(Sim *sim, FactionTask *task, int64_t troops) {
    Workers *workers = sim->engine->workers;
    if (workers && troops >= SHARED_TROOPS) {
        workers->run(workers, work_on_factions, &(Job){.sim = sim, .faction_task = task});
        return;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        task(sim, faction);
    }
}

void engine_enter(const Sim *sim, Phase phase) {
    Probe *probe = sim->engine->probe;
    if (probe) {
        probe->enter(probe, phase);
    }
}

void engine_log(Sim *sim, Event event) {
    Engine *engine = sim->engine;
    assert(engine->logged < MOST_EVENTS);
    engine->events[engine->logged++] = event;
}
