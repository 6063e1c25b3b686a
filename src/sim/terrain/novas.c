#include "sim/terrain/novas.h"

#include "sim/landing.h"
#include "sim/terrain/terrain_state.h"

static int32_t burn_block(Sim *sim, int32_t number, int32_t faction, Block *block) {
    const Nova nova = sim->terrain.novas[number];
    Columns *troops = block->troops;
    uint16_t inside[BLOCK_TROOPS];
    int32_t count = 0;
    for (int32_t i = 0; i < block->count; i++) {
        inside[count] = (uint16_t)i;
        count += nova_covers(&nova, (Point){troops->x[i], troops->y[i]});
    }
    int32_t burned = 0;
    for (int32_t n = 0; n < count; n++) {
        Goal *goal = &troops->goal[inside[n]];
        bool garrison = goal_duty(*goal) == DUTY_GARRISON;
        if (*goal == GOAL_FALLEN || (garrison && !nova.empties) ||
            !nova_burns(sim, number, faction, troops->trait[inside[n]])) {
            continue;
        }
        if (garrison) {
            __atomic_fetch_sub(&sim->stars[engine_star_of(sim, *goal)].garrison[faction], 1,
                               __ATOMIC_RELAXED);
        }
        *goal = GOAL_FALLEN;
        burned++;
    }
    block->fallen += burned;
    return burned;
}

static int64_t burn_blocks(Sim *sim, Share share) {
    int32_t number = sim->engine->terrain_state->firing;
    const Nova *nova = &sim->terrain.novas[number];
    TileBox reach = block_reach(nova->at, nova->radius);
    int64_t work = 0;
    for (int32_t index = share.first; index < share.end; index++) {
        int32_t faction = 0;
        Block *block = engine_block(sim->engine, index, &faction);
        if (block_may_meet(block, reach)) {
            __atomic_fetch_add(&sim->factions[faction].burned,
                               burn_block(sim, number, faction, block), __ATOMIC_RELAXED);
            work += 2 * block->count;
        }
    }
    return work;
}

static void empty_stars(Sim *sim, const Nova *nova) {
    for (Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (!nova_covers(nova, star->at)) {
            continue;
        }
        if (star->owner) {
            engine_log(sim, (Event){.kind = EVENT_DESTROY,
                                    .at = star->at,
                                    .count = star->level,
                                    .star = (int16_t)(star - sim->stars),
                                    .victim = (uint8_t)star->owner});
            landing_empty_star(sim, star);
        }
        star->claimant = star->progress = 0;
    }
}

static void fire(Sim *sim, int32_t number) {
    const Nova *nova = &sim->terrain.novas[number];
    int64_t before[FACTION_SLOTS] = {0, sim->factions[1].burned, sim->factions[2].burned,
                                     sim->factions[3].burned};
    sim->engine->terrain_state->firing = number;
    engine_share(sim, burn_blocks, engine_block_count(sim->engine), engine_block_shares(sim));
    Event event = {.kind = EVENT_NOVA, .at = nova->at, .star = NO_STAR};
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        Faction *faction = &sim->factions[id];
        int64_t burned = faction->burned - before[id];
        faction->alive -= burned;
        faction->faded += burned;
        event.count += (int32_t)burned;
        event.factions |= (uint8_t)((burned > 0) << id);
    }
    engine_log(sim, event);
    if (nova->empties) {
        empty_stars(sim, nova);
    }
}

void novas_fire(Sim *sim) {
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        if (nova_next_firing(&sim->terrain.novas[i], sim->tick - 1) == sim->tick) {
            fire(sim, i);
        }
    }
}
