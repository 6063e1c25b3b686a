#include "ai/ai.h"

#include <stdlib.h>

#include "ai/approach.h"
#include "ai/defence.h"
#include "ai/idle_troops.h"
#include "ai/invest.h"
#include "ai/passage.h"
#include "ai/project.h"
#include "ai/search/search.h"
#include "ai/situation.h"
#include "ai/strategy.h"
#include "ai/tricks.h"
#include "base/memory.h"

/* The map is stirred in, so that one seed does not give a seat the same tastes on every map. */
static uint64_t own_seed(const Sim *sim, int32_t faction, uint64_t seed) {
    for (int32_t star = 0; star < sim->star_count; star++) {
        Point at = sim->stars[star].home;
        seed = hash_mix(seed, (uint64_t)at.x << 32 | (uint32_t)at.y);
    }
    return hash_mix(seed, (uint64_t)faction);
}

Ai *ai_create(const Personality *personality, const Sim *sim, int32_t faction, uint64_t seed) {
    Ai *ai = memory_new(1, sizeof *ai);
    ai->personality = *personality;
    ai->faction = faction;
    ai->star_count = sim->star_count;
    ai->match_seed = seed;
    ai->seed = own_seed(sim, faction, seed);
    ai->memory = (Memory){.staging = NO_STAR, .dare = NO_STAR, .ruse = NO_STAR};
    ai->notes = memory_new(sim->star_count, sizeof *ai->notes);
    ai->links = star_graph_create(sim, ai->seed);
    ai->sites = memory_new(sim->star_count, sizeof *ai->sites);
    ai->projects = memory_new(sim->star_count, sizeof *ai->projects);
    ai->search = personality->traits.search ? search_create() : NULL;
    return ai;
}

void ai_destroy(Ai *ai) {
    if (!ai) {
        return;
    }
    forecast_free(&ai->forecast);
    free(ai->notes);
    free(ai->links);
    free(ai->sites);
    free(ai->projects);
    search_destroy(ai->search);
    free(ai);
}

const Personality *ai_personality(const Ai *ai) {
    return &ai->personality;
}

/* One that swerves must know its own swarms for what they are. */
static void look_ahead(Ai *ai, const Sim *sim, const GroupList *groups) {
    bool wary = ai->personality.traits.wary || ai->personality.traits.swerve;
    GroupList read = wary ? approach_read(sim, groups) : (GroupList){0};
    forecast_update(&ai->forecast, sim, wary ? &read : groups, ai->faction);
    free(read.groups);
}

/* The behaviours, most urgent first. Each may use up a decision, or set troops aside. */
static void take_turn(Turn *turn) {
    const Traits *traits = turn->traits;
    situation_read(turn);
    if (traits->defend) {
        defence_reinforce(turn);
    }
    defence_evacuate(turn);
    tricks_play(turn);
    invest_troops(turn);
    if (traits->recall) {
        defence_recall(turn);
    }
    if (traits->dodge) {
        defence_dodge(turn);
    }
    idle_troops_storm(turn);
    idle_troops_collect(turn);
    if (traits->advance || turn->dominant) {
        idle_troops_advance(turn);
    }
}

int ai_think(Ai *ai, const Sim *sim, const GroupList *groups, Order orders[AI_MAX_ORDERS]) {
    Turn turn = {
        .ai = ai,
        .sim = sim,
        .groups = groups,
        .traits = &ai->personality.traits,
        .memory = &ai->memory,
        .sites = ai->sites,
        .me = ai->faction,
        .beat = sim->tick / TICKS_PER_BEAT,
        .orders = orders,
    };
    const Faction *faction = &sim->factions[ai->faction];
    if (sim->outcome != OUTCOME_PLAYING || !faction->present || faction->out) {
        return 0;
    }
    if (!sky_is_empty(sim)) {
        star_graph_update(ai->links, sim, ai->seed);
    }
    if (turn.beat < ai->memory.next_turn) {
        return 0;
    }
    ai->memory.next_turn = turn.beat + turn.traits->pause;
    look_ahead(ai, sim, groups);
    strategy_take(&turn);
    if (turn.traits->resign && strategy_is_lost(&turn)) {
        orders[0] = (Order){.kind = ORDER_RESIGN, .faction = ai->faction};
        return 1;
    }
    take_turn(&turn);
    if (ai->search && !turn.dominant) {
        search_improve(ai->search, &turn);
    }
    return turn.order_count;
}
