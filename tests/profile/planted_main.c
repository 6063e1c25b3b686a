/* Linked into a copy of the profiler, this plants the faults that $PLANT names. Those for the guard
 * strike as the move phase begins, by way of the probe. */
#include <stdlib.h>
#include <string.h>

#include "sim/sim.h"

Sim *__real_sim_create(const SimSetup *setup);
Sim *__wrap_sim_create(const SimSetup *setup);
bool __real_sim_tick(Sim *sim);
bool __wrap_sim_tick(Sim *sim);
void __real_sim_use_probe(Sim *sim, Probe *probe);
void __wrap_sim_use_probe(Sim *sim, Probe *probe);

typedef struct Planter {
    Probe probe;
    Probe *inner;
    const Sim *sim;
    bool slowdown, quadratic, allocation;
} Planter;

static Planter planter;
static bool dragging;

static bool is_planted(const char *fault) {
    const char *faults = getenv("PLANT");
    return faults && strstr(faults, fault);
}

static void waste(int64_t steps) {
    for (volatile int64_t step = 0; step < steps; step++) {
    }
}

static void planter_enter(Probe *probe, Phase phase) {
    (void)probe;
    planter.inner->enter(planter.inner, phase);
    if (phase == PHASE_MOVE) {
        int64_t troops = sim_troops_alive(planter.sim);
        waste(planter.slowdown ? troops / 2 : 0);
        waste(planter.quadratic ? troops * troops / 20000 : 0);
        if (planter.allocation) {
            void *volatile scratch = malloc(16);
            free(scratch);
        }
    }
}

void __wrap_sim_use_probe(Sim *sim, Probe *probe) {
    planter = (Planter){
        {planter_enter},         probe, sim, is_planted("slowdown"), is_planted("quadratic"),
        is_planted("allocation")};
    __real_sim_use_probe(sim, probe ? &planter.probe : NULL);
}

/* With `scalar`, a new Sim has lost its vector path. */
Sim *__wrap_sim_create(const SimSetup *setup) {
    Sim *sim = __real_sim_create(setup);
    dragging = is_planted("drag");
    if (sim && is_planted("scalar")) {
        sim_use_simd(sim, SIMD_SCALAR);
    }
    return sim;
}

/* With `drag`, every tick is slower by the clock too, for trying `compare` by hand. */
bool __wrap_sim_tick(Sim *sim) {
    waste(dragging ? sim_troops_alive(sim) : 0);
    return __real_sim_tick(sim);
}
