#include "sim/engine.h"

#include <assert.h>
#include <stdatomic.h>

enum { BLOCKS_A_SHARE = 20, MOST_SHARES = 4 * MAX_WORKERS };

/* Workers take the shares from one ticket. */
typedef struct SharedTask {
    Sim *sim;
    ShareTask *task;
    int32_t items;
    int shares;
    atomic_int ticket;
    int64_t work[MOST_SHARES];
} SharedTask;

static void work_on_shares(void *argument, int worker) {
    SharedTask *shared = argument;
    for (int index = 0; (index = atomic_fetch_add(&shared->ticket, 1)) < shared->shares;) {
        Share share = {shared->items * index / shared->shares,
                       shared->items * (index + 1) / shared->shares, index, worker};
        shared->work[index] = shared->task(shared->sim, share);
    }
}

int engine_shares(const Sim *sim, int64_t work, int64_t least) {
    const Workers *workers = sim->engine->workers;
    if (!workers || work < 2 * least) {
        return 1;
    }
    return work / least < workers->count ? (int)(work / least) : workers->count;
}

int engine_block_shares(const Sim *sim) {
    return engine_shares(sim, engine_block_count(sim->engine), BLOCKS_A_SHARE);
}

void engine_share(Sim *sim, ShareTask *task, int32_t items, int shares) {
    if (shares == 1) {
        engine_count_alone(sim, task(sim, (Share){.end = items}));
        return;
    }
    assert(shares <= MOST_SHARES);
    Workers *workers = sim->engine->workers;
    SharedTask shared = {.sim = sim, .task = task, .items = items, .shares = shares};
    workers->run(workers, work_on_shares, &shared);
    int64_t busiest = 0;
    for (int worker = 0; worker < workers->count; worker++) {
        int64_t work = 0;
        for (int index = worker; index < shares; index += workers->count) {
            work += shared.work[index];
        }
        sim->engine->work.all_threads += work;
        busiest = work > busiest ? work : busiest;
    }
    sim->engine->work.busiest_thread += busiest;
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
