#include "ai/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "ai/passage.h"
#include "base/memory.h"
#include "predict/journey.h"

enum { FIRINGS_AHEAD = 16 };

/* Takes as many as it can, up to `most`, out of `*troops`. */
static int32_t take(int32_t *troops, int32_t most) {
    int32_t taken = min_i32(*troops, most);
    *troops -= taken;
    return taken;
}

static int32_t scale_of(const Outlook *star) {
    return max_i32(star->swarm, 1);
}

static void outlook_empty(Outlook *star) {
    star->falls += star->owner != 0;
    star->owner = star->level = star->damage = star->progress = star->claimant = 0;
    star->rallies = false;
}

static void outlook_grow(Outlook *star, int32_t until) {
    int32_t scale = scale_of(star);
    star->garrison[star->owner] += star->rallies ? 0 : star->level * scale * (until - star->beats);
    /* The AI's rough forecast leaves this out, so that Normal plays as it always has. */
    for (int32_t rival = 1; rival <= MAX_FACTIONS && star->owner && star->swarm; rival++) {
        if (rival != star->owner) {
            star->garrison[rival] -= take(&star->garrison[star->owner], star->garrison[rival]);
        }
    }
    take(&star->damage, scale * max_i32(0, until - max_i32(star->beats, star->heals_at)));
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
    int32_t cost = STAR_COST * scale_of(star);
    if (star->owner != 0 && star->owner != faction) {
        star->damage += take(&troops, cost - star->damage);
        star->heals_at = star->beats + HEAL_DELAY_BEATS;
        if (star->damage < cost) {
            return 0;
        }
        outlook_empty(star);
    }
    if (star->owner == 0 && star->claimant != faction) {
        star->progress -= take(&troops, star->progress);
        if (troops == 0) {
            return 0;
        }
        star->claimant = faction;
    }
    if (star->level < star->max_level) {
        star->progress += take(&troops, cost - star->progress);
    }
    if (star->progress >= cost) {
        star->owner = faction;
        star->level++;
        star->peak[faction] = max_i32(star->peak[faction], star->level);
        star->finished |= 1U << faction;
        star->claimant = star->progress = 0;
    }
    return troops;
}

void outlook_receive(Outlook *star, const Arrival *arrival) {
    int32_t faction = arrival->faction;
    int32_t troops = arrival->count;
    bool spends = arrival->spends && !(star->finished >> faction & 1);
    outlook_wait(star, arrival->beats);
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        if (rival != faction) {
            star->garrison[rival] -= take(&troops, star->garrison[rival]);
        }
    }
    star->garrison[faction] += spends && troops > 0 ? outlook_spend(star, faction, troops) : troops;
}

Outlook forecast_star(const Forecast *forecast, int32_t star, int32_t beats) {
    Outlook outlook = forecast->now[star];
    for (int32_t i = forecast->first[star]; i != NO_ARRIVAL; i = forecast->arrivals[i].next) {
        const Arrival *arrival = &forecast->arrivals[i];
        if (arrival->beats > beats) {
            break;
        }
        outlook_receive(&outlook, arrival);
    }
    if (beats != FOREVER) {
        outlook_wait(&outlook, beats);
    }
    return outlook;
}

static int32_t beats_until(const Sim *sim, int32_t tick) {
    return tick / TICKS_PER_BEAT - sim->tick / TICKS_PER_BEAT;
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
        .rallies = star->rally != NO_STAR,
    };
    expect_novas(&outlook, sim, star);
    if (star->damage > 0) {
        outlook.heals_at = HEAL_DELAY_BEATS - (sim->tick - star->hit_tick) / TICKS_PER_BEAT;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        outlook.garrison[faction] = star->garrison[faction] ? star->garrison[faction] / swarm : 0;
    }
    return outlook;
}

Outlook outlook_exact(const Sim *sim, int32_t star) {
    Outlook outlook = outlook_now(sim, &sim->stars[star], 1);
    outlook.swarm = sim->swarm;
    return outlook;
}

static Arrival arrival_of(const Sim *sim, const Group *group) {
    Arrival arrival = {.beats = passage_straight(group->at, group->to.at),
                       .faction = group->owner,
                       .count = group->count,
                       .spends = group->spends,
                       .star = group->to.star};
    if (sim_routes(sim)) {
        Journey journey = journey_in(sim, group->at, group->to, sim->tick);
        arrival.beats = clamp_i32(beats_until(sim, sim->tick + journey.ticks), 1, FOREVER);
        arrival.count = (int32_t)((int64_t)group->count * journey.survivors / 1000);
    }
    return arrival;
}

/* Within a beat the factions land in turn from the one after `viewer`, so all seats see alike. */
static int32_t landing_order(const Arrival *arrival, int32_t viewer) {
    return arrival->beats * MAX_FACTIONS + (arrival->faction - viewer + 2) % MAX_FACTIONS;
}

/* Files an arrival under its star in order of time, joining one like it if there is one. */
static void add_arrival(Forecast *forecast, int32_t viewer, Arrival arrival) {
    int32_t *link = &forecast->first[arrival.star];
    for (; *link != NO_ARRIVAL; link = &forecast->arrivals[*link].next) {
        Arrival *other = &forecast->arrivals[*link];
        if (landing_order(other, viewer) > landing_order(&arrival, viewer)) {
            break;
        }
        if (other->beats == arrival.beats && other->faction == arrival.faction &&
            other->spends == arrival.spends) {
            other->count += arrival.count;
            return;
        }
    }
    arrival.next = *link;
    *link = forecast->count;
    forecast->arrivals[forecast->count++] = arrival;
}

/* Each arrival takes on the fraction of a troop that the one before it left, so that a thin stream
 * at a high swarm factor is not rounded away. */
static void scale_arrivals(Forecast *forecast, int32_t star, int32_t swarm) {
    int32_t carried[FACTION_SLOTS] = {0};
    for (int32_t i = forecast->first[star]; i != NO_ARRIVAL; i = forecast->arrivals[i].next) {
        Arrival *arrival = &forecast->arrivals[i];
        int32_t troops = arrival->count + carried[arrival->faction];
        arrival->count = (troops + swarm / 2) / swarm;
        carried[arrival->faction] = troops - arrival->count * swarm;
    }
}

void forecast_update(Forecast *forecast, const Sim *sim, const GroupList *groups, int32_t faction) {
    if (!forecast->now) {
        forecast->now = memory_new(sim->star_count, sizeof *forecast->now);
        forecast->first = memory_new(sim->star_count, sizeof *forecast->first);
    }
    forecast->arrivals = memory_reserve(forecast->arrivals, &forecast->capacity, groups->count,
                                        sizeof *forecast->arrivals);
    forecast->count = 0;
    for (int32_t star = 0; star < sim->star_count; star++) {
        forecast->now[star] = outlook_now(sim, &sim->stars[star], sim->swarm);
        forecast->first[star] = NO_ARRIVAL;
    }
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        if (group->to.star != NO_STAR) {
            add_arrival(forecast, faction, arrival_of(sim, group));
        }
    }
    for (int32_t star = 0; sim->swarm > 1 && star < sim->star_count; star++) {
        scale_arrivals(forecast, star, sim->swarm);
    }
}

void forecast_free(Forecast *forecast) {
    free(forecast->now);
    free(forecast->first);
    free(forecast->arrivals);
    *forecast = (Forecast){0};
}
