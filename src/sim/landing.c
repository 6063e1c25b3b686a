#include "sim/landing.h"

#include "sim/collide/melee.h"
#include "sim/spending.h"
#include "sim/store/army.h"
#include "sim/store/choice.h"

static Landing *landings_at(const Sim *sim, const Star *star) {
    return sim->engine->landings[star - sim->stars];
}

static void log_at(Sim *sim, const Star *star, Event event) {
    event.at = star->at;
    event.star = (int16_t)(star - sim->stars);
    engine_log(sim, event);
}

void landing_empty_star(Sim *sim, Star *star) {
    sim->factions[star->owner].stars--;
    star->owner = star->level = star->damage = star->progress = 0;
    star->rally = NO_STAR;
}

static void count_fought(Sim *sim, int32_t faction, int32_t troops) {
    sim->factions[faction].alive -= troops;
    sim->factions[faction].fought += troops;
}

static void thin_garrison(Sim *sim, Star *star, int32_t faction, int32_t troops) {
    star->garrison[faction] -= troops;
    landings_at(sim, star)[faction].garrison_lost += troops;
    count_fought(sim, faction, troops);
}

static void log_spending(Sim *sim, const Star *before, int32_t faction, const Spending *spending) {
    uint8_t who = (uint8_t)faction, victim = (uint8_t)before->owner;
    if (spending->hits > 0) {
        log_at(sim, before,
               (Event){EVENT_HIT, .count = spending->hits, .faction = who, .victim = victim});
    }
    if (spending->destroyed) {
        log_at(sim, before,
               (Event){EVENT_DESTROY, .count = before->level, .faction = who, .victim = victim});
    }
    if (spending->contests > 0) {
        log_at(sim, before, (Event){EVENT_SPEND, .count = spending->contests, .faction = who});
    }
    if (spending->paid > 0) {
        log_at(sim, before, (Event){EVENT_SPEND, .count = spending->paid, .faction = who});
    }
    if (spending->finished) {
        EventKind kind = before->owner == faction ? EVENT_UPGRADE : EVENT_BUILD;
        log_at(sim, before, (Event){kind, .count = spending->star.level, .faction = who});
    }
}

/* Returns the troops that are left. */
static int32_t spend(Sim *sim, Star *star, int32_t faction, int32_t troops) {
    Holding before = {star->owner, star->level, star->damage, star->claimant, star->progress};
    Spending spending = spend_troops(before, star->max_level, sim->cost, faction, troops);
    log_spending(sim, star, faction, &spending);
    if (spending.destroyed) {
        landing_empty_star(sim, star);
    }
    star->owner = spending.star.owner;
    star->level = spending.star.level;
    star->damage = spending.star.damage;
    star->claimant = spending.star.claimant;
    star->progress = spending.star.progress;
    star->hit_tick = spending.hits > 0 ? sim->tick : star->hit_tick;
    landings_at(sim, star)[faction].finished = spending.finished;
    sim->factions[faction].stars += spending.finished && before.owner != faction;
    sim->factions[faction].alive -= troops - spending.left;
    sim->factions[faction].spent += troops - spending.left;
    return spending.left;
}

static void land_faction(Sim *sim, Star *star, int32_t faction, const uint8_t *turns) {
    Landing *landing = &landings_at(sim, star)[faction];
    int32_t left = landing->arrived;
    for (int turn = 0; turn < MAX_FACTIONS; turn++) {
        int32_t rival = turns[turn];
        int32_t pairs = rival == faction ? 0 : min_i32(left, star->garrison[rival]);
        if (pairs > 0) {
            thin_garrison(sim, star, rival, pairs);
            count_fought(sim, faction, pairs);
            left -= pairs;
            log_at(sim, star,
                   (Event){.kind = EVENT_CLASH,
                           .count = 2 * pairs,
                           .factions = (uint8_t)(1 << faction | 1 << rival)});
        }
    }
    if (left > 0) {
        left = spend(sim, star, faction, left);
    }
    landing->consumed = landing->arrived - left;
    star->garrison[faction] += left;
}

static void land_all(Sim *sim, Star *star) {
    static const uint8_t orders[6][MAX_FACTIONS] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                                    {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    const uint8_t *turns = orders[engine_luck(sim, star->at) % 6];
    for (int turn = 0; turn < MAX_FACTIONS; turn++) {
        land_faction(sim, star, turns[turn], turns);
    }
}

static void fight_garrisons(Sim *sim, Star *star) {
    uint32_t staked[MAX_FACTIONS];
    uint32_t left[MAX_FACTIONS];
    for (int side = 0; side < MAX_FACTIONS; side++) {
        staked[side] = (uint32_t)(star->garrison[side + 1] + GARRISON_STAKE - 1) / GARRISON_STAKE;
        left[side] = staked[side];
    }
    melee_resolve(left, engine_luck(sim, star->at));
    Event clash = {.kind = EVENT_CLASH};
    for (int side = 0; side < MAX_FACTIONS; side++) {
        int32_t lost = (int32_t)(staked[side] - left[side]);
        thin_garrison(sim, star, side + 1, lost);
        clash.count += lost;
        clash.factions |= (uint8_t)((lost > 0) << (side + 1));
    }
    log_at(sim, star, clash);
}

/* Guards join their garrison, and the rest are counted. */
static void greet_arrivals(Sim *sim, int32_t faction) {
    const Army *army = &sim->engine->armies[faction];
    for (int32_t r = 0; r < army->run_count; r++) {
        Run *run = army->runs[r];
        if (run->arrived > 0 && goal_duty(run->goal) == DUTY_GUARD) {
            choice_of_arrivals(sim, run);
            choice_move(sim, army_run(sim, faction, goal_with_duty(run->goal, DUTY_GARRISON)));
            sim->stars[run->star].garrison[faction] += run->arrived;
        } else if (run->arrived > 0) {
            sim->engine->landings[run->star][faction].arrived = run->arrived;
        }
        run->arrived = 0;
    }
}

static void remove_oldest(Sim *sim, Run *run, int32_t troops) {
    choice_of_run(sim, run);
    choice_keep_oldest(sim, troops);
    choice_remove(sim);
}

/* The oldest arrivals are the ones consumed, and the rest join the garrison. */
static void settle_arrivals(Sim *sim, int32_t faction, Goal garrison, const Landing *landing) {
    Engine *engine = sim->engine;
    choice_of_arrivals(sim, army_find(engine, faction, goal_with_duty(garrison, DUTY_SPEND)));
    if (landing->consumed == landing->arrived) {
        choice_remove(sim);
        return;
    }
    if (landing->consumed > 0) {
        choice_move(sim, &engine->landed);
        remove_oldest(sim, &engine->landed, landing->consumed);
        army_tidy_run(sim, &engine->landed);
        choice_of_run(sim, &engine->landed);
    }
    choice_move(sim, army_run(sim, faction, garrison));
}

static void settle_star(Sim *sim, const Star *star) {
    Goal garrison = goal_make(star->home, DUTY_GARRISON);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Landing *landing = &landings_at(sim, star)[faction];
        if (landing->arrived > 0) {
            settle_arrivals(sim, faction, garrison, landing);
        }
        if (landing->garrison_lost > 0) {
            remove_oldest(sim, army_find(sim->engine, faction, garrison), landing->garrison_lost);
        }
        if (landing->finished) {
            choice_of_run(sim,
                          army_find(sim->engine, faction, goal_with_duty(garrison, DUTY_SPEND)));
            choice_move(sim, army_run(sim, faction, goal_with_duty(garrison, DUTY_GUARD)));
        }
        *landing = (Landing){0};
    }
}

void landing_resolve(Sim *sim) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        greet_arrivals(sim, faction);
    }
    for (Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        const Landing *landings = landings_at(sim, star);
        bool arrivals = landings[1].arrived | landings[2].arrived | landings[3].arrived;
        if (arrivals) {
            land_all(sim, star);
        }
        bool rivals =
            (star->garrison[1] > 0) + (star->garrison[2] > 0) + (star->garrison[3] > 0) > 1;
        if (rivals) {
            fight_garrisons(sim, star);
        }
        if (arrivals || rivals) {
            settle_star(sim, star);
        }
    }
}
