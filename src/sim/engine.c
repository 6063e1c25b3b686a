#include "sim/engine.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { TROOPS_A_SHARE = 16384, TURNS = 8, MOST_SHARES = TURNS * MAX_WORKERS };

/* Workers take the shares from one ticket. */
typedef struct SharedTask {
    const Sim *sim;
    ShareTask *task;
    void *context;
    int32_t items;
    int shares;
    atomic_int ticket;
    int64_t work[MOST_SHARES];
} SharedTask;

static void work_on_shares(void *argument, int worker) {
    SharedTask *shared = argument;
    for (int index = 0; (index = atomic_fetch_add(&shared->ticket, 1)) < shared->shares;) {
        Share share = {shared->items * index / shared->shares,
                       shared->items * (index + 1) / shared->shares, index, worker,
                       shared->context};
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

int engine_roster_shares(const Sim *sim) {
    const Roster *roster = &sim->engine->roster;
    return engine_shares(sim, roster->troops + (int64_t)TROOP_LANES * roster->count,
                         TROOPS_A_SHARE);
}

void engine_share(const Sim *sim, ShareTask *task, void *context, int32_t items, int shares) {
    if (shares == 1) {
        engine_count_alone(sim, task(sim, (Share){.end = items, .context = context}));
        return;
    }
    assert(shares <= MOST_SHARES);
    Workers *workers = sim->engine->workers;
    SharedTask shared = {
        .sim = sim, .task = task, .context = context, .items = items, .shares = shares};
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

void engine_share_roster(const Sim *sim, ShareTask *task, void *context) {
    int shares = engine_roster_shares(sim);
    engine_share(sim, task, context, sim->engine->roster.count, shares > 1 ? TURNS * shares : 1);
}

void *engine_resize(Engine *engine, void *memory, int64_t count, size_t size) {
    void *resized = realloc(memory, (size_t)count * size);
    engine->work.allocations++;
    engine->starved |= !resized;
    return resized;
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
