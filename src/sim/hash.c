/* Reading a whole Sim to digest it or to check its books. */
#include "sim/sim.h"

#include <stddef.h>

#include "sim/engine.h"
#include "sim/troops.h"

static uint64_t hash_fields(uint64_t hash, const int64_t *fields, size_t size) {
    for (size_t i = 0; i < size / sizeof *fields; i++) {
        hash = hash_mix(hash, (uint64_t)fields[i]);
    }
    return hash;
}

/* A sum, so that the way the troops are stored cannot show in it. */
static uint64_t hash_troops(const Sim *sim, int32_t faction) {
    uint64_t sum = 0;
    for (int32_t s = 0; s < troops_span_count(sim, faction); s++) {
        TroopSpan span = troops_span(sim, faction, s);
        for (int32_t i = 0; i < span.count; i++) {
            if (span.goal[i] != GOAL_FALLEN) {
                sum += hash_mix((uint64_t)span.trait[i] << 32 | span.goal[i],
                                (uint64_t)(uint32_t)span.x[i] << 32 | (uint32_t)span.y[i]);
            }
        }
    }
    return sum;
}

uint64_t sim_hash(const Sim *sim) {
    const int64_t match[] = {sim->swarm, sim->tick, sim->outcome, sim->winner};
    uint64_t hash = hash_fields(sim->seed, match, sizeof match);
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        const int64_t fields[] = {star->at.x,      star->at.y,    star->owner,    star->level,
                                  star->max_level, star->damage,  star->claimant, star->progress,
                                  star->rally,     star->hit_tick};
        hash = hash_fields(hash, fields, sizeof fields);
    }
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &sim->factions[id];
        const int64_t fields[] = {
            faction->resigned, faction->out,    faction->starless_ticks, faction->orders_this_beat,
            faction->made,     faction->fought, faction->spent,          faction->faded};
        hash = hash_mix(hash_fields(hash, fields, sizeof fields), hash_troops(sim, id));
        if (sim->engine->terrain_state) {
            hash = hash_mix(hash_mix(hash, (uint64_t)faction->burned), (uint64_t)faction->points);
        }
    }
    return hash;
}

static bool faction_balances(const Sim *sim, int32_t id) {
    int32_t garrisons[MAX_STARS] = {0};
    int64_t alive = 0;
    for (int32_t s = 0; s < troops_span_count(sim, id); s++) {
        TroopSpan span = troops_span(sim, id, s);
        for (int32_t i = 0; i < span.count; i++) {
            alive += span.goal[i] != GOAL_FALLEN;
            if (span.goal[i] != GOAL_FALLEN && goal_duty(span.goal[i]) == DUTY_GARRISON) {
                garrisons[engine_star_of(sim, span.goal[i])]++;
            }
        }
    }
    int32_t stars = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        stars += sim->stars[i].owner == id;
        if (sim->stars[i].garrison[id] != garrisons[i]) {
            return false;
        }
    }
    const Faction *faction = &sim->factions[id];
    return stars == faction->stars && alive == faction->alive &&
           faction->made == alive + faction->fought + faction->spent + faction->faded;
}

bool sim_books_balance(const Sim *sim) {
    return faction_balances(sim, 1) && faction_balances(sim, 2) && faction_balances(sim, 3);
}
