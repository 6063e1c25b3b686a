#include "sim/ending.h"

#include "sim/landing.h"
#include "sim/store/army.h"

static bool is_beaten(const Sim *sim, int32_t id) {
    const Faction *faction = &sim->factions[id];
    if (faction->stars > 0) {
        return false;
    }
    int32_t best_claim = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (sim->stars[i].claimant == id) {
            best_claim = max_i32(best_claim, sim->stars[i].progress);
        }
    }
    return faction->alive + best_claim < sim->cost ||
           faction->starless_ticks >= HOMELESS_BEATS * TICKS_PER_BEAT;
}

void ending_fade_troops(Sim *sim, int32_t faction) {
    sim->factions[faction].faded += sim->factions[faction].alive;
    sim->factions[faction].alive = 0;
    army_disband(sim, faction);
    for (int32_t i = 0; i < sim->star_count; i++) {
        sim->stars[i].garrison[faction] = 0;
    }
}

static void put_out(Sim *sim, int32_t id) {
    Faction *faction = &sim->factions[id];
    engine_log(sim, (Event){.kind = EVENT_OUT,
                            .count = (int32_t)faction->alive,
                            .star = NO_STAR,
                            .faction = (uint8_t)id});
    faction->out = true;
    ending_fade_troops(sim, id);
    for (Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->owner == id) {
            landing_empty_star(sim, star);
        } else if (star->claimant == id) {
            star->claimant = star->progress = 0;
        }
    }
}

/* The faction that has won on points, or 0. */
static int32_t crowned(const Sim *sim) {
    for (int32_t id = 1; sim->terrain.points > 0 && id <= MAX_FACTIONS; id++) {
        int32_t points = sim->factions[id].points;
        if (!sim->factions[id].out && points >= sim->terrain.points &&
            points > sim->factions[id % MAX_FACTIONS + 1].points &&
            points > sim->factions[(id + 1) % MAX_FACTIONS + 1].points) {
            return id;
        }
    }
    return 0;
}

bool ending_judge(Sim *sim) {
    bool any_out = false;
    int32_t standing = 0;
    int32_t last = 0;
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        Faction *faction = &sim->factions[id];
        if (!faction->present || faction->out) {
            continue;
        }
        faction->starless_ticks = faction->stars > 0 ? 0 : faction->starless_ticks + 1;
        /* Putting one out touches nothing that another is judged by. */
        if (faction->resigned || is_beaten(sim, id)) {
            put_out(sim, id);
            any_out = true;
        } else {
            standing++;
            last = id;
        }
    }
    if (standing <= 1 || crowned(sim)) {
        last = standing > 1 ? crowned(sim) : last;
        sim->outcome = standing ? OUTCOME_WIN : OUTCOME_DRAW;
        sim->winner = last;
        engine_log(sim, (Event){.kind = EVENT_END, .star = NO_STAR, .faction = (uint8_t)last});
    }
    return any_out;
}
