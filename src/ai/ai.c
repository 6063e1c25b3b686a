#include "ai/ai.h"

#include <stdlib.h>

#include "ai/approach.h"
#include "ai/defence.h"
#include "ai/idle_troops.h"
#include "ai/invest.h"
#include "ai/search/search.h"
#include "ai/situation.h"
#include "ai/strategy.h"
#include "ai/tricks.h"
#include "base/memory.h"

struct Ai {
    Mind mind;
    int32_t faction;
    uint64_t seed; /* this faction's own */
    StarLinks *links;
    Forecast forecast;
    StarSite *sites;
    Search *search; /* NULL unless its script searches */
};

/* The map is stirred in, so that one seed does not give a seat the same tastes on every map. */
static uint64_t own_seed(const Sim *sim, int32_t faction, uint64_t seed) {
    for (int32_t star = 0; star < sim->star_count; star++) {
        Point at = sim->stars[star].home;
        seed = hash_mix(seed, (uint64_t)at.x << 32 | (uint32_t)at.y);
    }
    return hash_mix(seed, (uint64_t)faction);
}

static Ai *ai_with(const Mind *mind, const Sim *sim, int32_t faction) {
    Ai *ai = memory_new(1, sizeof *ai);
    ai->mind = *mind;
    ai->faction = faction;
    ai->seed = own_seed(sim, faction, mind->match_seed);
    ai->links = star_graph_create(sim, ai->seed);
    ai->sites = memory_new(sim->star_count, sizeof *ai->sites);
    ai->search = mind->personality.traits.search ? search_create() : NULL;
    return ai;
}

Ai *ai_create(const Personality *personality, const Sim *sim, int32_t faction, uint64_t seed) {
    Mind mind = {.personality = *personality,
                 .match_seed = seed,
                 .memory = {.staging = NO_STAR, .dare = NO_STAR, .ruse = NO_STAR},
                 .star_count = sim->star_count};
    return ai_with(&mind, sim, faction);
}

Ai *ai_read(const Sim *sim, int32_t faction, const uint8_t *bytes, size_t size,
            const char **fault) {
    Reader reader = reader_of(bytes, size);
    reader.failed |= faction < 1 || faction > MAX_FACTIONS;
    Mind mind = {0};
    *fault = mind_read(&mind, sim->star_count, &reader);
    return *fault ? NULL : ai_with(&mind, sim, faction);
}

uint8_t *ai_write(const Ai *ai, size_t *size) {
    Bytes bytes = {0};
    mind_write(&ai->mind, &bytes);
    *size = bytes.size;
    return bytes.data;
}

void ai_destroy(Ai *ai) {
    if (!ai) {
        return;
    }
    forecast_free(&ai->forecast);
    free(ai->links);
    free(ai->sites);
    search_destroy(ai->search);
    free(ai);
}

/* One that swerves must know its own swarms for what they are. */
static void look_ahead(Ai *ai, const Sim *sim, const GroupList *groups) {
    bool wary = ai->mind.personality.traits.wary || ai->mind.personality.traits.swerve;
    GroupList read = wary ? approach_read(sim, groups) : (GroupList){0};
    forecast_update(&ai->forecast, sim, wary ? &read : groups, ai->faction);
    free(read.groups);
}

/* The behaviours, most urgent first. Each may use up a decision, or set troops aside. */
static void take_turn(AiTurn *turn) {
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
    AiTurn turn = {
        .sim = sim,
        .groups = groups,
        .forecast = &ai->forecast,
        .links = ai->links,
        .traits = &ai->mind.personality.traits,
        .memory = &ai->mind.memory,
        .notes = ai->mind.notes,
        .sites = ai->sites,
        .seed = ai->seed,
        .me = ai->faction,
        .beat = sim->tick / TICKS_PER_BEAT,
        .orders = orders,
    };
    const Faction *faction = &sim->factions[ai->faction];
    if (sim->outcome != OUTCOME_PLAYING || !faction->present || faction->out) {
        return 0;
    }
    star_graph_update(ai->links, sim, ai->seed);
    if (turn.beat < turn.memory->next_turn) {
        return 0;
    }
    turn.memory->next_turn = turn.beat + turn.traits->pause;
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
