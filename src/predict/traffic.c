#include "predict/traffic.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    /* A troop that passes a rival's star is drawn into its garrison: surely at the first of these
     * distances and perhaps at the second, less and less often over the next FADE. No part of a
     * cloud is, if its scouts keep farther off than the last. */
    GARRISON_CORE = 50 * UNIT,
    GARRISON_EDGE = 90 * UNIT,
    FADE = 36 * UNIT,
    GARRISON_CLEAR = 145 * UNIT,
    SWARM_CLEAR = 200 * UNIT, /* the same, from the middle of a swarm */
    SETTLED = 400 * UNIT,     /* from a star, for a fight to be one at the star */
    LANDING_BEATS = 8,        /* for which a swarm is still in the open after its middle lands */
    LINGER_BEATS = 32,        /* for which a star's new troops can keep luring a swarm back */
};

static void add_mover(Traffic *traffic, Group group, bool stream) {
    const Sim *sim = traffic->sim;
    Mover *mover = &traffic->movers[traffic->count++];
    *mover = (Mover){group, stream, .journey = journey_in(sim, group.at, group.to, sim->tick)};
    mover->untimed = stream || journey_is_gated(&mover->journey, &sim->terrain);
}

Traffic traffic_survey(const Sim *sim, const GroupList *groups) {
    size_t room = (size_t)groups->count + 1;
    for (int32_t i = 0; i < sim->star_count; i++) {
        room += sim->stars[i].rally != NO_STAR;
    }
    Traffic traffic = {sim, .movers = memory_new(room, sizeof(Mover))};
    for (int32_t i = 0; i < groups->count; i++) {
        add_mover(&traffic, groups->groups[i], false);
    }
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->rally != NO_STAR) {
            add_mover(&traffic,
                      (Group){star->owner, star->level * sim->swarm, star->at,
                              .to = place_star(star->rally)},
                      true);
        }
    }
    for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
        traffic.met[side] = memory_new(room + (size_t)sim->star_count, sizeof(int32_t));
    }
    return traffic;
}

void traffic_free(Traffic *traffic) {
    free(traffic->movers);
    for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
        free(traffic->met[side]);
    }
}

void traffic_forget(Traffic *traffic) {
    for (int32_t side = 1; side <= MAX_FACTIONS; side++) {
        memset(traffic->met[side], 0,
               (size_t)(traffic->count + traffic->sim->star_count) * sizeof(int32_t));
        traffic->all_met[side] = 0;
    }
}

static int32_t rivals_in(const Star *star, int32_t faction) {
    return star->garrison[1] + star->garrison[2] + star->garrison[3] - star->garrison[faction];
}

static bool is_held_against(const Star *star, int32_t faction) {
    return (star->owner && star->owner != faction) || rivals_in(star, faction) > 0;
}

bool traffic_contests(const Traffic *traffic, int32_t star, int32_t faction) {
    bool contested = is_held_against(&traffic->sim->stars[star], faction);
    for (const Mover *mover = traffic->movers; mover < traffic->movers + traffic->count; mover++) {
        contested |= mover->group.owner != faction && mover->group.to.star == star;
    }
    return contested;
}

/* A mover, or after those a star. */
typedef struct Watched {
    int32_t id;
    int32_t clear_until; /* the tick before which the squad cannot come near it */
    int32_t first, met;  /* the first tick and the last at which it was near, or 0 */
} Watched;

struct Lookout {
    Traffic *traffic;
    int32_t faction, star;
    Watched *watched;
    int32_t count;
    Point middle; /* of the squad when it last looked */
    int32_t radius;
    bool met_swarm;
    int32_t exposed[MOST_SCOUTS]; /* each one's chance of a fight at worst, in thousandths */
    int32_t doom[MOST_SCOUTS];    /* the same at best, with the star that `dooms` names */
    int32_t dooms[MOST_SCOUTS];
};

Lookout *lookout_create(Traffic *traffic, int32_t faction, int32_t star) {
    const Sim *sim = traffic->sim;
    Lookout *lookout = memory_new(1, sizeof *lookout);
    lookout->traffic = traffic;
    lookout->faction = faction;
    lookout->star = star;
    lookout->watched =
        memory_new((size_t)traffic->count + (size_t)sim->star_count, sizeof(Watched));
    bool awaits_rivals[MAX_STARS] = {false};
    for (int32_t i = 0; i < traffic->count; i++) {
        const Group *group = &traffic->movers[i].group;
        if (group->owner != faction && group->to.star != NO_STAR) {
            awaits_rivals[group->to.star] = true;
        }
        if (group->owner != faction) {
            lookout->watched[lookout->count++].id = i;
        }
    }
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (awaits_rivals[i] || is_held_against(&sim->stars[i], faction)) {
            lookout->watched[lookout->count++].id = traffic->count + i;
        }
    }
    return lookout;
}

/* False if no scout is flying. */
static bool find_circle(const Squad *squad, Point *middle, int32_t *radius) {
    Point least = {INT32_MAX, INT32_MAX}, most = {INT32_MIN, INT32_MIN};
    for (const Scout *scout = squad->scouts; scout < squad->scouts + squad->count; scout++) {
        if (scout->fate == SCOUT_FLYING) {
            least = (Point){min_i32(least.x, scout->at.x), min_i32(least.y, scout->at.y)};
            most = (Point){max_i32(most.x, scout->at.x), max_i32(most.y, scout->at.y)};
        }
    }
    if (least.x > most.x) {
        return false;
    }
    *middle = point_scaled(point_plus(least, most), 1, 2);
    *radius = point_distance(least, most) / 2;
    return true;
}

static int32_t chance_within(int32_t distance, int32_t reach) {
    return clamp_i32((reach + FADE - distance) * 1000 / FADE, 0, 1000);
}

/* Each of these gives the gap that is left before the squad is near. */

static int32_t look_at_star(Lookout *lookout, const Squad *squad, Watched *watched, int32_t id) {
    const Star *star = &lookout->traffic->sim->stars[id];
    Point at = orbit_place(star->orbit, star->home, squad->tick);
    int32_t gap = point_distance(lookout->middle, at) - lookout->radius - GARRISON_CLEAR;
    for (int32_t i = 0; i < squad->count && gap <= 0; i++) {
        const Scout *scout = &squad->scouts[i];
        /* A path may lead over the target itself before it turns there. */
        bool bound_there = id == lookout->star && scout->leg == squad->leg_count - 1;
        if (scout->fate != SCOUT_FLYING || bound_there ||
            !point_within(scout->at, at, GARRISON_CLEAR)) {
            continue;
        }
        int32_t distance = point_distance(scout->at, at);
        watched->first = watched->met ? watched->first : squad->tick;
        watched->met = squad->tick;
        lookout->exposed[i] = max_i32(lookout->exposed[i], chance_within(distance, GARRISON_EDGE));
        if (chance_within(distance, GARRISON_CORE) > lookout->doom[i]) {
            lookout->doom[i] = chance_within(distance, GARRISON_CORE);
            lookout->dooms[i] = watched->id;
        }
    }
    return gap;
}

/* Two swarms that meet at the star for which both are bound cost each other what they would on
 * landing, unless it is a third faction's, or one would have been spent on upgrading it. */
static bool is_settled_at_star(const Lookout *lookout, const Squad *squad, const Mover *rival) {
    if (lookout->star == NO_STAR || rival->group.to.star != lookout->star) {
        return false;
    }
    const Star *star = &lookout->traffic->sim->stars[lookout->star];
    bool spends = squad->legs[squad->leg_count - 1].duty == DUTY_SPEND;
    return point_within(lookout->middle, orbit_place(star->orbit, star->home, squad->tick),
                        SETTLED) &&
           (star->owner == 0 || (star->owner == lookout->faction && !spends) ||
            (star->owner == rival->group.owner && !rival->group.spends));
}

static int32_t look_at_mover(Lookout *lookout, const Squad *squad, Watched *watched) {
    const Mover *mover = &lookout->traffic->movers[watched->id];
    const Journey *journey = &mover->journey;
    int32_t flown = squad->tick - journey->stops[0].tick;
    if (!mover->untimed && mover->group.to.star != NO_STAR &&
        flown > journey->ticks + journey->ticks / 10 + LANDING_BEATS * TICKS_PER_BEAT) {
        return INT32_MAX;
    }
    int32_t aside = journey_distance(journey, lookout->middle);
    /* It may be ahead of its time or behind it, but it keeps to its way. */
    int32_t slack = (TICKS_PER_BEAT + flown / 10) * UNIT + mover->group.radius / 2;
    int32_t distance = aside;
    if (!mover->untimed) {
        int32_t apart = INT32_MAX;
        for (int32_t shift = -slack / UNIT; shift <= slack / UNIT; shift += TICKS_PER_BEAT) {
            apart = min_i32(apart, point_distance(lookout->middle,
                                                  journey_place(journey, squad->tick + shift)));
        }
        distance = apart;
    }
    if (distance <= lookout->radius + SWARM_CLEAR && !is_settled_at_star(lookout, squad, mover)) {
        watched->met = squad->tick;
        lookout->met_swarm = true;
        for (int32_t i = 0; i < squad->count; i++) {
            lookout->exposed[i] =
                squad->scouts[i].fate == SCOUT_FLYING ? 1000 : lookout->exposed[i];
        }
    }
    return aside - lookout->radius - SWARM_CLEAR;
}

void lookout_look(Lookout *lookout, const Squad *squad) {
    Point was = lookout->middle;
    int32_t had = lookout->radius;
    if (!find_circle(squad, &lookout->middle, &lookout->radius)) {
        return;
    }
    int32_t pace = 3 * TICKS_PER_BEAT * UNIT; /* a beat's, but for a wormhole */
    bool jumped = point_distance(was, lookout->middle) + lookout->radius - had > pace * 5 / 6;
    int32_t movers = lookout->traffic->count;
    for (Watched *watched = lookout->watched; watched < lookout->watched + lookout->count;
         watched++) {
        if (jumped || squad->tick >= watched->clear_until) {
            int32_t gap = watched->id < movers
                              ? look_at_mover(lookout, squad, watched)
                              : look_at_star(lookout, squad, watched, watched->id - movers);
            watched->clear_until = squad->tick + gap / pace * TICKS_PER_BEAT;
        }
    }
}

/* The most of its rivals that a faction could find at a star, or pouring out of it, by then. */
static int64_t rivals_at(const Traffic *traffic, int32_t id, int32_t faction, int32_t beats) {
    const Sim *sim = traffic->sim;
    const Star *star = &sim->stars[id];
    int64_t rivals = rivals_in(star, faction);
    int32_t level = star->owner == faction ? 0 : star->level;
    bool built = false;
    for (const Mover *mover = traffic->movers; mover < traffic->movers + traffic->count; mover++) {
        if (mover->group.owner != faction && mover->group.to.star == id) {
            rivals += (int64_t)mover->group.count * (mover->stream ? beats : 1);
            built |= mover->group.spends;
        }
    }
    return rivals + (int64_t)(level + built) * sim->swarm * beats;
}

/* The fewest that the owner of a star will have there at a tick. */
static int32_t toll_at(const Traffic *traffic, int32_t id, int32_t faction, int32_t tick) {
    const Sim *sim = traffic->sim;
    const Star *star = &sim->stars[id];
    bool sure = star->owner && star->owner != faction && rivals_in(star, star->owner) == 0;
    for (const Mover *mover = traffic->movers; mover < traffic->movers + traffic->count; mover++) {
        sure &= mover->group.owner == star->owner ||
                (!star->orbit.beats &&
                 journey_distance(&mover->journey, star->at) > SWARM_CLEAR + GARRISON_CORE);
    }
    for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
        const Nova *nova = &sim->terrain.novas[i];
        sure &= !nova->empties || (!star->orbit.beats &&
                                   !point_within(star->at, nova->at, nova->radius + GARRISON_EDGE));
    }
    int32_t beats = star->rally == NO_STAR ? beats_until(sim, tick) : 0;
    int32_t there =
        min_i32(star->garrison[star->owner] + star->level * sim->swarm * beats, TROOP_LIMIT);
    /* A narrow swarm may miss the far side of the ring. */
    return sure ? there / 4 * 3 : 0;
}

static int32_t count_rivals(const Lookout *lookout) {
    Traffic *traffic = lookout->traffic;
    int32_t rivals = 0;
    for (const Watched *watched = lookout->watched; watched < lookout->watched + lookout->count;
         watched++) {
        if (!watched->met) {
            continue;
        }
        int32_t beats = beats_until(traffic->sim, watched->met) + LINGER_BEATS;
        const Mover *mover = watched->id < traffic->count ? &traffic->movers[watched->id] : NULL;
        int64_t there =
            mover ? (int64_t)mover->group.count * (mover->stream ? beats : 1)
                  : rivals_at(traffic, watched->id - traffic->count, lookout->faction, beats);
        int32_t troops = there < TOO_MANY ? (int32_t)there : TOO_MANY;
        int32_t *met = &traffic->met[lookout->faction][watched->id];
        int32_t *all = &traffic->all_met[lookout->faction];
        *all = min_i32(*all + max_i32(troops - *met, 0), TOO_MANY);
        *met = max_i32(*met, troops);
        rivals = min_i32(rivals + troops, TOO_MANY);
    }
    return rivals;
}

int32_t lookout_exposure(const Lookout *lookout, int32_t scout) {
    return lookout->exposed[scout];
}

/* The share that some scouts' chances stand for, a standard error or so up or down. */
static int32_t share_from(int32_t chances, int32_t count, int side) {
    int32_t share = chances / count;
    int32_t error = (int32_t)fixed_sqrt((uint64_t)(share * (1000 - share) / count));
    return clamp_i32(share + side * (error + 2000 / count), 0, 1000);
}

/* Only the star that takes the greatest toll is counted on. */
static void find_toll(const Lookout *lookout, const Squad *squad, Ambush *ambush) {
    const Traffic *traffic = lookout->traffic;
    for (const Watched *watched = lookout->watched; watched < lookout->watched + lookout->count;
         watched++) {
        int32_t chances = 0;
        for (int32_t i = 0; i < squad->count && watched->met; i++) {
            chances += lookout->dooms[i] == watched->id ? lookout->doom[i] : 0;
        }
        if (chances > 0 && watched->id - traffic->count != lookout->star) {
            int32_t doomed = share_from(chances, squad->count, -1);
            int32_t toll =
                toll_at(traffic, watched->id - traffic->count, lookout->faction, watched->first);
            if ((int64_t)doomed * toll > (int64_t)ambush->doomed * ambush->toll) {
                ambush->doomed = doomed;
                ambush->toll = toll;
            }
        }
    }
}

Ambush lookout_finish(Lookout *lookout, const Squad *squad) {
    Ambush ambush = {.rivals = count_rivals(lookout), .swarms = lookout->met_swarm};
    int32_t chances = 0;
    for (int32_t i = 0; i < squad->count; i++) {
        chances += lookout->exposed[i];
    }
    ambush.exposed = ambush.rivals > 0 ? share_from(chances, squad->count, 1) : 0;
    find_toll(lookout, squad, &ambush);
    free(lookout->watched);
    free(lookout);
    return ambush;
}
