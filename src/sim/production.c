#include "sim/production.h"

#include "sim/flight.h"
#include "sim/store/ages.h"
#include "sim/store/army.h"

/* How far toward its berth a new troop appears, in steps for each quarter unit of the way. */
enum { AT_THE_BERTH = 64, NEAR_THE_CORE = 16 };

static bool make_troops(Sim *sim, Star *star, int32_t count, int32_t spread) {
    Faction *faction = &sim->factions[star->owner];
    uint32_t salt = production_salt(sim, star->owner);
    uint16_t clock = engine_clock(sim->engine, sim->tick);
    bool rallies = star->rally != NO_STAR;
    Goal goal = rallies ? goal_make(sim->stars[star->rally].home, DUTY_GUARD)
                        : goal_make(star->home, DUTY_GARRISON);
    Run *run = army_run(sim, star->owner, goal);
    Age age = ages_take(sim, star->owner, count);
    while (count > 0) {
        Block *block = run ? army_open_block(sim, run, count) : NULL;
        if (!block) {
            return false;
        }
        int32_t batch = min_i32(count, BLOCK_TROOPS - block->count);
        for (int32_t i = 0; i < batch; i++) {
            uint32_t trait = production_trait(salt, faction->made + i);
            Point berth = flight_berth(trait, RING_INNER + 3 * trait_reach(trait), clock);
            block_add(block, (Point){star->at.x + berth.x * spread, star->at.y + berth.y * spread},
                      trait, age++);
        }
        faction->made += batch;
        faction->alive += batch;
        star->garrison[star->owner] += rallies ? 0 : batch;
        engine_count_alone(sim, 4 * batch);
        count -= batch;
    }
    return true;
}

/* Stars take turns from one drawn by lot, so that none always has the oldest troops of a beat. */
static int32_t first_star(const Sim *sim) {
    return (int32_t)(engine_luck(sim, (Point){0, 0}) % (uint64_t)sim->star_count);
}

bool production_start(Sim *sim, const SimSetup *setup) {
    int32_t first = first_star(sim);
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t id = (first + i) % sim->star_count;
        Star *star = &sim->stars[id];
        if (star->owner &&
            !make_troops(sim, star, setup->stars[id].troops * sim->swarm, AT_THE_BERTH)) {
            return false;
        }
    }
    return true;
}

bool production_beat(Sim *sim) {
    bool makes[FACTION_SLOTS] = {false};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        makes[faction] = sim->factions[faction].alive < TROOP_LIMIT;
    }
    int32_t first = first_star(sim);
    for (int32_t i = 0; i < sim->star_count; i++) {
        Star *star = &sim->stars[(first + i) % sim->star_count];
        if (sim->tick - star->hit_tick > HEAL_DELAY_BEATS * TICKS_PER_BEAT) {
            star->damage = max_i32(star->damage - sim->swarm, 0);
        }
        sim->factions[star->owner].points += star->crown && star->owner;
        if (makes[star->owner] &&
            !make_troops(sim, star, star->level * sim->swarm, NEAR_THE_CORE)) {
            return false;
        }
    }
    return true;
}
