#include "ai/ai.h"

#include <stdlib.h>

#include "ai/deal/deal.h"
#include "ai/instinct.h"
#include "ai/orders.h"
#include "ai/recollection.h"
#include "ai/search.h"
#include "ai/tricks.h"
#include "base/memory.h"

enum { REGIONS_PER_TURN = 6 };

struct Ai {
    Mind mind;
    int32_t faction;
    uint64_t seed; /* this faction's own */
    const Tunings *tunings;
    Urging *urging; /* NULL for its own instincts */
    void *urging_context;
    Atlas *atlas;
    Search *search; /* NULL unless its script searches */
    StarReach reach;
    Deal deal;
    OrderSheet sheet;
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
    ai->tunings = &tuned;
    ai->atlas = atlas_create(sim, ai->seed, traits_steer(&mind->personality.traits));
    /* Charts are drawn now, so that no beat waits for them. */
    for (int32_t region = 0; region < atlas_regions(ai->atlas); region++) {
        atlas_survey(ai->atlas, sim, &(GroupList){0}, region, faction);
    }
    ai->search = mind->personality.traits.search ? search_create() : NULL;
    return ai;
}

Ai *ai_create(const Personality *personality, const Sim *sim, int32_t faction, uint64_t seed) {
    Mind mind = {.personality = *personality,
                 .match_seed = seed,
                 .memory = {.errand = NO_STAR},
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

void ai_try_tunings(Ai *ai, const Tunings *tunings) {
    ai->tunings = tunings;
}

void ai_try_urges(Ai *ai, Urging *urging, void *context) {
    ai->urging = urging;
    ai->urging_context = context;
}

void ai_destroy(Ai *ai) {
    if (!ai) {
        return;
    }
    atlas_destroy(ai->atlas);
    search_destroy(ai->search);
    free(ai->sheet.orders);
    free(ai);
}

static void play_region(Ai *ai, const Sim *sim, const GroupList *groups, const Survey *survey,
                        bool searches) {
    const Position *position = &survey->position;
    Mind *mind = &ai->mind;
    Stance stance;
    stance_take(&stance, position, &mind->personality.traits, ai->tunings, ai->faction,
                recollection_nerve(mind, position, ai->seed));
    recollection_recall(mind, position, ai->seed, &stance);
    reach_find(&ai->reach, position);
    if (ai->urging) {
        ai->urging(ai->urging_context, position, &ai->reach, &stance);
    } else {
        instinct_urge(position, &ai->reach, &stance);
    }
    if (searches) {
        search_improve(ai->search, position, &ai->reach, ai->tunings, ai->seed, &stance);
    }
    deal_begin(&ai->deal, position, &ai->reach, &stance);
    tricks_play(&ai->deal, &mind->memory);
    deal_finish(&ai->deal);
    recollection_keep(mind, &ai->deal);
    orders_write(&ai->sheet, sim, groups, survey, &ai->deal);
}

/* A large map's regions take turns, and so do their searches. */
AiOrders ai_think(Ai *ai, const Sim *sim, const GroupList *groups) {
    const Faction *faction = &sim->factions[ai->faction];
    const Traits *traits = &ai->mind.personality.traits;
    int32_t beat = sim->tick / TICKS_PER_BEAT;
    if (sim->outcome != OUTCOME_PLAYING || !faction->present || faction->out ||
        beat < ai->mind.memory.next_turn) {
        return (AiOrders){0};
    }
    ai->mind.memory.next_turn = beat + traits->pause;
    orders_clear(&ai->sheet);
    int32_t regions = atlas_regions(ai->atlas), count = min_i32(regions, REGIONS_PER_TURN);
    int64_t turn = beat / traits->pause;
    for (int32_t i = 0; i < count; i++) {
        int32_t region = (int32_t)((turn * count + (i + turn / SEARCH_TURNS) % count) % regions);
        const Survey *survey = atlas_survey(ai->atlas, sim, groups, region, ai->faction);
        if (i == 0 && recollection_despairs(&ai->mind, &survey->position, ai->faction)) {
            orders_resign(&ai->sheet, ai->faction);
            return (AiOrders){ai->sheet.orders, ai->sheet.count};
        }
        play_region(ai, sim, groups, survey, ai->search && i == 0);
    }
    if (traits_keep_pace(traits)) {
        orders_keep_pace(&ai->sheet);
    }
    if (ai->sheet.waits && ai->sheet.count == 0) { /* or its pause might keep step with the nova */
        ai->mind.memory.next_turn = beat + 1;
    }
    return (AiOrders){ai->sheet.orders, ai->sheet.count};
}
