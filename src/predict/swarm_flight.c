#include "predict/swarm_flight.h"

#include <stdlib.h>

#include "sim/tiles.h"

enum {
    CORNER_CUT = TURN_REACH - TICKS_PER_BEAT * UNIT / 2,
    WHOLE = 1 << 16,          /* the chance that a scout is alive, before any nova */
    UNSEEN_REACH = 50 * UNIT, /* how far from every scout a troop may be */
    FIGHT_REACH = 130 * UNIT, /* from a star, for a troop to be drawn into a fight there */
    CELL = 32 * UNIT,
    NOTED_CELLS = 256,
    GROUP_REACH = 200 * UNIT, /* from a turn, for a troop to be sent on with those at it */
    /* How long a fight at the target may hold a troop, or one on the way; and how early or late a
     * swarm may be sent on from a turn. */
    FIGHT_TICKS = 4 * TICKS_PER_BEAT,
    AMBUSH_TICKS = 24 * TICKS_PER_BEAT,
    TURN_TICKS = 2 * TICKS_PER_BEAT,
};

static Point start_of(const Sim *sim, const Sortie *sortie) {
    const Star *star = sortie->star == NO_STAR ? NULL : &sim->stars[sortie->star];
    return star ? orbit_place(star->orbit, star->home, sortie->leaves) : sortie->group.at;
}

/* Joins the journeys from each turn of the path to the next. */
Journey sortie_journey(const Sim *sim, const Sortie *sortie) {
    const Path *path = &sortie->path;
    Place to = sortie->to;
    Journey whole = {.stop_count = 1, .stops = {{start_of(sim, sortie), sortie->leaves, false}}};
    for (int32_t turn = 0; turn <= path->count; turn++) {
        Stop start = whole.stops[whole.stop_count - 1];
        bool last = turn == path->count;
        Journey leg =
            journey_in(sim, start.at, last ? to : place_point(path->turns[turn]), start.tick);
        if (leg.ticks == NEVER) {
            whole.ticks = NEVER;
            return whole;
        }
        int32_t end = start.tick + max_i32(leg.ticks - (last ? 0 : CORNER_CUT / UNIT), 0);
        for (int32_t i = 1; i < leg.stop_count && leg.stops[i].tick < end; i++) {
            journey_add_stop(&whole, leg.stops[i]);
        }
        const Star *star = last && to.star != NO_STAR ? &sim->stars[to.star] : NULL;
        Point at = star ? orbit_place(star->orbit, star->home, end) : journey_place(&leg, end);
        journey_add_stop(&whole, (Stop){at, end, false});
        whole.waited += leg.waited;
        whole.ticks = end - sortie->leaves;
    }
    return whole;
}

/* What has befallen one scout. The chances are that it is alive. */
typedef struct Diary {
    int32_t least, likely, most;
    int32_t arrives; /* the tick, or NEVER */
    int32_t waited;  /* beats */
    Point was, waits_at;
    int32_t exposed; /* its chance of a fight so far, in thousandths, after which it may be late */
    uint64_t risked; /* a bit for each nova that it has come near since */
} Diary;

/* One squad's flight. */
typedef struct Mission {
    const Sim *sim;
    const Sortie *sortie;
    bool contested; /* there may be a fight at the target */
    Squad squad;
    Diary diaries[MOST_SCOUTS];
    int32_t at_home; /* the least chance that a troop lives to set out */
    int64_t worst_burn;
    int32_t noted[NOTED_CELLS]; /* cells whose terrain has been noted, each in its slot */
    int32_t longest_shut;       /* ticks, of the gates that it comes near */
    bool near_nova;             /* at any time */
    bool close_call;            /* it came near a firing */
    bool near_trap;             /* or near gates that bar the way together */
} Mission;

/* The planner does this for each group that has come to a turn. */
static void send_on(Squad *squad) {
    for (int32_t leg = squad->leg_count - 2; leg >= 0; leg--) {
        Point turn = squad->legs[leg].home;
        bool near[MOST_SCOUTS];
        int64_t x = 0, y = 0, count = 0;
        for (int32_t i = 0; i < squad->count; i++) {
            const Scout *scout = &squad->scouts[i];
            near[i] = scout->leg == leg && point_within(scout->at, turn, GROUP_REACH);
            x += near[i] ? scout->at.x : 0;
            y += near[i] ? scout->at.y : 0;
            count += near[i];
        }
        bool there = count > 0 && point_within((Point){(int32_t)(x / count), (int32_t)(y / count)},
                                               turn, TURN_REACH);
        for (int32_t i = 0; i < squad->count && there; i++) {
            squad->scouts[i].leg += near[i];
        }
    }
}

static bool is_out(const Scout *scout) {
    return scout->fate != SCOUT_ARRIVED;
}

static int32_t thinned(int32_t chance, const Nova *nova) {
    return chance * (100 - nova->kills) / 100;
}

/* In a fight at its target, a troop may be anywhere about the star, and may last some beats longer
 * than a scout or do its work sooner. */
static void feel_nova(Mission *mission, SwarmFlight *flight, int32_t number, int32_t tick) {
    const Squad *squad = &mission->squad;
    const Nova *nova = &mission->sim->terrain.novas[number];
    ScoutGoal goal = squad->legs[squad->leg_count - 1];
    Point target = orbit_place(goal.orbit, goal.home, tick);
    bool over_fight =
        mission->contested && point_within(target, nova->at, nova->radius + FIGHT_REACH);
    int32_t lingers = mission->contested ? FIGHT_TICKS : TICKS_PER_BEAT;
    int64_t burned = 0, x = 0, y = 0;
    for (int32_t i = 0; i < squad->count; i++) {
        const Scout *scout = &squad->scouts[i];
        Diary *diary = &mission->diaries[i];
        if (!is_out(scout) && tick > scout->tick + lingers) {
            continue;
        }
        bool caught = is_out(scout) && nova_covers(nova, scout->at);
        bool fights = over_fight && point_within(scout->at, target, FIGHT_REACH);
        mission->close_call |= point_within(scout->at, nova->at, nova->radius + UNSEEN_REACH);
        diary->least = caught || fights ? thinned(diary->least, nova) : diary->least;
        int32_t surely = caught && !fights ? diary->most - thinned(diary->most, nova) : 0;
        diary->most -= surely * (1000 - diary->exposed) / 1000;
        int32_t lost = caught ? diary->likely - thinned(diary->likely, nova) : 0;
        diary->likely -= lost;
        burned += lost;
        x += (int64_t)lost * scout->at.x;
        y += (int64_t)lost * scout->at.y;
    }
    if (burned > mission->worst_burn) {
        mission->worst_burn = burned;
        flight->nova = number;
        flight->burns = tick;
        flight->burns_at = (Point){(int32_t)(x / burned), (int32_t)(y / burned)};
    }
}

static void feel_novas(Mission *mission, SwarmFlight *flight, int32_t tick) {
    const Terrain *terrain = &mission->sim->terrain;
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        if (nova_next_firing(&terrain->novas[i], tick - 1) == tick) {
            feel_nova(mission, flight, i, tick);
        }
    }
}

/* Notes the gates and novas that a troop near a scout could touch, once for each cell. */
static void note_terrain(Mission *mission, SwarmFlight *flight, Point scout) {
    const Terrain *terrain = &mission->sim->terrain;
    Point at = {(scout.x & -CELL) + CELL / 2, (scout.y & -CELL) + CELL / 2};
    int32_t cell = (at.y + WORLD_HALF) / CELL * 1040 + (at.x + WORLD_HALF) / CELL + 1;
    if (mission->noted[cell % NOTED_CELLS] == cell) {
        return;
    }
    mission->noted[cell % NOTED_CELLS] = cell;
    int32_t reach = UNSEEN_REACH + CELL * 3 / 4;
    int32_t gates = 0;
    for (const Wall *gate = terrain->walls; gate < terrain->walls + terrain->wall_count; gate++) {
        if (wall_is_gate(gate) && gate_is_near(terrain, gate, at, reach)) {
            mission->longest_shut =
                max_i32(mission->longest_shut,
                        min_i32(gate->shut + SHORTEST_OPENING, SCOUTED_BEATS) * TICKS_PER_BEAT);
            flight->cycle = scouted_cycle(flight->cycle, gate->open + gate->shut);
            gates++;
        }
    }
    mission->near_trap |= gates > 1;
    for (const Nova *nova = terrain->novas; nova < terrain->novas + terrain->nova_count; nova++) {
        if (nova->kills > 0 && point_within(at, nova->at, nova->radius + reach)) {
            mission->near_nova = true;
            flight->cycle = scouted_cycle(flight->cycle, nova->every);
        }
    }
}

/* A troop that has fought may be late enough to meet a firing that its scout missed. */
static void risk_novas(const Terrain *terrain, const Scout *scout, Diary *diary) {
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        const Nova *nova = &terrain->novas[i];
        if (!(diary->risked >> i & 1) &&
            point_within(scout->at, nova->at, nova->radius + UNSEEN_REACH)) {
            diary->risked |= (uint64_t)1 << i;
            int32_t left = diary->least;
            for (int32_t beats = 0; beats < AMBUSH_TICKS / TICKS_PER_BEAT; beats += nova->every) {
                left = thinned(left, nova);
            }
            diary->least -= (diary->least - left) * diary->exposed / 1000;
        }
    }
}

/* False if none of the scouts that are still out can be alive. */
static bool write_diaries(Mission *mission, SwarmFlight *flight, const Lookout *lookout) {
    const Squad *squad = &mission->squad;
    bool alive = false;
    for (int32_t i = 0; i < squad->count; i++) {
        const Scout *scout = &squad->scouts[i];
        Diary *diary = &mission->diaries[i];
        if (scout->fate != SCOUT_FLYING) {
            continue;
        }
        note_terrain(mission, flight, scout->at);
        bool at_turn = point_within(scout->at, squad->legs[scout->leg].home, TURN_REACH);
        if (squad->beats > 1 && !at_turn && point_within(scout->at, diary->was, 10 * UNIT)) {
            diary->waited++;
            diary->waits_at = scout->at;
        }
        diary->was = scout->at;
        diary->exposed = lookout ? lookout_exposure(lookout, i) : 0;
        if (diary->exposed > 0) {
            risk_novas(&mission->sim->terrain, scout, diary);
        }
        alive |= diary->most > 0;
    }
    return alive;
}

/* A garrison that is to leave later may lose troops before it does. */
static void wait_at_home(Mission *mission, Lookout *lookout, int32_t scouts) {
    const Sim *sim = mission->sim;
    Squad *squad = &mission->squad;
    const Star *star = &sim->stars[mission->sortie->star];
    int32_t leaves = squad->tick, least = WHOLE;
    for (squad->tick = sim->tick; squad->tick < leaves;) {
        squad->tick = min_i32((squad->tick / TICKS_PER_BEAT + 1) * TICKS_PER_BEAT, leaves);
        Point at = orbit_place(star->orbit, star->home, squad->tick);
        if (squad->count == 0 || star->orbit.beats) {
            squad->count = 0;
            squad_muster(squad, at, scouts);
        }
        lookout_look(lookout, squad);
        for (int32_t i = 0; i < sim->terrain.nova_count; i++) {
            const Nova *nova = &sim->terrain.novas[i];
            bool burns = nova->empties && nova_next_firing(nova, squad->tick - 1) == squad->tick &&
                         point_within(at, nova->at, nova->radius + GARRISON_RADIUS * UNIT);
            least = burns ? thinned(least, nova) : least;
        }
    }
    squad->count = 0;
    mission->at_home = least;
}

static void fly_mission(Mission *mission, SwarmFlight *flight, Lookout *lookout, int32_t scouts,
                        int32_t shift) {
    const Sim *sim = mission->sim;
    const Sortie *sortie = mission->sortie;
    Squad *squad = &mission->squad;
    squad_begin(squad, sim, max_i32(sortie->leaves + shift, 0));
    for (int32_t turn = 0; turn < sortie->path.count; turn++) {
        squad_add_leg(squad, sim, place_point(sortie->path.turns[turn]), false);
    }
    squad_add_leg(squad, sim, sortie->to, sortie->spends);
    if (sortie->star == NO_STAR) {
        squad_enlist(squad, sim, &sortie->group, min_i32(scouts, MANY_SCOUTS * 3 / 4));
    }
    mission->at_home = WHOLE;
    if (sortie->star != NO_STAR && lookout) {
        wait_at_home(mission, lookout, scouts);
    }
    if (squad->count == 0) {
        squad_muster(squad, start_of(sim, sortie), scouts);
    }
    for (int32_t i = 0; i < squad->count; i++) {
        mission->diaries[i] = (Diary){mission->at_home, WHOLE, WHOLE, .was = squad->scouts[i].at};
    }
    for (bool alive = true; alive && squad_fly(squad);) {
        send_on(squad);
        if (lookout) {
            lookout_look(lookout, squad);
        }
        feel_novas(mission, flight, squad->tick);
        alive = write_diaries(mission, flight, lookout);
    }
    for (int32_t beat = 1; beat * TICKS_PER_BEAT <= FIGHT_TICKS && mission->contested; beat++) {
        feel_novas(mission, flight, squad->tick + beat * TICKS_PER_BEAT);
    }
    for (int32_t i = 0; i < squad->count; i++) {
        mission->diaries[i].arrives = is_out(&squad->scouts[i]) ? NEVER : squad->scouts[i].tick;
    }
}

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
    int32_t count = mission->squad.count, waited = 0, densest = 0;
    for (int32_t i = 0, first = 0; i < count && diaries[i].arrives != NEVER; i++) {
        while (diaries[i].arrives - diaries[first].arrives > TICKS_PER_BEAT) {
            first++;
        }
        densest = max_i32(densest, i + 1 - first);
        waited += diaries[i].waited > 0;
    }
    /* Of a loose cloud, a third or so lands within any one beat. */
    int32_t loose = (36 * count + 9 * (int32_t)fixed_sqrt(100 * (uint64_t)count)) / 100;
    return (mission->longest_shut > 0 && 8 * waited > count) ||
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
    SwarmFlight other = {.cycle = 1};
    fly_mission(&mission, &other, NULL, scouts, shift);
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

SwarmFlight swarm_flight(const Sim *sim, Traffic *traffic, const Sortie *sortie, int32_t scouts) {
    SwarmFlight flight = {
        .journey = sortie_journey(sim, sortie), .lands = NEVER, .nova = NO_NOVA, .cycle = 1};
    if (flight.journey.ticks == NEVER) {
        return flight;
    }
    if (scouts == 0) {
        allow_anything(&flight, sortie);
        return flight;
    }
    int32_t star = sortie->to.star;
    Mission mission = {sim, sortie,
                       .contested = traffic && star != NO_STAR &&
                                    traffic_contests(traffic, star, sortie->faction)};
    Lookout *lookout = traffic ? lookout_create(traffic, sortie->faction, star) : NULL;
    fly_mission(&mission, &flight, lookout, scouts, 0);
    flight.ambush = lookout ? lookout_finish(lookout, &mission.squad) : (Ambush){0};
    find_likely(&mission, &flight);
    find_waves(&mission, &flight, flight.waves);
    for (int side = -1; side <= 1 && sortie->path.count > 0 && traffic; side += 2) {
        include_shifted(&mission, &flight, scouts, side * TURN_TICKS);
    }
    allow_for_fights(&mission, &flight);
    return flight;
}
