#include "predict/estimate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/forecast.h"
#include "sim/terrain/geometry.h"

enum {
    /* With their middles this near, a swarm may lose every troop to a garrison or to another
     * swarm, and beyond the second figure it loses none. */
    GARRISON_NEAR = 90 * UNIT,
    GARRISON_FAR = 190 * UNIT,
    SWARM_NEAR = 110 * UNIT,
    SWARM_FAR = 230 * UNIT,
    STREAM_BEATS = 4, /* a rally's troops are counted in lumps of this long */
    LONGEST_STREAM = 400,
    CROSSED = 1 << MAX_FACTIONS, /* the faction is late and whole, or early and thinned */
    CASES = 2 * CROSSED,
};

/* Troops bound for the star, or past it. */
typedef struct Inbound {
    int32_t faction, troops;
    bool spends;
    bool passes;                         /* it only brushes the garrison on its way elsewhere */
    int32_t early, late;                 /* beats from now */
    int32_t least_survive, most_survive; /* the novas, of each thousand */
    int32_t exposed;                     /* of each thousand, those that might meet a rival */
    int32_t ambush;                      /* the rivals that they might meet */
} Inbound;

typedef struct LandingRank {
    int32_t rank, inbound;
} LandingRank;

struct Estimate {
    const Sim *sim;
    int32_t faction, star;
    const Sender *senders;
    int sender_count;
    Outlook now;
    Inbound *inbound; /* the senders', and then the rest */
    int inbound_count, inbound_capacity;
    int32_t ambush[FACTION_SLOTS]; /* all that each faction's flights might meet, counted once */
    LandingRank *ranks;            /* for each case, the flights as they land */
    int32_t *sent;                 /* by sender */
};

/* Everything that a flight might run into. */
typedef struct Traffic {
    Group *groups; /* without the troops that the senders would take from them */
    SwarmFlight *flights;
    int count;
    Forecast forecast;
    uint8_t *met; /* by group and then by star: a bit for each faction that might meet it */
} Traffic;

static Traffic traffic_survey(const Estimate *estimate, const GroupList *groups) {
    const Sim *sim = estimate->sim;
    size_t room = (size_t)groups->count + 1;
    Traffic traffic = {.groups = memory_new(room, sizeof(Group)),
                       .flights = memory_new(room, sizeof(SwarmFlight)),
                       .count = groups->count,
                       .met = memory_new(room + (size_t)sim->star_count, 1)};
    for (int i = 0; i < groups->count; i++) {
        Group *group = &traffic.groups[i];
        *group = groups->groups[i];
        for (int p = 0; p < estimate->sender_count; p++) {
            const Sender *sender = &estimate->senders[p];
            bool same = sender->star == NO_STAR && sender->group.owner == group->owner &&
                        point_equals(sender->group.at, group->at);
            group->count -= same ? min_i32(sender->troops, group->count) : 0;
        }
        traffic.flights[i] =
            swarm_flight(sim, group->at, group->radius, &(Path){0}, group->to, sim->tick);
    }
    forecast_update(&traffic.forecast, sim, groups, estimate->faction);
    return traffic;
}

static void traffic_free(Traffic *traffic) {
    forecast_free(&traffic->forecast);
    free(traffic->groups);
    free(traffic->flights);
    free(traffic->met);
}

/* Of each thousand troops, those that might touch a rival at that distance. */
static int32_t exposure(int32_t distance, int32_t near, int32_t far) {
    return clamp_i32((far - distance) * 1000 / (far - near), 0, 1000);
}

static void meet(Estimate *estimate, Inbound *inbound, uint8_t *met, int32_t rivals,
                 int32_t distance, int32_t near, int32_t far) {
    if (distance < far && rivals > 0) {
        inbound->exposed = min_i32(inbound->exposed + exposure(distance, near, far), 1000);
        inbound->ambush = min_i32(inbound->ambush + rivals, TOO_MANY);
        int32_t *all = &estimate->ambush[inbound->faction];
        *all = min_i32(*all + (*met >> inbound->faction & 1 ? 0 : rivals), TOO_MANY);
        *met |= (uint8_t)(1 << inbound->faction);
    }
}

/* Two swarms bound for the star cost each other the same whether they meet there or before, unless
 * it is a third faction's, or one of them would have been spent on upgrading it. */
static bool settled_at_star(const Estimate *estimate, const Inbound *inbound, const Group *group) {
    int32_t owner = estimate->now.owner;
    return group->to.star == estimate->star &&
           (owner == 0 || (owner == inbound->faction && !inbound->spends) ||
            (owner == group->owner && !group->spends));
}

static void meet_swarms(Estimate *estimate, Traffic *traffic, Inbound *inbound,
                        const SwarmFlight *flight) {
    for (int i = 0; i < traffic->count; i++) {
        const Group *group = &traffic->groups[i];
        const SwarmFlight *other = &traffic->flights[i];
        if (group->owner == inbound->faction || settled_at_star(estimate, inbound, group)) {
            continue;
        }
        int32_t until = min_i32(flight->latest, group->to.star == NO_STAR ? NEVER : other->latest);
        int32_t when = 0;
        int32_t distance = journey_nearest(&flight->journey, &other->journey, estimate->sim->tick,
                                           until, SWARM_FAR, &when);
        meet(estimate, inbound, &traffic->met[i], group->count, distance, SWARM_NEAR, SWARM_FAR);
    }
}

/* The most of its rivals that a faction could find at a star, or pouring out of it, by then. */
static int32_t rivals_at(const Sim *sim, const Traffic *traffic, int32_t index, int32_t faction,
                         int32_t tick) {
    const Star *star = &sim->stars[index];
    int32_t beats = min_i32(beats_until(sim, tick) + 2 * STREAM_BEATS, FOREVER - 1);
    Outlook then = forecast_star(&traffic->forecast, index, beats);
    int32_t there = star->garrison[1] + star->garrison[2] + star->garrison[3] -
                    star->garrison[faction] +
                    (star->owner == faction ? 0 : star->level * sim->swarm * beats);
    return max_i32(there, outlook_hostiles(&then, faction) * sim->swarm);
}

static bool is_rival_by(const Sim *sim, const Traffic *traffic, int32_t star, int32_t faction,
                        int32_t tick) {
    int32_t beats = min_i32(beats_until(sim, tick) + 2 * STREAM_BEATS, FOREVER - 1);
    int32_t now = sim->stars[star].owner,
            then = forecast_star(&traffic->forecast, star, beats).owner;
    return (now && now != faction) || (then && then != faction);
}

/* How near a flight comes to a star before it ends, up to GARRISON_FAR. */
static int32_t nearest_to_star(const Sim *sim, const SwarmFlight *flight, const Star *star,
                               int32_t *when) {
    int32_t landed = flight->journey.stops[flight->journey.stop_count - 1].tick;
    Journey drift;
    drift.stop_count = star->orbit.beats ? MOST_STOPS / 4 : 1;
    for (int32_t stop = 0; stop < drift.stop_count; stop++) {
        int32_t tick = sim->tick + (landed - sim->tick) / max_i32(drift.stop_count - 1, 1) * stop;
        drift.stops[stop] = (Stop){orbit_place(star->orbit, star->home, tick), tick, false};
    }
    return journey_nearest(&flight->journey, &drift, sim->tick, landed, GARRISON_FAR, when);
}

static void meet_garrisons(Estimate *estimate, Traffic *traffic, Inbound *inbound,
                           const SwarmFlight *flight) {
    const Sim *sim = estimate->sim;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        bool harmless = (star->owner == 0 || star->owner == inbound->faction) &&
                        traffic->forecast.first[i] == NO_INCOMING &&
                        star->garrison[1] + star->garrison[2] + star->garrison[3] ==
                            star->garrison[inbound->faction];
        if (i == estimate->star || harmless) {
            continue;
        }
        int32_t when = 0;
        int32_t distance = nearest_to_star(sim, flight, star, &when);
        if (distance < GARRISON_NEAR && is_rival_by(sim, traffic, i, inbound->faction, when)) {
            /* Each troop that it makes lures the swarm back, which may never get away. */
            inbound->exposed = 1000;
            inbound->ambush = estimate->ambush[inbound->faction] = TOO_MANY;
        } else if (distance < GARRISON_FAR) {
            meet(estimate, inbound, &traffic->met[traffic->count + i],
                 rivals_at(sim, traffic, i, inbound->faction, when), distance, GARRISON_NEAR,
                 GARRISON_FAR);
        }
    }
}

/* A rival's rally lies across the sky for as long as the flight lasts. */
static void meet_streams(Estimate *estimate, Inbound *inbound, const SwarmFlight *flight) {
    const Sim *sim = estimate->sim;
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        Group stream = {.owner = star->owner, .to = place_star(star->rally)};
        if (star->rally == NO_STAR || star->owner == inbound->faction ||
            settled_at_star(estimate, inbound, &stream)) {
            continue;
        }
        Journey way = journey_in(sim, star->at, stream.to, sim->tick);
        int32_t distance = GARRISON_FAR, when = 0;
        for (int32_t flown = 0; way.ticks != NEVER && flown <= way.ticks;
             flown += 2 * TICKS_PER_BEAT) {
            Star spot = {.home = journey_place(&way, sim->tick + flown)};
            distance = min_i32(distance, nearest_to_star(sim, flight, &spot, &when));
        }
        meet(estimate, inbound, &(uint8_t){0}, star->level * sim->swarm * inbound->late, distance,
             GARRISON_NEAR, GARRISON_FAR);
    }
}

/* Guards at a rival's star kill what it makes, but those that land meanwhile may do so instead. */
static void meet_recruits(Estimate *estimate, const Traffic *traffic, Inbound *inbound) {
    const Outlook *star = &estimate->now;
    bool guarded = star->garrison[inbound->faction] > 0;
    for (const Group *group = traffic->groups; group < traffic->groups + traffic->count; group++) {
        guarded |=
            group->owner == inbound->faction && group->to.star == estimate->star && !group->spends;
    }
    if (guarded && inbound->spends && star->owner != inbound->faction) {
        meet(estimate, inbound, &(uint8_t){0},
             star->level * star->swarm * (inbound->late - inbound->early), 0, GARRISON_NEAR,
             GARRISON_FAR);
    }
}

static void add_inbound(Estimate *estimate, Inbound inbound) {
    estimate->inbound = memory_reserve(estimate->inbound, &estimate->inbound_capacity,
                                       estimate->inbound_count + 1, sizeof inbound);
    estimate->inbound[estimate->inbound_count++] = inbound;
}

static Inbound inbound_on(Estimate *estimate, Traffic *traffic, const SwarmFlight *flight,
                          int32_t faction, int32_t troops, bool spends) {
    Inbound inbound = {.faction = faction,
                       .troops = troops,
                       .spends = spends,
                       .least_survive = flight->burn.least_survive,
                       .most_survive = flight->burn.most_survive};
    if (swarm_flight_lands(flight)) {
        inbound.early = min_i32(beats_until(estimate->sim, flight->earliest), FOREVER);
        inbound.late = min_i32(beats_until(estimate->sim, flight->latest) + 1, FOREVER);
        meet_swarms(estimate, traffic, &inbound, flight);
        meet_garrisons(estimate, traffic, &inbound, flight);
        meet_streams(estimate, &inbound, flight);
        meet_recruits(estimate, traffic, &inbound);
    }
    return inbound;
}

static void add_passer(Estimate *estimate, const Group *group, const SwarmFlight *flight) {
    const Sim *sim = estimate->sim;
    int32_t when = 0;
    int32_t distance = nearest_to_star(sim, flight, &sim->stars[estimate->star], &when);
    if (distance < GARRISON_FAR) {
        int32_t beats = min_i32(max_i32(beats_until(sim, when) - 2 * STREAM_BEATS, 0), FOREVER);
        add_inbound(estimate,
                    (Inbound){.faction = group->owner,
                              .troops = group->count,
                              .passes = true,
                              .early = beats,
                              .late = beats,
                              .most_survive = exposure(distance, GARRISON_NEAR, GARRISON_FAR)});
    }
}

/* What rallies will bring, until the last of the other flights is down. */
static void add_streams(Estimate *estimate, Traffic *traffic) {
    const Sim *sim = estimate->sim;
    int32_t horizon = 0;
    for (int i = 0; i < estimate->inbound_count; i++) {
        horizon = clamp_i32(estimate->inbound[i].late, horizon, LONGEST_STREAM);
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->rally != estimate->star) {
            continue;
        }
        SwarmFlight flight =
            swarm_flight(sim, star->at, 0, &(Path){0}, place_star(star->rally), sim->tick);
        Inbound lump = inbound_on(estimate, traffic, &flight, star->owner,
                                  star->level * sim->swarm * STREAM_BEATS, false);
        for (; swarm_flight_lands(&flight) && lump.early <= horizon; lump.early += STREAM_BEATS) {
            lump.late += STREAM_BEATS;
            add_inbound(estimate, lump);
        }
    }
}

static bool is_weak(int scenario, int32_t faction) {
    return scenario >> (faction - 1) & 1;
}

static int by_rank(const void *a, const void *b) {
    const LandingRank *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : first->inbound - second->inbound;
}

static void order_landings(Estimate *estimate) {
    size_t count = (size_t)estimate->inbound_count;
    estimate->ranks = memory_new(CASES * count, sizeof(LandingRank));
    for (int scenario = 0; scenario < CASES; scenario++) {
        LandingRank *ranks = estimate->ranks + scenario * count;
        for (int i = 0; i < estimate->inbound_count; i++) {
            const Inbound *inbound = &estimate->inbound[i];
            bool late = is_weak(scenario, inbound->faction) !=
                        ((scenario & CROSSED) && inbound->faction == estimate->faction);
            ranks[i] = (LandingRank){late ? 2 * inbound->late + 1 : 2 * inbound->early, i};
        }
        qsort(ranks, count, sizeof *ranks, by_rank);
    }
}

Estimate *estimate_create(const Sim *sim, const GroupList *groups, int32_t faction, int32_t star,
                          bool spends, const Sender *senders, int sender_count) {
    Estimate *estimate = memory_new(1, sizeof *estimate);
    *estimate = (Estimate){.sim = sim,
                           .faction = faction,
                           .star = star,
                           .senders = senders,
                           .sender_count = sender_count,
                           .now = outlook_exact(sim, star),
                           .sent = memory_new((size_t)sender_count, sizeof(int32_t))};
    Traffic traffic = traffic_survey(estimate, groups);
    for (int i = 0; i < sender_count; i++) {
        add_inbound(estimate,
                    inbound_on(estimate, &traffic, &senders[i].flight, faction, 0, spends));
    }
    for (int i = 0; i < traffic.count; i++) {
        const Group *group = &traffic.groups[i];
        if (group->to.star == star && group->count > 0) {
            add_inbound(estimate, inbound_on(estimate, &traffic, &traffic.flights[i], group->owner,
                                             group->count, group->spends));
        } else if (group->count > 0) {
            add_passer(estimate, group, &traffic.flights[i]);
        }
    }
    add_streams(estimate, &traffic);
    traffic_free(&traffic);
    order_landings(estimate);
    return estimate;
}

void estimate_destroy(Estimate *estimate) {
    free(estimate->inbound);
    free(estimate->ranks);
    free(estimate->sent);
    free(estimate);
}

static int32_t ambushed(const Inbound *inbound, int32_t troops) {
    return min_i32(inbound->ambush, (int32_t)(((int64_t)troops * inbound->exposed + 999) / 1000));
}

/* A nova that takes a share takes it by lot, so allow for three standard deviations. */
static int32_t unburned(int32_t troops, int32_t survive, int side) {
    int64_t luck = fixed_sqrt((uint64_t)troops * survive * (1000 - survive)) * 3 / 1000;
    return clamp_i32((int32_t)((int64_t)troops * survive / 1000 + side * luck), 0, troops);
}

static bool succeeds(const Estimate *estimate, int scenario, int32_t purpose) {
    Outlook star = estimate->now;
    /* What a star rallies away may yet fly into its attackers. */
    star.rallies = star.rallies && is_weak(scenario, max_i32(star.owner, 1));
    for (int i = 0; i < estimate->sender_count; i++) {
        const Sender *sender = &estimate->senders[i];
        star.garrison[estimate->faction] -=
            sender->star == estimate->star ? min_i32(estimate->sent[i], sender->troops) : 0;
    }
    int32_t lost[FACTION_SLOTS] = {0}, brushed[FACTION_SLOTS] = {0};
    const LandingRank *ranks = estimate->ranks + scenario * estimate->inbound_count;
    for (const LandingRank *ranked = ranks; ranked < ranks + estimate->inbound_count; ranked++) {
        const Inbound *inbound = &estimate->inbound[ranked->inbound];
        int32_t faction = inbound->faction;
        int32_t troops = ranked->inbound < estimate->sender_count ? estimate->sent[ranked->inbound]
                                                                  : inbound->troops;
        if (is_weak(scenario, faction)) {
            troops = unburned(troops, inbound->least_survive, -1);
            int32_t loss =
                min_i32(ambushed(inbound, troops), estimate->ambush[faction] - lost[faction]);
            lost[faction] += loss;
            troops -= loss;
        } else {
            troops = unburned(troops, inbound->most_survive, 1);
        }
        if (troops > 0 && inbound->passes) {
            /* It may take that many of the garrison, and it leaves none. */
            for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
                brushed[rival] += rival == faction ? 0 : troops;
            }
        } else if (troops > 0) {
            outlook_wait(&star, ranked->rank / 2);
            for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
                int32_t fallen = min_i32(brushed[side], star.garrison[side]);
                star.garrison[side] -= fallen;
                brushed[side] -= fallen;
            }
            outlook_receive(&star, &(Incoming){.beats = ranked->rank / 2,
                                               .faction = faction,
                                               .count = troops,
                                               .spends = inbound->spends});
        }
    }
    return purpose == PURPOSE_HOLD      ? star.falls == 0
           : purpose == PURPOSE_DESTROY ? star.falls > 0
                                        : star.peak[estimate->faction] >= purpose;
}

static void draw_troops(const Estimate *estimate, int32_t troops) {
    for (int i = 0; i < estimate->sender_count; i++) {
        bool last = i == estimate->sender_count - 1;
        estimate->sent[i] = last ? troops : min_i32(troops, estimate->senders[i].troops);
        troops -= estimate->sent[i];
    }
}

Need estimate_need(Estimate *estimate, int32_t purpose) {
    Need need = {TOO_MANY, 0};
    for (int scenario = 0; scenario < CASES; scenario++) {
        int32_t low = 0, high = TOO_MANY;
        while (low < high) {
            int32_t middle = low + (high - low) / 2;
            draw_troops(estimate, middle);
            if (succeeds(estimate, scenario, purpose)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        need = (Need){min_i32(need.least, low), max_i32(need.most, low)};
    }
    return need;
}

int32_t estimate_ambush(const Estimate *estimate, int32_t troops) {
    draw_troops(estimate, troops);
    int32_t loss = 0;
    for (int i = 0; i < estimate->sender_count; i++) {
        if (estimate->sent[i] > 0 && estimate->inbound[i].ambush == TOO_MANY) {
            return TOO_MANY;
        }
        loss += ambushed(&estimate->inbound[i], estimate->sent[i]);
    }
    return min_i32(loss, estimate->ambush[estimate->faction]);
}
