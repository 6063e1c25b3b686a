#include "predict/prospect.h"

#include <stdlib.h>

#include "ai/forecast.h"
#include "base/memory.h"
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
typedef struct Flight {
    int32_t faction, troops;
    bool spends;
    bool passes;                         /* it only brushes the garrison on its way elsewhere */
    int32_t early, late;                 /* beats from now */
    int32_t least_survive, most_survive; /* the novas, of each thousand */
    int32_t exposed;                     /* of each thousand, those that might meet a rival */
    int32_t ambush;                      /* the rivals that they might meet */
} Flight;

typedef struct Turnout {
    int32_t rank, flight;
} Turnout;

struct Prospect {
    const Sim *sim;
    int32_t faction, star;
    const Party *parties;
    int party_count;
    Outlook now;
    Flight *flights; /* the parties', and then the rest */
    int flight_count, flight_capacity;
    int32_t ambush[FACTION_SLOTS]; /* all that each faction's flights might meet, counted once */
    Turnout *turnouts;             /* for each case, the flights as they land */
    int32_t *sent;                 /* by party */
};

/* Everything that a flight might run into. */
typedef struct Traffic {
    Group *groups; /* without the troops that the parties would take from them */
    Course *courses;
    int count;
    Forecast forecast;
    uint8_t *met; /* by group and then by star: a bit for each faction that might meet it */
} Traffic;

static int32_t beats_until(const Sim *sim, int32_t tick) {
    return tick / TICKS_PER_BEAT - sim->tick / TICKS_PER_BEAT;
}

static Traffic traffic_survey(const Prospect *prospect, const GroupList *groups) {
    const Sim *sim = prospect->sim;
    size_t room = (size_t)groups->count + 1;
    Traffic traffic = {.groups = memory_new(room, sizeof(Group)),
                       .courses = memory_new(room, sizeof(Course)),
                       .count = groups->count,
                       .met = memory_new(room + (size_t)sim->star_count, 1)};
    for (int i = 0; i < groups->count; i++) {
        Group *group = &traffic.groups[i];
        *group = groups->groups[i];
        for (int p = 0; p < prospect->party_count; p++) {
            const Party *party = &prospect->parties[p];
            bool same = party->star == NO_STAR && party->group.owner == group->owner &&
                        point_equals(party->group.at, group->at);
            group->count -= same ? min_i32(party->troops, group->count) : 0;
        }
        traffic.courses[i] =
            course_plot(sim, group->at, group->radius, &(Path){0}, group->to, sim->tick);
    }
    forecast_update(&traffic.forecast, sim, groups, prospect->faction);
    return traffic;
}

static void traffic_free(Traffic *traffic) {
    forecast_free(&traffic->forecast);
    free(traffic->groups);
    free(traffic->courses);
    free(traffic->met);
}

/* Of each thousand troops, those that might touch a rival at that distance. */
static int32_t exposure(int32_t distance, int32_t near, int32_t far) {
    return clamp_i32((far - distance) * 1000 / (far - near), 0, 1000);
}

static void meet(Prospect *prospect, Flight *flight, uint8_t *met, int32_t rivals, int32_t distance,
                 int32_t near, int32_t far) {
    if (distance < far && rivals > 0) {
        flight->exposed = min_i32(flight->exposed + exposure(distance, near, far), 1000);
        flight->ambush = min_i32(flight->ambush + rivals, TOO_MANY);
        int32_t *all = &prospect->ambush[flight->faction];
        *all = min_i32(*all + (*met >> flight->faction & 1 ? 0 : rivals), TOO_MANY);
        *met |= (uint8_t)(1 << flight->faction);
    }
}

/* Two swarms bound for the star cost each other the same whether they meet there or before, unless
 * it is a third faction's, or one of them would have been spent on upgrading it. */
static bool settled_at_star(const Prospect *prospect, const Flight *flight, const Group *group) {
    int32_t owner = prospect->now.owner;
    return group->to.star == prospect->star &&
           (owner == 0 || (owner == flight->faction && !flight->spends) ||
            (owner == group->owner && !group->spends));
}

static void meet_swarms(Prospect *prospect, Traffic *traffic, Flight *flight,
                        const Course *course) {
    for (int i = 0; i < traffic->count; i++) {
        const Group *group = &traffic->groups[i];
        const Course *other = &traffic->courses[i];
        if (group->owner == flight->faction || settled_at_star(prospect, flight, group)) {
            continue;
        }
        int32_t until = min_i32(course->latest, group->to.star == NO_STAR ? NEVER : other->latest);
        int32_t when = 0;
        int32_t distance = journey_nearest(&course->journey, &other->journey, prospect->sim->tick,
                                           until, SWARM_FAR, &when);
        meet(prospect, flight, &traffic->met[i], group->count, distance, SWARM_NEAR, SWARM_FAR);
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

/* How near a course comes to a star before it ends, up to GARRISON_FAR. */
static int32_t nearest_to_star(const Sim *sim, const Course *course, const Star *star,
                               int32_t *when) {
    int32_t landed = course->journey.stops[course->journey.stop_count - 1].tick;
    Journey drift;
    drift.stop_count = star->orbit.beats ? MOST_STOPS / 4 : 1;
    for (int32_t stop = 0; stop < drift.stop_count; stop++) {
        int32_t tick = sim->tick + (landed - sim->tick) / max_i32(drift.stop_count - 1, 1) * stop;
        drift.stops[stop] = (Stop){orbit_place(star->orbit, star->home, tick), tick, false};
    }
    return journey_nearest(&course->journey, &drift, sim->tick, landed, GARRISON_FAR, when);
}

static void meet_garrisons(Prospect *prospect, Traffic *traffic, Flight *flight,
                           const Course *course) {
    const Sim *sim = prospect->sim;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        bool harmless = (star->owner == 0 || star->owner == flight->faction) &&
                        traffic->forecast.first[i] == NO_ARRIVAL &&
                        star->garrison[1] + star->garrison[2] + star->garrison[3] ==
                            star->garrison[flight->faction];
        if (i == prospect->star || harmless) {
            continue;
        }
        int32_t when = 0;
        int32_t distance = nearest_to_star(sim, course, star, &when);
        if (distance < GARRISON_NEAR && is_rival_by(sim, traffic, i, flight->faction, when)) {
            /* Each troop that it makes lures the swarm back, which may never get away. */
            flight->exposed = 1000;
            flight->ambush = prospect->ambush[flight->faction] = TOO_MANY;
        } else if (distance < GARRISON_FAR) {
            meet(prospect, flight, &traffic->met[traffic->count + i],
                 rivals_at(sim, traffic, i, flight->faction, when), distance, GARRISON_NEAR,
                 GARRISON_FAR);
        }
    }
}

/* A rival's rally lies across the sky for as long as the flight lasts. */
static void meet_streams(Prospect *prospect, Flight *flight, const Course *course) {
    const Sim *sim = prospect->sim;
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        Group stream = {.owner = star->owner, .to = place_star(star->rally)};
        if (star->rally == NO_STAR || star->owner == flight->faction ||
            settled_at_star(prospect, flight, &stream)) {
            continue;
        }
        Journey way = journey_in(sim, star->at, stream.to, sim->tick);
        int32_t distance = GARRISON_FAR, when = 0;
        for (int32_t flown = 0; way.ticks != NEVER && flown <= way.ticks;
             flown += 2 * TICKS_PER_BEAT) {
            Star spot = {.home = journey_place(&way, sim->tick + flown)};
            distance = min_i32(distance, nearest_to_star(sim, course, &spot, &when));
        }
        meet(prospect, flight, &(uint8_t){0}, star->level * sim->swarm * flight->late, distance,
             GARRISON_NEAR, GARRISON_FAR);
    }
}

/* Guards at a rival's star kill what it makes, but those that land meanwhile may do so instead. */
static void meet_recruits(Prospect *prospect, const Traffic *traffic, Flight *flight) {
    const Outlook *star = &prospect->now;
    bool guarded = star->garrison[flight->faction] > 0;
    for (const Group *group = traffic->groups; group < traffic->groups + traffic->count; group++) {
        guarded |=
            group->owner == flight->faction && group->to.star == prospect->star && !group->spends;
    }
    if (guarded && flight->spends && star->owner != flight->faction) {
        meet(prospect, flight, &(uint8_t){0},
             star->level * star->swarm * (flight->late - flight->early), 0, GARRISON_NEAR,
             GARRISON_FAR);
    }
}

static void add_flight(Prospect *prospect, Flight flight) {
    prospect->flights = memory_reserve(prospect->flights, &prospect->flight_capacity,
                                       prospect->flight_count + 1, sizeof flight);
    prospect->flights[prospect->flight_count++] = flight;
}

static Flight flight_on(Prospect *prospect, Traffic *traffic, const Course *course, int32_t faction,
                        int32_t troops, bool spends) {
    Flight flight = {.faction = faction,
                     .troops = troops,
                     .spends = spends,
                     .least_survive = course->least_survive,
                     .most_survive = course->most_survive};
    if (course_arrives(course)) {
        flight.early = min_i32(beats_until(prospect->sim, course->earliest), FOREVER);
        flight.late = min_i32(beats_until(prospect->sim, course->latest) + 1, FOREVER);
        meet_swarms(prospect, traffic, &flight, course);
        meet_garrisons(prospect, traffic, &flight, course);
        meet_streams(prospect, &flight, course);
        meet_recruits(prospect, traffic, &flight);
    }
    return flight;
}

static void add_passer(Prospect *prospect, const Group *group, const Course *course) {
    const Sim *sim = prospect->sim;
    int32_t when = 0;
    int32_t distance = nearest_to_star(sim, course, &sim->stars[prospect->star], &when);
    if (distance < GARRISON_FAR) {
        int32_t beats = min_i32(max_i32(beats_until(sim, when) - 2 * STREAM_BEATS, 0), FOREVER);
        add_flight(prospect,
                   (Flight){.faction = group->owner,
                            .troops = group->count,
                            .passes = true,
                            .early = beats,
                            .late = beats,
                            .most_survive = exposure(distance, GARRISON_NEAR, GARRISON_FAR)});
    }
}

/* What rallies will bring, until the last of the other flights is down. */
static void add_streams(Prospect *prospect, Traffic *traffic) {
    const Sim *sim = prospect->sim;
    int32_t horizon = 0;
    for (int i = 0; i < prospect->flight_count; i++) {
        horizon = clamp_i32(prospect->flights[i].late, horizon, LONGEST_STREAM);
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->rally != prospect->star) {
            continue;
        }
        Course course =
            course_plot(sim, star->at, 0, &(Path){0}, place_star(star->rally), sim->tick);
        Flight lump = flight_on(prospect, traffic, &course, star->owner,
                                star->level * sim->swarm * STREAM_BEATS, false);
        for (; course_arrives(&course) && lump.early <= horizon; lump.early += STREAM_BEATS) {
            lump.late += STREAM_BEATS;
            add_flight(prospect, lump);
        }
    }
}

static bool is_weak(int scenario, int32_t faction) {
    return scenario >> (faction - 1) & 1;
}

static int by_rank(const void *a, const void *b) {
    const Turnout *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : first->flight - second->flight;
}

static void order_landings(Prospect *prospect) {
    size_t count = (size_t)prospect->flight_count;
    prospect->turnouts = memory_new(CASES * count, sizeof(Turnout));
    for (int scenario = 0; scenario < CASES; scenario++) {
        Turnout *turnouts = prospect->turnouts + scenario * count;
        for (int i = 0; i < prospect->flight_count; i++) {
            const Flight *flight = &prospect->flights[i];
            bool late = is_weak(scenario, flight->faction) !=
                        ((scenario & CROSSED) && flight->faction == prospect->faction);
            turnouts[i] = (Turnout){late ? 2 * flight->late + 1 : 2 * flight->early, i};
        }
        qsort(turnouts, count, sizeof *turnouts, by_rank);
    }
}

Prospect *prospect_create(const Sim *sim, const GroupList *groups, int32_t faction, int32_t star,
                          bool spends, const Party *parties, int party_count) {
    Prospect *prospect = memory_new(1, sizeof *prospect);
    *prospect = (Prospect){.sim = sim,
                           .faction = faction,
                           .star = star,
                           .parties = parties,
                           .party_count = party_count,
                           .now = outlook_exact(sim, star),
                           .sent = memory_new((size_t)party_count, sizeof(int32_t))};
    Traffic traffic = traffic_survey(prospect, groups);
    for (int i = 0; i < party_count; i++) {
        add_flight(prospect, flight_on(prospect, &traffic, &parties[i].course, faction, 0, spends));
    }
    for (int i = 0; i < traffic.count; i++) {
        const Group *group = &traffic.groups[i];
        if (group->to.star == star && group->count > 0) {
            add_flight(prospect, flight_on(prospect, &traffic, &traffic.courses[i], group->owner,
                                           group->count, group->spends));
        } else if (group->count > 0) {
            add_passer(prospect, group, &traffic.courses[i]);
        }
    }
    add_streams(prospect, &traffic);
    traffic_free(&traffic);
    order_landings(prospect);
    return prospect;
}

void prospect_destroy(Prospect *prospect) {
    free(prospect->flights);
    free(prospect->turnouts);
    free(prospect->sent);
    free(prospect);
}

static int32_t ambushed(const Flight *flight, int32_t troops) {
    return min_i32(flight->ambush, (int32_t)(((int64_t)troops * flight->exposed + 999) / 1000));
}

/* A nova that takes a share takes it by lot, so allow for three standard deviations. */
static int32_t unburned(int32_t troops, int32_t survive, int side) {
    int64_t luck = fixed_sqrt((uint64_t)troops * survive * (1000 - survive)) * 3 / 1000;
    return clamp_i32((int32_t)((int64_t)troops * survive / 1000 + side * luck), 0, troops);
}

static bool succeeds(const Prospect *prospect, int scenario, int32_t purpose) {
    Outlook star = prospect->now;
    /* What a star rallies away may yet fly into its attackers. */
    star.rallies = star.rallies && is_weak(scenario, max_i32(star.owner, 1));
    for (int i = 0; i < prospect->party_count; i++) {
        const Party *party = &prospect->parties[i];
        star.garrison[prospect->faction] -=
            party->star == prospect->star ? min_i32(prospect->sent[i], party->troops) : 0;
    }
    int32_t lost[FACTION_SLOTS] = {0}, brushed[FACTION_SLOTS] = {0};
    const Turnout *turnouts = prospect->turnouts + scenario * prospect->flight_count;
    for (const Turnout *turnout = turnouts; turnout < turnouts + prospect->flight_count;
         turnout++) {
        const Flight *flight = &prospect->flights[turnout->flight];
        int32_t faction = flight->faction;
        int32_t troops = turnout->flight < prospect->party_count ? prospect->sent[turnout->flight]
                                                                 : flight->troops;
        if (is_weak(scenario, faction)) {
            troops = unburned(troops, flight->least_survive, -1);
            int32_t loss =
                min_i32(ambushed(flight, troops), prospect->ambush[faction] - lost[faction]);
            lost[faction] += loss;
            troops -= loss;
        } else {
            troops = unburned(troops, flight->most_survive, 1);
        }
        if (troops > 0 && flight->passes) {
            /* It may take that many of the garrison, and it leaves none. */
            for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
                brushed[rival] += rival == faction ? 0 : troops;
            }
        } else if (troops > 0) {
            outlook_wait(&star, turnout->rank / 2);
            for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
                int32_t fallen = min_i32(brushed[side], star.garrison[side]);
                star.garrison[side] -= fallen;
                brushed[side] -= fallen;
            }
            outlook_receive(&star, &(Arrival){.beats = turnout->rank / 2,
                                              .faction = faction,
                                              .count = troops,
                                              .spends = flight->spends});
        }
    }
    return purpose == PURPOSE_HOLD      ? star.falls == 0
           : purpose == PURPOSE_DESTROY ? star.falls > 0
                                        : star.peak[prospect->faction] >= purpose;
}

static void draw_troops(const Prospect *prospect, int32_t troops) {
    for (int i = 0; i < prospect->party_count; i++) {
        bool last = i == prospect->party_count - 1;
        prospect->sent[i] = last ? troops : min_i32(troops, prospect->parties[i].troops);
        troops -= prospect->sent[i];
    }
}

Need prospect_need(Prospect *prospect, int32_t purpose) {
    Need need = {TOO_MANY, 0};
    for (int scenario = 0; scenario < CASES; scenario++) {
        int32_t low = 0, high = TOO_MANY;
        while (low < high) {
            int32_t middle = low + (high - low) / 2;
            draw_troops(prospect, middle);
            if (succeeds(prospect, scenario, purpose)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        need = (Need){min_i32(need.least, low), max_i32(need.most, low)};
    }
    return need;
}

int32_t prospect_ambush(const Prospect *prospect, int32_t troops) {
    draw_troops(prospect, troops);
    int32_t loss = 0;
    for (int i = 0; i < prospect->party_count; i++) {
        if (prospect->sent[i] > 0 && prospect->flights[i].ambush == TOO_MANY) {
            return TOO_MANY;
        }
        loss += ambushed(&prospect->flights[i], prospect->sent[i]);
    }
    return min_i32(loss, prospect->ambush[prospect->faction]);
}
