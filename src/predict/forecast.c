#include "predict/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "predict/burn.h"
#include "sim/spending.h"

enum { FIRINGS_AHEAD = 16 };

/* Takes as many as it can, up to `most`, out of `*troops`. */
static int32_t take(int32_t *troops, int32_t most) {
    int32_t taken = min_i32(*troops, most);
    *troops -= taken;
    return taken;
}

void outlook_empty(Outlook *star) {
    star->falls += star->owner != 0;
    star->owner = star->level = star->damage = star->progress = star->claimant = 0;
    star->rallies = false;
}

static void outlook_grow(Outlook *star, int32_t until) {
    star->garrison[star->owner] +=
        star->rallies ? 0 : star->level * star->swarm * (until - star->beats);
    for (int32_t rival = 1; rival <= MAX_FACTIONS && star->owner; rival++) {
        if (rival != star->owner) {
            star->garrison[rival] -= take(&star->garrison[star->owner], star->garrison[rival]);
        }
    }
    take(&star->damage, star->swarm * max_i32(0, until - max_i32(star->beats, star->heals_at)));
    star->beats = until;
}

void outlook_wait(Outlook *star, int32_t until) {
    while (star->emptied_at > 0 && star->emptied_at <= until) {
        outlook_grow(star, star->emptied_at);
        outlook_empty(star);
        memset(star->garrison, 0, sizeof star->garrison);
        star->emptied_at = star->emptied_every ? star->emptied_at + star->emptied_every : 0;
    }
    outlook_grow(star, until);
}

/* Returns the troops left over. */
static int32_t outlook_spend(Outlook *star, int32_t faction, int32_t troops) {
    Holding before = {star->owner, star->level, star->damage, star->claimant, star->progress};
    Spending spending =
        spend_troops(before, star->max_level, STAR_COST * star->swarm, faction, troops);
    if (spending.hits > 0) {
        star->heals_at = star->beats + HEAL_DELAY_BEATS;
    }
    if (spending.destroyed) {
        outlook_empty(star);
    }
    star->owner = spending.star.owner;
    star->level = spending.star.level;
    star->damage = spending.star.damage;
    star->claimant = spending.star.claimant;
    star->progress = spending.star.progress;
    if (spending.finished) {
        star->peak[faction] = max_i32(star->peak[faction], star->level);
        star->finished |= 1U << faction;
    }
    return spending.left;
}

void outlook_receive(Outlook *star, const Incoming *swarm) {
    int32_t faction = swarm->faction;
    int32_t troops = swarm->count;
    bool spends = swarm->spends && !(star->finished >> faction & 1);
    outlook_wait(star, swarm->beats);
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        if (rival != faction) {
            star->garrison[rival] -= take(&troops, star->garrison[rival]);
        }
    }
    star->garrison[faction] += spends && troops > 0 ? outlook_spend(star, faction, troops) : troops;
}

Outlook forecast_star(const Forecast *forecast, int32_t star, int32_t beats) {
    Outlook outlook = forecast->now[star];
    for (int32_t i = forecast->first[star]; i != NO_INCOMING; i = forecast->incoming[i].next) {
        const Incoming *swarm = &forecast->incoming[i];
        if (swarm->beats > beats) {
            break;
        }
        outlook_receive(&outlook, swarm);
    }
    if (beats != FOREVER) {
        outlook_wait(&outlook, beats);
    }
    return outlook;
}

/* Only the soonest nova is counted, and for a star in orbit only its first firing. */
static void expect_novas(Outlook *outlook, const Sim *sim, const Star *star) {
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        const Nova *nova = &sim->terrain.novas[i];
        for (int32_t tick = sim->tick, tries = star->orbit.beats ? FIRINGS_AHEAD : 1;
             nova->empties && tries > 0; tries--) {
            tick = nova_next_firing(nova, tick);
            if (nova_covers(nova, orbit_place(star->orbit, star->home, tick)) &&
                (!outlook->emptied_at || beats_until(sim, tick) < outlook->emptied_at)) {
                outlook->emptied_at = beats_until(sim, tick);
                outlook->emptied_every = star->orbit.beats ? 0 : nova->every;
            }
        }
    }
}

/* With every count divided by `swarm`. */
static Outlook outlook_now(const Sim *sim, const Star *star, int32_t swarm) {
    Outlook outlook = {
        .owner = star->owner,
        .level = star->level,
        .max_level = star->max_level,
        .damage = star->damage / swarm,
        .claimant = star->claimant,
        .progress = star->progress / swarm,
        .swarm = sim->swarm / swarm,
        .rallies = star->rally != NO_STAR,
    };
    if (star->damage > 0) {
        outlook.heals_at = HEAL_DELAY_BEATS - (sim->tick - star->hit_tick) / TICKS_PER_BEAT;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        outlook.garrison[faction] = star->garrison[faction] ? star->garrison[faction] / swarm : 0;
    }
    return outlook;
}

Outlook outlook_exact(const Sim *sim, int32_t star) {
    return outlook_now(sim, &sim->stars[star], 1);
}

static Incoming incoming_of(const Sim *sim, const Group *group) {
    Journey journey = journey_in(sim, group->at, group->to, sim->tick);
    int64_t survive = burn_survivors(&sim->terrain, &journey);
    return (Incoming){.beats = forecast_beats(&journey),
                      .faction = group->owner,
                      .count = (int32_t)(group->count * survive / 1000),
                      .spends = group->spends,
                      .star = group->to.star};
}

/* Within a beat the factions land in turn from the one after `viewer`, so all seats see alike. */
static int32_t landing_order(const Incoming *swarm, int32_t viewer) {
    return swarm->beats * MAX_FACTIONS + (swarm->faction - viewer + 2) % MAX_FACTIONS;
}

/* Files a swarm under its star in order of time, joining one like it if there is one. */
static void add_incoming(Forecast *forecast, int32_t viewer, Incoming swarm) {
    int32_t *link = &forecast->first[swarm.star];
    for (; *link != NO_INCOMING; link = &forecast->incoming[*link].next) {
        Incoming *other = &forecast->incoming[*link];
        if (landing_order(other, viewer) > landing_order(&swarm, viewer)) {
            break;
        }
        if (other->beats == swarm.beats && other->faction == swarm.faction &&
            other->spends == swarm.spends) {
            other->count += swarm.count;
            return;
        }
    }
    swarm.next = *link;
    *link = forecast->count;
    forecast->incoming[forecast->count++] = swarm;
}

/* Each swarm takes on the fraction of a troop that the one before it left, so that a thin stream
 * at a high swarm factor is not rounded away. */
static void scale_incoming(Forecast *forecast, int32_t star, int32_t swarm) {
    int32_t carried[FACTION_SLOTS] = {0};
    for (int32_t i = forecast->first[star]; i != NO_INCOMING; i = forecast->incoming[i].next) {
        Incoming *incoming = &forecast->incoming[i];
        int32_t troops = incoming->count + carried[incoming->faction];
        incoming->count = (troops + swarm / 2) / swarm;
        carried[incoming->faction] = troops - incoming->count * swarm;
    }
}

void forecast_update(Forecast *forecast, const Sim *sim, const GroupList *groups, int32_t faction) {
    if (!forecast->now) {
        forecast->now = memory_new(sim->star_count, sizeof *forecast->now);
        forecast->first = memory_new(sim->star_count, sizeof *forecast->first);
    }
    forecast->incoming = memory_reserve(forecast->incoming, &forecast->capacity, groups->count,
                                        sizeof *forecast->incoming);
    forecast->count = 0;
    for (int32_t star = 0; star < sim->star_count; star++) {
        forecast->now[star] = outlook_now(sim, &sim->stars[star], sim->swarm);
        expect_novas(&forecast->now[star], sim, &sim->stars[star]);
        forecast->first[star] = NO_INCOMING;
    }
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        if (group->to.star != NO_STAR) {
            add_incoming(forecast, faction, incoming_of(sim, group));
        }
    }
    for (int32_t star = 0; sim->swarm > 1 && star < sim->star_count; star++) {
        scale_incoming(forecast, star, sim->swarm);
    }
}

void forecast_free(Forecast *forecast) {
    free(forecast->now);
    free(forecast->first);
    free(forecast->incoming);
    *forecast = (Forecast){0};
}
