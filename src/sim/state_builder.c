#include "sim/state_builder.h"

#include <stdlib.h>

#include "sim/collide/collide.h"
#include "sim/ending.h"
#include "sim/store/ages.h"
#include "sim/store/army.h"
#include "sim/terrain/terrain_state.h"

static void place_stars(Sim *sim, const SimSetup *setup) {
    for (int32_t i = 0; i < setup->star_count; i++) {
        const StarSetup *star = &setup->stars[i];
        sim->stars[i] = (Star){.at = star->at,
                               .owner = star->owner,
                               .level = star->level,
                               .max_level = star->max_level,
                               .rally = NO_STAR,
                               .home = star->at,
                               .orbit = star->orbit,
                               .crown = star->crown};
        sim->engine->star_in_tile[tile_at(goal_point(goal_make(star->at, DUTY_GARRISON)))] =
            (uint16_t)i;
        if (star->owner) {
            sim->factions[star->owner].present = true;
            sim->factions[star->owner].stars++;
        }
    }
}

Sim *state_builder_create(const SimSetup *setup) {
    Sim *sim = malloc(sizeof *sim);
    Engine *engine = calloc(1, sizeof *engine);
    Grid *grid = grid_create();
    if (!sim || !engine || !grid) {
        free(sim);
        free(engine);
        grid_destroy(grid);
        return NULL;
    }
    *sim = (Sim){.seed = setup->seed,
                 .swarm = setup->swarm,
                 .cost = STAR_COST * setup->swarm,
                 .star_count = setup->star_count,
                 .stars = engine->stars,
                 .events = engine->events,
                 .engine = engine};
    engine->grid = grid;
    engine->clockwise = hash_mix(sim->seed, 0) & 1;
    engine->kernels = kernels_best();
    place_stars(sim, setup);
    if (!army_begin_all(engine) || !terrain_state_create(sim, setup)) {
        army_free_all(engine);
        terrain_state_destroy(engine->terrain_state);
        free(sim);
        free(engine);
        grid_destroy(grid);
        return NULL;
    }
    return sim;
}

bool state_builder_add(Sim *sim, int32_t faction, Point at, Goal goal, uint32_t trait) {
    Age age = ages_take(sim, faction, 1);
    Run *run = army_run(sim, faction, goal);
    Block *block = run ? army_open_block(sim, run, 1) : NULL;
    if (!block) {
        return false;
    }
    block_add(block, at, trait, age);
    sim->factions[faction].made++;
    sim->factions[faction].alive++;
    if (goal_duty(goal) == DUTY_GARRISON) {
        sim->stars[run->star].garrison[faction]++;
    }
    return true;
}

void state_builder_clear(Sim *sim) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        ending_fade_troops(sim, faction);
    }
}

void state_builder_collide(Sim *sim) {
    int32_t logged = sim->engine->logged;
    sim->engine->starved |= !collide_run(sim);
    sim->engine->logged = logged;
    engine_enter(sim, PHASE_IDLE);
}
