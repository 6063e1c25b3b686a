/* Making, tuning and freeing a Sim. tick.c advances it, and hash.c digests it. */
#include "sim/sim.h"

#include <assert.h>
#include <stdlib.h>

#include "sim/production.h"
#include "sim/state_builder.h"
#include "sim/store/army.h"
#include "sim/terrain/terrain_state.h"

static const char *star_fault(const SimSetup *setup, int32_t id) {
    const StarSetup *star = &setup->stars[id];
    /* Half a unit of grace, for copies that a symmetry has rounded. */
    int32_t edge = WORLD_LIMIT * UNIT + UNIT / 2;
    if (star->at.x < -edge || star->at.x > edge || star->at.y < -edge || star->at.y > edge) {
        return "a star lies outside the world";
    }
    if (star->owner < 0 || star->owner > MAX_FACTIONS || star->troops < 0) {
        return "a star has an impossible owner or garrison";
    }
    if (star->max_level < 1 || star->max_level > MAX_LEVEL || star->level < 0 ||
        star->level > star->max_level || (star->level > 0) != (star->owner > 0)) {
        return "a star has an impossible level";
    }
    int64_t spacing = (STAR_SPACING - 1) * UNIT;
    for (int32_t other = 0; other < id; other++) {
        if (point_distance_squared(star->at, setup->stars[other].at) < spacing * spacing) {
            return "two stars stand too close together";
        }
    }
    return NULL;
}

const char *sim_setup_fault(const SimSetup *setup) {
    if (setup->swarm < 1 || setup->swarm > MAX_SWARM) {
        return "the swarm factor must be from 1 to 10,000";
    }
    if (setup->star_count > MAX_STARS) {
        return "a map may have at most 1,024 stars";
    }
    int64_t troops[FACTION_SLOTS] = {0};
    bool present[FACTION_SLOTS] = {false};
    for (int32_t id = 0; id < setup->star_count; id++) {
        const char *fault = star_fault(setup, id);
        if (fault) {
            return fault;
        }
        present[setup->stars[id].owner] = true;
        troops[setup->stars[id].owner] += (int64_t)setup->stars[id].troops * setup->swarm;
    }
    if (troops[1] > TROOP_LIMIT || troops[2] > TROOP_LIMIT || troops[3] > TROOP_LIMIT) {
        return "a faction would start with over 8,000,000 troops; lower the swarm factor or its "
               "troops";
    }
    return present[1] + present[2] + present[3] < 2 ? "a map needs two or three factions"
                                                    : terrain_fault(setup);
}

Star star_from_setup(const StarSetup *setup) {
    Star star = {.at = setup->at,
                 .owner = setup->owner,
                 .level = setup->level,
                 .max_level = setup->max_level,
                 .rally = NO_STAR,
                 .home = setup->at,
                 .orbit = setup->orbit,
                 .crown = setup->crown};
    star.garrison[setup->owner] = setup->troops;
    return star;
}

Sim *sim_create(const SimSetup *setup) {
    assert(!sim_setup_fault(setup));
    Sim *sim = state_builder_create(setup);
    if (!sim || !production_start(sim, setup)) {
        sim_destroy(sim);
        return NULL;
    }
    state_builder_collide(sim);
    sim->peak_troops = sim_troops_alive(sim);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        army_free_all(sim->engine);
        terrain_state_destroy(sim->engine->terrain_state);
        grid_destroy(sim->engine->grid);
        free(sim->engine);
        free(sim);
    }
}

void sim_use_workers(Sim *sim, Workers *workers) {
    Engine *engine = sim->engine;
    bool usable = workers && workers->count > 1 &&
                  terrain_state_admit_workers(engine->terrain_state, workers->count);
    grid_admit_workers(engine->grid, usable ? workers->count : 1);
    engine->workers = usable ? workers : NULL;
}

static const Kernels *kernels_of(Simd simd) {
    return simd == SIMD_SCALAR ? kernels_scalar()
           : simd == SIMD_128  ? kernels_128()
           : simd == SIMD_AVX2 ? kernels_avx2()
                               : kernels_avx512();
}

const char *simd_name(Simd simd) {
    static const char *const names[SIMD_COUNT] = {"scalar", "128", "avx2", "avx512"};
    return names[simd];
}

bool simd_available(Simd simd) {
    return kernels_of(simd);
}

Simd simd_best(void) {
    Simd simd = SIMD_COUNT - 1;
    while (!simd_available(simd)) {
        simd--;
    }
    return simd;
}

void sim_use_simd(Sim *sim, Simd simd) {
    assert(simd_available(simd));
    sim->engine->kernels = kernels_of(simd);
}

Simd sim_simd(const Sim *sim) {
    Simd simd = SIMD_SCALAR;
    while (kernels_of(simd) != sim->engine->kernels) {
        simd++;
    }
    return simd;
}

void sim_use_probe(Sim *sim, Probe *probe) {
    sim->engine->probe = probe;
}

Work sim_work(const Sim *sim) {
    return sim->engine->work;
}
