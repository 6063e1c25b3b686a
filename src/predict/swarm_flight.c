#include "predict/swarm_flight.h"

#include <stdlib.h>

#include "predict/mission.h"

enum {
    TURN_TICKS = 2 * TICKS_PER_BEAT, /* how early or late a swarm may be sent on from a turn */
};

static int32_t share_of(const Mission *mission, int64_t chances) {
    return (int32_t)((chances * 1000 / mission->squad.count + WHOLE / 2) / WHOLE);
}

static void find_likely(const Mission *mission, SwarmFlight *flight) {
    int64_t landed = 0, burned = 0, stuck = 0, waited = 0;
    const Diary *longest = mission->diaries;
    for (int32_t i = 0; i < mission->squad.count; i++) {
        const Diary *diary = &mission->diaries[i];
        landed += diary->arrives == NEVER ? 0 : diary->likely;
        burned += WHOLE - diary->likely;
        stuck += mission->squad.scouts[i].fate == SCOUT_STUCK ? diary->likely : 0;
        waited += diary->waited;
        longest = diary->waited > longest->waited ? diary : longest;
    }
    flight->nova = mission->nova;
    flight->burns = mission->burns;
    flight->burns_at = mission->burns_at;
    flight->cycle = mission->cycle;
    flight->landed = share_of(mission, landed);
    flight->burned = share_of(mission, burned);
    flight->stuck = share_of(mission, stuck);
    if (mission->longest_shut > 0) {
        flight->waited = (int32_t)(waited * TICKS_PER_BEAT / mission->squad.count);
        flight->waits_at = longest->waits_at;
    }
}

static int by_arrival(const void *a, const void *b) {
    const Diary *first = a, *second = b;
    return first->arrives != second->arrives ? (first->arrives > second->arrives ? 1 : -1)
                                             : first->likely - second->likely;
}

/* The sum of some scouts' chances, and of their squares. */
typedef struct Chances {
    int64_t sum, squares;
} Chances;

static void add_chance(Chances *chances, int64_t chance) {
    chances->sum += chance;
    chances->squares += chance * chance;
}

/* The standard error of the share that they stand for. */
static int32_t error_of(const Mission *mission, Chances chances) {
    int64_t spread = chances.squares - chances.sum * chances.sum / mission->squad.count;
    return share_of(mission, (int64_t)fixed_sqrt((uint64_t)spread));
}

/* The diaries are in order of arrival. */
static bool is_bunched(const Mission *mission) {
    const Diary *diaries = mission->diaries;
    int32_t count = mission->squad.count, waited = 0, narrowed = 0, densest = 0;
    for (int32_t i = 0, first = 0; i < count && diaries[i].arrives != NEVER; i++) {
        while (diaries[i].arrives - diaries[first].arrives > TICKS_PER_BEAT) {
            first++;
        }
        densest = max_i32(densest, i + 1 - first);
        waited += diaries[i].waited > 0;
        narrowed += diaries[i].narrowed;
    }
    /* Of a loose cloud, a third or so lands within any one beat. */
    int32_t loose = (36 * count + 9 * (int32_t)fixed_sqrt(100 * (uint64_t)count)) / 100;
    return (mission->longest_shut > 0 && 8 * waited > count) || 8 * narrowed > count ||
           (mission->squad.beats > 4 && densest > loose);
}

static void find_waves(Mission *mission, SwarmFlight *flight, LandingWave waves[WAVES]) {
    Diary *diaries = mission->diaries;
    qsort(diaries, (size_t)mission->squad.count, sizeof *diaries, by_arrival);
    int32_t count = 0;
    while (count < mission->squad.count && diaries[count].arrives != NEVER) {
        count++;
    }
    flight->bunched = is_bunched(mission);
    bool chancy = mission->close_call || mission->near_trap || count < mission->squad.count ||
                  (mission->near_nova && mission->longest_shut > 0);
    int32_t margin = TICKS_PER_BEAT * (mission->squad.count < MANY_SCOUTS / 2 ? 3 : 2) / 2;
    Chances least = {0}, most = {0};
    int64_t likely = 0;
    flight->lands = NEVER;
    for (int32_t w = 0, i = 0; w < WAVES; w++) {
        int32_t first = count ? diaries[min_i32(i, count - 1)].arrives : mission->squad.tick;
        for (; i < ((w + 1) * count + WAVES - 1) / WAVES; i++) {
            add_chance(&least, diaries[i].least);
            add_chance(&most, diaries[i].most);
            likely += diaries[i].likely;
            if (flight->lands == NEVER && likely > 0 &&
                2 * share_of(mission, likely) >= flight->landed) {
                flight->lands = diaries[i].arrives;
            }
        }
        /* Some troops may fare like no scout: as many as one of them stands for, give or take. */
        int32_t unseen = chancy || w < WAVES - 1 ? 1000 / mission->squad.count : 0;
        int32_t last = i ? diaries[i - 1].arrives : first;
        waves[w] = (LandingWave){
            first - margin,
            last + margin,
            max_i32(share_of(mission, least.sum) - unseen, 0),
            min_i32(share_of(mission, most.sum) + unseen, 1000),
            max_i32(max_i32(error_of(mission, least), error_of(mission, most)), unseen),
            share_of(mission, likely),
            (first + last) / 2};
    }
    /* A troop that no scout was like may just catch a gate, or just miss it. */
    waves[WAVES - 1].late += mission->longest_shut;
}

/* What is sure of a flight that nobody has scouted. */
static void allow_anything(SwarmFlight *flight, const Sortie *sortie) {
    const Journey *journey = &flight->journey;
    int32_t unhindered = (journey->ticks - journey->waited) * 4 / 5 - 6 * TICKS_PER_BEAT;
    flight->lands = sortie->leaves + journey->ticks;
    flight->landed = 1000;
    for (int32_t w = 0; w < WAVES; w++) {
        flight->waves[w] = (LandingWave){sortie->leaves + max_i32(unhindered, 0),
                                         flight->lands,
                                         0,
                                         1000,
                                         0,
                                         1000,
                                         flight->lands};
    }
}

/* Takes in a squad that is sent on from its turns earlier or later. */
static void include_shifted(const Mission *first, SwarmFlight *flight, int32_t scouts,
                            int32_t shift) {
    Mission mission = {first->sim, first->sortie, .contested = first->contested};
    SwarmFlight other = {0};
    mission_fly(&mission, NULL, scouts, shift);
    find_waves(&mission, &other, other.waves);
    flight->bunched |= other.bunched;
    for (int32_t w = 0; w < WAVES; w++) {
        LandingWave *wave = &flight->waves[w], its = other.waves[w];
        *wave = (LandingWave){min_i32(wave->early, its.early),
                              max_i32(wave->late, its.late),
                              min_i32(wave->least, its.least),
                              max_i32(wave->most, its.most),
                              max_i32(wave->doubt, its.doubt),
                              wave->likely,
                              wave->tick};
    }
}

/* Troops that fight on the way are late and off their line, so gates may trap them or spare them.
 */
static void allow_for_fights(const Mission *mission, SwarmFlight *flight) {
    Ambush *ambush = &flight->ambush;
    bool timed = mission->near_trap || flight->stuck > 0;
    if (flight->bunched && ambush->rivals > 0) {
        timed = true;
        ambush->toll = 0;
    }
    for (int32_t w = 0; w < WAVES; w++) {
        LandingWave *wave = &flight->waves[w];
        wave->late += mission->contested ? FIGHT_TICKS / 2 : 0;
        if (ambush->rivals > 0 && (w + 1) * 1000 / WAVES > 1000 - ambush->exposed) {
            wave->late += AMBUSH_TICKS * (w + 1) / WAVES + mission->longest_shut;
        }
        if (timed) {
            wave->least = max_i32(wave->least - ambush->exposed, 0);
            wave->most = min_i32(wave->most + ambush->exposed, 1000);
        }
    }
}

SwarmFlight swarm_flight_guess(const Sim *sim, const Sortie *sortie) {
    return swarm_flight(sim, NULL, sortie, 0, &(ScoutBudget){0});
}

SwarmFlight swarm_flight(const Sim *sim, Traffic *traffic, const Sortie *sortie, int32_t scouts,
                         ScoutBudget *budget) {
    SwarmFlight flight = {.journey = sortie_journey(sim, sortie), .lands = NEVER, .cycle = 1};
    if (flight.journey.ticks == NEVER) {
        return flight;
    }
    bool shifted = sortie->path.count > 0 && traffic;
    /* At gates each scout is steered by itself. */
    int64_t weight = (shifted ? 3 : 1)
                     << (scouts > 0 && journey_is_gated(&flight.journey, &sim->terrain));
    int32_t ticks = min_i32(flight.journey.ticks, SCOUTED_BEATS * TICKS_PER_BEAT);
    scouts = flight.scouts = scout_budget_affords(budget, scouts, weight * ticks);
    if (scouts == 0) {
        allow_anything(&flight, sortie);
        return flight;
    }
    int32_t star = sortie->to.star;
    Mission mission = {sim, sortie,
                       .contested = traffic && star != NO_STAR &&
                                    traffic_contests(traffic, star, sortie->faction)};
    Lookout *lookout = traffic ? lookout_create(traffic, sortie->faction, star) : NULL;
    mission_fly(&mission, lookout, scouts, 0);
    scout_budget_spend(budget, scouts, weight * mission.squad.beats * TICKS_PER_BEAT);
    flight.ambush = lookout ? lookout_finish(lookout, &mission.squad) : (Ambush){0};
    find_likely(&mission, &flight);
    find_waves(&mission, &flight, flight.waves);
    for (int side = -1; side <= 1 && shifted; side += 2) {
        include_shifted(&mission, &flight, scouts, side * TURN_TICKS);
    }
    allow_for_fights(&mission, &flight);
    return flight;
}
