#include "predict/estimate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/inbound.h"

enum {
    BRUSH_NEAR = 90 * UNIT, /* a swarm that passes this near may take a whole garrison with it */
    BRUSH_FAR = 200 * UNIT, /* and one this far off takes none */
    BRUSH_BEATS = 8,        /* how much sooner than its middle it may do so */
    STREAM_BEATS = 4,       /* a rally's troops are counted in lumps of this long */
    SCOUTED_GROUPS = 48,    /* of those bound for the star; the first few get a full squad */
    BUNCH_TOLL = 3,         /* the troops that may circle each one of a garrison */
    MOST_FIRINGS = 256,
    SOON_BEATS = 60,
};

/* A firing of a nova that shelters nothing, near the star. */
typedef struct Firing {
    int32_t beats;
    bool empties;
    int32_t least, most; /* the share of a garrison that survives it */
} Firing;

/* A wave's landing, or with NO_INBOUND a firing. */
typedef struct Happening {
    int32_t rank; /* three times its beat, plus its place within that */
    int32_t inbound, index;
} Happening;

enum { NO_INBOUND = -1 };

struct Estimate {
    Traffic *traffic;
    int32_t faction, star;
    Outlook now;
    /* Of the star's own garrison: those that are away in the case being tried, at best and at
     * worst. */
    int32_t drawn_at_star, leaving;
    Inbound *inbound; /* the rest, and then the senders' */
    int inbound_count, inbound_capacity;
    Firing firings[MOST_FIRINGS];
    int firing_count;
    Happening *happenings; /* of the case that is being tried, in order */
    int happening_count, happening_capacity;
};

static Inbound *add_inbound(Estimate *estimate, InboundKind kind, int32_t faction, int32_t troops,
                            const SwarmFlight *flight) {
    estimate->inbound = memory_reserve(estimate->inbound, &estimate->inbound_capacity,
                                       estimate->inbound_count + 1, sizeof(Inbound));
    Inbound *inbound = &estimate->inbound[estimate->inbound_count++];
    *inbound =
        (Inbound){kind, faction, troops, .bunched = flight->bunched, .ambush = flight->ambush};
    for (int w = 0; w < WAVES; w++) {
        inbound->waves[w] = flight->waves[w];
    }
    return inbound;
}

static void add_arrival(Estimate *estimate, const Mover *mover) {
    const Sim *sim = estimate->traffic->sim;
    const Group *group = &mover->group;
    Sortie sortie = {group->owner, NO_STAR,         *group,
                     sim->tick,    .to = group->to, .spends = group->spends};
    int32_t scouts = estimate->inbound_count < SCOUTED_GROUPS / 8 ? MANY_SCOUTS
                     : estimate->inbound_count < SCOUTED_GROUPS   ? FEW_SCOUTS
                                                                  : 0;
    SwarmFlight flight =
        swarm_flight(sim, estimate->traffic, &sortie, scouts, &estimate->traffic->arrivals);
    if (mover->stream && (flight.cycle > 1 || flight.ambush.rivals > 0)) {
        /* Each lump meets the timetables at another moment. */
        flight = swarm_flight_guess(sim, &sortie);
    }
    Inbound *inbound =
        add_inbound(estimate, mover->stream ? INBOUND_STREAM : INBOUND_GROUP, group->owner,
                    group->count * (mover->stream ? STREAM_BEATS : 1), &flight);
    inbound->spends = group->spends;
    inbound->group = group;
}

static void add_passer(Estimate *estimate, const Mover *mover) {
    const Sim *sim = estimate->traffic->sim;
    const Star *star = &sim->stars[estimate->star];
    const Journey *journey = &mover->journey;
    int32_t nearest = BRUSH_FAR, when = NEVER;
    int32_t ticks = min_i32(journey->ticks, SCOUTED_BEATS * TICKS_PER_BEAT);
    bool may = star->orbit.beats || journey_distance(journey, star->at) < BRUSH_FAR;
    for (int32_t tick = sim->tick; may && tick <= sim->tick + ticks; tick += TICKS_PER_BEAT) {
        Point at = orbit_place(star->orbit, star->home, tick);
        int32_t distance = mover->untimed ? journey_distance(journey, at)
                                          : point_distance(journey_place(journey, tick), at);
        when = distance < BRUSH_FAR ? min_i32(when, tick - BRUSH_BEATS * TICKS_PER_BEAT) : when;
        nearest = min_i32(nearest, distance);
    }
    if (when == NEVER) {
        return;
    }
    SwarmFlight flight = {0};
    for (int w = 0; w < WAVES; w++) {
        flight.waves[w] = (LandingWave){
            when, when, 0, min_i32((BRUSH_FAR - nearest) / ((BRUSH_FAR - BRUSH_NEAR) / 1000), 1000),
            .tick = when};
    }
    add_inbound(estimate, INBOUND_PASSER, mover->group.owner,
                mover->stream ? TROOP_LIMIT : mover->group.count, &flight)
        ->group = &mover->group;
}

/* Where the nova's rim may cut the garrison's ring, it takes anything between its bounds. */
static Firing firing_at(const Sim *sim, const Nova *nova, Point star, int32_t tick) {
    int32_t outside = point_distance(star, nova->at) - nova->radius;
    int32_t ring = (GARRISON_RADIUS + 2) * UNIT;
    int32_t surely = clamp_i32(-outside - ring / 3, 0, ring * 2 / 3) * 100 / (ring * 2 / 3);
    int32_t maybe = clamp_i32(ring - outside, 0, ring * 2 / 3) * 100 / (ring * 2 / 3);
    surely = nova->radius < ring ? 0 : surely;
    return (Firing){beats_until(sim, tick), nova_covers(nova, star),
                    1000 - nova->kills * maybe / 10, 1000 - nova->kills * surely / 10};
}

static void find_firings(Estimate *estimate) {
    const Sim *sim = estimate->traffic->sim;
    const Star *star = &sim->stars[estimate->star];
    int32_t end = sim->tick + FOREVER * TICKS_PER_BEAT;
    for (int32_t tick = sim->tick; tick < end;) {
        int32_t next = NEVER;
        for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
            const Nova *nova = &sim->terrain.novas[i];
            next = nova->empties ? min_i32(next, nova_next_firing(nova, tick)) : next;
        }
        for (int32_t i = 0; i < sim->terrain.nova_count && next < end; i++) {
            const Nova *nova = &sim->terrain.novas[i];
            if (!nova->empties || nova_next_firing(nova, tick) != next) {
                continue;
            }
            Firing firing = firing_at(sim, nova, orbit_place(star->orbit, star->home, next), next);
            if ((firing.empties || firing.least < 1000) && estimate->firing_count < MOST_FIRINGS) {
                estimate->firings[estimate->firing_count++] = firing;
            }
        }
        tick = next;
    }
}

Estimate *estimate_create(Traffic *traffic, int32_t faction, int32_t star) {
    Estimate *estimate = memory_new(1, sizeof *estimate);
    estimate->traffic = traffic;
    estimate->faction = faction;
    estimate->star = star;
    estimate->now = outlook_exact(traffic->sim, star);
    traffic_forget(traffic);
    for (const Mover *mover = traffic->movers; mover < traffic->movers + traffic->count; mover++) {
        if (mover->group.to.star == star) {
            add_arrival(estimate, mover);
        }
    }
    for (const Mover *mover = traffic->movers; mover < traffic->movers + traffic->count; mover++) {
        if (mover->group.to.star != star) {
            add_passer(estimate, mover);
        }
    }
    find_firings(estimate);
    return estimate;
}

void estimate_destroy(Estimate *estimate) {
    free(estimate->inbound);
    free(estimate->happenings);
    free(estimate);
}

int32_t estimate_emptied(const Estimate *estimate, int32_t tick) {
    const Sim *sim = estimate->traffic->sim;
    for (int i = 0; i < estimate->firing_count; i++) {
        int32_t wait = estimate->firings[i].beats - beats_until(sim, tick);
        if (estimate->firings[i].empties && wait > 0 && wait <= SOON_BEATS) {
            return (tick / TICKS_PER_BEAT + wait) * TICKS_PER_BEAT;
        }
    }
    return NEVER;
}

static int32_t beat_of(const Estimate *estimate, int32_t tick) {
    return clamp_i32(beats_until(estimate->traffic->sim, tick), 0, FOREVER);
}

static void add_happening(Estimate *estimate, Happening happening) {
    estimate->happenings = memory_reserve(estimate->happenings, &estimate->happening_capacity,
                                          estimate->happening_count + 1, sizeof happening);
    estimate->happenings[estimate->happening_count++] = happening;
}

/* A wave that may land on either side of a firing that empties the star counts, at worst, on
 * neither, and at best on both. */
static void add_wave(Estimate *estimate, int scenario, int32_t index, int32_t w, int32_t delay) {
    const Inbound *inbound = &estimate->inbound[index];
    bool weak = is_weak(scenario, inbound->faction);
    bool crossed = scenario & (inbound->kind == INBOUND_SENDER ? CROSSED : HURRIED) &&
                   inbound->faction == estimate->faction &&
                   (inbound->spends || estimate->firing_count > 0);
    bool late = weak != crossed;
    int32_t first = beat_of(estimate, inbound->waves[w].early) + delay;
    int32_t last = beat_of(estimate, inbound->waves[w].late) + delay;
    if (scenario == LIKELY) {
        first = last = beat_of(estimate, inbound->waves[w].tick) + delay;
    }
    bool torn = false;
    for (int i = 0; i < estimate->firing_count && estimate->firings[i].beats <= last; i++) {
        const Firing *firing = &estimate->firings[i];
        if (firing->empties && firing->beats > first) {
            torn = true;
            if (!weak) {
                add_happening(estimate, (Happening){3 * firing->beats + 1, index, w});
            }
        }
    }
    if (!torn || !weak) {
        add_happening(estimate,
                      (Happening){late && !torn ? 3 * last + 2 : 3 * first + 1, index, w});
    }
}

static int by_rank(const void *a, const void *b) {
    const Happening *first = a, *second = b;
    return first->rank != second->rank         ? first->rank - second->rank
           : first->inbound != second->inbound ? first->inbound - second->inbound
                                               : first->index - second->index;
}

/* Streams and novas go on until the last of the swarms is down. */
static void order_happenings(Estimate *estimate, int scenario) {
    estimate->happening_count = 0;
    int32_t horizon = 0;
    for (int i = 0; i < estimate->inbound_count; i++) {
        const Inbound *inbound = &estimate->inbound[i];
        for (int w = 0; w < WAVES && inbound->kind != INBOUND_STREAM; w++) {
            add_wave(estimate, scenario, i, w, 0);
            horizon = max_i32(horizon, beat_of(estimate, inbound->waves[w].late));
        }
    }
    for (int i = 0; i < estimate->inbound_count; i++) {
        Inbound *inbound = &estimate->inbound[i];
        int32_t first = beat_of(estimate, inbound->waves[0].early);
        for (int32_t delay = 0; inbound->kind == INBOUND_STREAM && first + delay <= horizon;
             delay += STREAM_BEATS) {
            bool weak = is_weak(scenario, inbound->faction);
            add_wave(estimate, scenario, i, weak ? WAVES - 1 : 0,
                     delay + (weak ? STREAM_BEATS : 0));
        }
    }
    for (int i = 0; i < estimate->firing_count && estimate->firings[i].beats <= horizon; i++) {
        add_happening(estimate, (Happening){3 * estimate->firings[i].beats, NO_INBOUND, i});
    }
    if (estimate->happening_count > 1) {
        qsort(estimate->happenings, (size_t)estimate->happening_count, sizeof(Happening), by_rank);
    }
}

static void fire(Outlook *star, const Firing *firing, int scenario) {
    int32_t falls = star->falls;
    outlook_wait(star, firing->beats);
    for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
        bool weak = is_weak(scenario, side);
        star->garrison[side] =
            by_lot(star->garrison[side], weak ? firing->least : firing->most, 0, weak, 0);
    }
    if (firing->empties) {
        outlook_empty(star);
    }
    star->falls = falls;
}

/* The troops of a wave that may do no good. Guards at a rival's star kill what it makes, but those
 * that land meanwhile may do so instead. And a bunched swarm is sure to get through a garrison only
 * if it is several times as large. */
static int32_t wasted_at(const Outlook *star, Inbound *inbound) {
    bool guarded = star->owner != inbound->faction && star->garrison[inbound->faction] > 0;
    int32_t circling = inbound->bunched ? BUNCH_TOLL * outlook_hostiles(star, inbound->faction) : 0;
    inbound->circling = max_i32(inbound->circling, circling);
    return (guarded ? 3 * star->level * star->swarm : 0) + inbound->circling - inbound->circled;
}

static void land(const Estimate *estimate, Outlook *star, Inbound *inbound, int32_t troops,
                 int scenario) {
    int32_t faction = inbound->faction, owner = star->owner;
    bool weak = is_weak(scenario, faction);
    if (weak && inbound->spends) {
        int32_t wasted = min_i32(troops, wasted_at(star, inbound));
        inbound->circled = min_i32(inbound->circled + wasted, inbound->circling);
        troops -= wasted;
    }
    outlook_receive(star, &(Incoming){star->beats, faction, troops, .spends = inbound->spends});
    star->garrison[faction] = min_i32(star->garrison[faction], TOO_MANY);
    if (inbound->bunched && !weak && scenario != LIKELY) {
        /* Circling, they would have gone on killing what it makes, and wasted no hits. */
        star->heals_at = FOREVER;
    }
    if (scenario & THWARTED && faction != estimate->faction && faction != owner) {
        star->garrison[faction] = 0;
        if (star->owner == faction || star->claimant == faction) {
            star->owner = star->level = star->claimant = star->progress = 0;
            star->finished &= ~(1U << faction);
        }
    }
}

static bool succeeds(Estimate *estimate, int scenario, int32_t purpose) {
    int32_t brushed[FACTION_SLOTS] = {0};
    inbound_thin(estimate->inbound, estimate->inbound_count, estimate->traffic, scenario);
    Outlook star = estimate->now;
    star.garrison[estimate->faction] -=
        is_weak(scenario, estimate->faction) ? estimate->leaving : estimate->drawn_at_star;
    for (int i = 0; i < estimate->happening_count; i++) {
        Happening happening = estimate->happenings[i];
        if (happening.inbound == NO_INBOUND) {
            fire(&star, &estimate->firings[happening.index], scenario);
            continue;
        }
        Inbound *inbound = &estimate->inbound[happening.inbound];
        int32_t troops = inbound->landing[happening.index];
        if (inbound->kind == INBOUND_PASSER) {
            /* It may take that many of the garrison, and it leaves none. */
            for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
                brushed[side] =
                    min_i32(brushed[side] + (side == inbound->faction ? 0 : troops), TOO_MANY);
            }
        } else if (troops > 0) {
            outlook_wait(&star, happening.rank / 3);
            for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
                int32_t fallen = min_i32(brushed[side], star.garrison[side]);
                star.garrison[side] -= fallen;
                brushed[side] -= fallen;
            }
            land(estimate, &star, inbound, troops, scenario);
        }
    }
    return purpose == PURPOSE_HOLD      ? star.falls == 0
           : purpose == PURPOSE_DESTROY ? star.falls > 0
                                        : star.peak[estimate->faction] >= purpose;
}

/* Troops that are drawn from a group no longer fly on with it. */
static void draw_troops(Estimate *estimate, const Sender *senders, int sender_count,
                        int32_t troops) {
    Inbound *drawn = estimate->inbound + estimate->inbound_count - sender_count;
    estimate->drawn_at_star = estimate->leaving = 0;
    for (int i = 0; i < sender_count; i++) {
        drawn[i].troops = min_i32(troops, senders[i].troops);
        troops -= drawn[i].troops;
        const Sortie *sortie = &senders[i].sortie;
        if (sortie->star == estimate->star) {
            bool later = sortie->leaves > estimate->traffic->sim->tick;
            estimate->drawn_at_star = later ? 0 : drawn[i].troops;
            estimate->leaving = sortie->path.count > 0 ? senders[i].troops : drawn[i].troops;
        }
        for (Inbound *from = estimate->inbound; from < drawn && sortie->star == NO_STAR; from++) {
            if (from->faction == sortie->faction &&
                point_equals(from->group->at, sortie->group.at)) {
                from->taken = min_i32(drawn[i].troops, from->troops);
            }
        }
    }
    drawn->troops += troops;
}

/* Cases that differ only in a faction with nothing to win or lose are one. */
static bool is_distinct(const Estimate *estimate, int scenario) {
    int present = CROSSED | LIKELY;
    present |= estimate->firing_count > 0 ? CROSSED - 1 : 0;
    for (int i = 0; i < estimate->inbound_count; i++) {
        const Inbound *inbound = &estimate->inbound[i];
        present |= 1 << (inbound->faction - 1);
        present |=
            inbound->faction == estimate->faction && inbound->kind == INBOUND_GROUP ? HURRIED : 0;
    }
    /* What a rival leaves there is in doubt if its flight is, or if the order of landings tells. */
    bool spends = false, guards = false, unsure = false;
    for (int i = 0; i < estimate->inbound_count; i++) {
        const Inbound *inbound = &estimate->inbound[i];
        if (inbound->faction != estimate->faction && inbound->kind != INBOUND_PASSER) {
            spends |= inbound->spends;
            guards |= !inbound->spends;
            unsure |= !inbound->spends && inbound->faction != estimate->now.owner;
            unsure |= inbound->ambush.rivals > 0 || inbound->bunched ||
                      inbound->waves[WAVES - 1].least < 1000;
        }
    }
    present |=
        (unsure || (spends && guards)) && !is_weak(scenario, estimate->faction) ? THWARTED : 0;
    return (scenario & ~present) == 0;
}

Need estimate_need(Estimate *estimate, const Sender *senders, int sender_count, int32_t purpose) {
    for (const Sender *sender = senders; sender < senders + sender_count; sender++) {
        add_inbound(estimate, INBOUND_SENDER, estimate->faction, 0, &sender->flight)->spends =
            sender->sortie.spends;
    }
    Need need = {.least = TOO_MANY};
    for (int scenario = 0; scenario <= LIKELY; scenario++) {
        if (!is_distinct(estimate, scenario)) {
            continue;
        }
        order_happenings(estimate, scenario);
        int32_t low = 0, high = TOO_MANY;
        for (int32_t troops = 0; low < high;) {
            draw_troops(estimate, senders, sender_count, troops);
            if (succeeds(estimate, scenario, purpose)) {
                high = troops;
            } else {
                low = troops + 1;
            }
            troops = min_i32(low + (high - low) / 2, 4 * low + estimate->traffic->sim->cost);
        }
        need = (Need){min_i32(need.least, low), max_i32(need.most, low), low};
    }
    draw_troops(estimate, senders, sender_count, 0);
    estimate->inbound_count -= sender_count;
    return need;
}

Need estimate_need_there(Estimate *estimate, int32_t purpose) {
    Sender there = {.sortie = {estimate->faction, estimate->star, .spends = purpose > 0}};
    for (int w = 0; w < WAVES; w++) {
        there.flight.waves[w] = (LandingWave){.least = 1000, .most = 1000, .likely = 1000};
    }
    return estimate_need(estimate, &there, 1, purpose);
}

int32_t estimate_lacking(Estimate *estimate) {
    int32_t lacking = estimate_need_there(estimate, PURPOSE_HOLD).most;
    return lacking == TOO_MANY ? 0 : lacking;
}
