/* Linked into a copy of the profiler, this plants the fault that $PLANT names in the veer phase. */
#include <stdlib.h>

#include "sim/sim.h"

void __real_veer_set_lures(Sim *sim);
void __wrap_veer_set_lures(Sim *sim);

static void waste(int64_t steps) {
    for (volatile int64_t step = 0; step < steps; step++) {
    }
}

void __wrap_veer_set_lures(Sim *sim) {
    const char *plant = getenv("PLANT");
    int64_t troops = sim->factions[1].alive + sim->factions[2].alive + sim->factions[3].alive;
    if (plant && plant[0] == 's') { /* slowdown: a few instructions a troop */
        waste(troops / 2);
    } else if (plant && plant[0] == 'q') { /* quadratic: by pairs */
        waste(troops * troops / 20000);
    } else if (plant && plant[0] == 'a') { /* allocation */
        void *volatile scratch = malloc(16);
        free(scratch);
    }
    __real_veer_set_lures(sim);
}
