/* Linked into a copy of the profiler, this plants the faults that $PLANT names, by way of the
 * probe. Those for the guard strike as the move phase begins. `drag:PHASE` makes a tick take a
 * quarter longer by the clock, in that phase or among the `players`. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/clock.h"
#include "sim/sim.h"
#include "ticks.h"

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

typedef struct Drag {
    int part;        /* or -1 for none */
    double costs[3]; /* of the last ticks, in nanoseconds a troop, without the drag */
    int64_t owed, spent;
} Drag;

static Drag drag;

static bool is_planted(const char *fault) {
    const char *faults = getenv("PLANT");
    return faults && strstr(faults, fault);
}

static void waste(int64_t steps) {
    for (volatile int64_t step = 0; step < steps; step++) {
    }
}

static void drag_in(int part) {
    if (part == drag.part && drag.owed > 0) {
        int64_t began = clock_nanoseconds();
        while (drag.spent < drag.owed) {
            drag.spent = clock_nanoseconds() - began;
        }
    }
}

static void planter_enter(Probe *probe, Phase phase) {
    (void)probe;
    if (planter.inner) {
        planter.inner->enter(planter.inner, phase);
    }
    drag_in((int)phase);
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
    __real_sim_use_probe(sim, &planter.probe);
}

/* With `scalar`, a new Sim has lost its vector path. */
Sim *__wrap_sim_create(const SimSetup *setup) {
    Sim *sim = __real_sim_create(setup);
    drag.part = -1;
    for (int part = 0; part < PARTS; part++) {
        char fault[32];
        snprintf(fault, sizeof fault, "drag:%s", ticks_part_name(part));
        drag.part = is_planted(fault) ? part : drag.part;
    }
    if (sim && is_planted("scalar")) {
        sim_use_simd(sim, SIMD_SCALAR);
    }
    return sim;
}

/* A tick's own cost is taken to be the least of the last three, which noise seldom reaches. */
bool __wrap_sim_tick(Sim *sim) {
    if (drag.part < 0) {
        return __real_sim_tick(sim);
    }
    double troops = fmax((double)sim_troops_alive(sim), 1);
    drag.owed = (int64_t)(troops * fmin(fmin(drag.costs[0], drag.costs[1]), drag.costs[2]) / 4);
    drag.spent = 0;
    int64_t began = clock_nanoseconds();
    bool done = __real_sim_tick(sim);
    drag.costs[sim->tick % 3] = (double)(clock_nanoseconds() - began - drag.spent) / troops;
    return done;
}
