#include "sim/terrain/novas.h"

#include "sim/landing.h"
#include "sim/store/army.h"
#include "sim/store/choice.h"

typedef struct NovaFire {
    int32_t number;
    int32_t burned[FACTION_SLOTS];
} NovaFire;

static void choose_burning(const Sim *sim, int32_t number, const RosterEntry *entry) {
    Block *block = entry->block;
    uint32_t *choice = block_choice(block);
    block_spell_choice(block);
    for (int32_t word = 0; word < block_choice_words(block); word++) {
        uint32_t spared = 0;
        for (uint32_t bits = choice[word]; bits; bits &= bits - 1) {
            uint32_t trait = block_trait(block, 32 * word + __builtin_ctz(bits));
            spared |= nova_burns(sim, number, entry->run->faction, trait) ? 0 : bits & -bits;
        }
        choice[word] ^= spared;
        block->chosen -= __builtin_popcount(spared);
    }
}

static int64_t burn_blocks(const Sim *sim, Share share) {
    NovaFire *blast = share.context;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &sim->engine->roster.entries[i];
        work += 4 * entry->block->chosen;
        choose_burning(sim, blast->number, entry);
        __atomic_fetch_add(&blast->burned[entry->run->faction], entry->block->chosen,
                           __ATOMIC_RELAXED);
        army_bury(sim, entry->run, entry->block->chosen);
        block_split(entry->block, sim->engine->kernels, NULL);
    }
    return work;
}

static void choose_covered(const Sim *sim, const Nova *nova) {
    choice_of_run(sim, NULL);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Army *army = &sim->engine->armies[faction];
        for (int32_t r = 0; r < army->run_count; r++) {
            if (nova->empties || !run_is_garrison(army->runs[r])) {
                choice_add_near(sim, army->runs[r], bounds_around(nova->at, nova->radius));
            }
        }
    }
    choice_keep_within(sim, nova->at, nova->radius);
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
    NovaFire blast = {.number = number};
    choose_covered(sim, nova);
    engine_share_roster(sim, burn_blocks, &blast);
    Event event = {.kind = EVENT_NOVA, .at = nova->at, .star = NO_STAR};
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        Faction *faction = &sim->factions[id];
        int32_t burned = blast.burned[id];
        faction->burned += burned;
        faction->alive -= burned;
        faction->faded += burned;
        event.count += burned;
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
