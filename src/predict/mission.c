#include "predict/mission.h"

#include "sim/tiles.h"

enum {
    UNSEEN_REACH = 50 * UNIT, /* how far from every scout a troop may be */
    FIGHT_REACH = 130 * UNIT, /* from a star, for a troop to be drawn into a fight there */
    GROUP_REACH = 200 * UNIT, /* from a turn, for a troop to be sent on with those at it */
    FANS_OUT = 220 * UNIT,    /* the way that a swarm needs to spread again after a wormhole */
    CELL = 32 * UNIT,
};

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
        if (count == 0) {
            continue;
        }
        bool there =
            point_within((Point){(int32_t)(x / count), (int32_t)(y / count)}, turn, TURN_REACH);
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
static void feel_nova(Mission *mission, int32_t number, int32_t tick) {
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
    if (burned > 0 && burned > mission->worst_burn) {
        mission->worst_burn = burned;
        mission->nova = number;
        mission->burns = tick;
        mission->burns_at = (Point){(int32_t)(x / burned), (int32_t)(y / burned)};
    }
}

static void feel_novas(Mission *mission, int32_t tick) {
    const Terrain *terrain = &mission->sim->terrain;
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        if (nova_next_firing(&terrain->novas[i], tick - 1) == tick) {
            feel_nova(mission, i, tick);
        }
    }
}

/* Notes the gates and novas that a troop near a scout could touch, once for each cell. */
static void note_terrain(Mission *mission, Point scout) {
    const Terrain *terrain = &mission->sim->terrain;
    Point at = {(scout.x & -CELL) + CELL / 2, (scout.y & -CELL) + CELL / 2};
    int32_t cell = (at.y + WORLD_HALF) / CELL * 1040 + (at.x + WORLD_HALF) / CELL + 1;
    if (mission->noted[cell % NOTED_CELLS] == cell) {
        return;
    }
    mission->noted[cell % NOTED_CELLS] = cell;
    int32_t reach = UNSEEN_REACH + CELL * 3 / 4;
    int32_t gates = 0;
    for (int32_t n = 0; n < terrain->wall_count; n++) {
        const Wall *gate = &terrain->walls[n];
        if (wall_is_gate(gate) && gate_is_near(terrain, gate, at, reach)) {
            mission->longest_shut =
                max_i32(mission->longest_shut,
                        min_i32(gate->shut + SHORTEST_OPENING, SCOUTED_BEATS) * TICKS_PER_BEAT);
            mission->cycle = scouted_cycle(mission->cycle, gate->open + gate->shut);
            gates++;
        }
    }
    mission->near_trap |= gates > 1;
    for (int32_t n = 0; n < terrain->nova_count; n++) {
        const Nova *nova = &terrain->novas[n];
        if (nova->kills > 0 && point_within(at, nova->at, nova->radius + reach)) {
            mission->near_nova = true;
            mission->cycle = scouted_cycle(mission->cycle, nova->every);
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
static bool write_diaries(Mission *mission, const Lookout *lookout) {
    const Squad *squad = &mission->squad;
    bool alive = false;
    for (int32_t i = 0; i < squad->count; i++) {
        const Scout *scout = &squad->scouts[i];
        Diary *diary = &mission->diaries[i];
        if (scout->fate != SCOUT_FLYING) {
            continue;
        }
        note_terrain(mission, scout->at);
        bool at_turn = point_within(scout->at, squad->legs[scout->leg].home, TURN_REACH);
        if (squad->beats > 1 && !at_turn && point_within(scout->at, diary->was, 10 * UNIT)) {
            diary->waited++;
            diary->waits_at = scout->at;
        }
        ScoutGoal goal = squad->legs[squad->leg_count - 1];
        diary->narrowed |=
            !point_within(scout->at, diary->was, 3 * TICKS_PER_BEAT * UNIT) &&
            point_within(scout->at, orbit_place(goal.orbit, goal.home, squad->tick), FANS_OUT);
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

void mission_fly(Mission *mission, Lookout *lookout, int32_t scouts, int32_t shift) {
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
    mission->cycle = 1;
    if (sortie->star != NO_STAR && lookout) {
        wait_at_home(mission, lookout, scouts);
    }
    if (squad->count == 0) {
        squad_muster(squad, sortie_start(sim, sortie), scouts);
    }
    for (int32_t i = 0; i < squad->count; i++) {
        mission->diaries[i] = (Diary){mission->at_home, WHOLE, WHOLE, .was = squad->scouts[i].at};
    }
    for (bool alive = true; alive && squad_fly(squad);) {
        send_on(squad);
        if (lookout) {
            lookout_look(lookout, squad);
        }
        feel_novas(mission, squad->tick);
        alive = write_diaries(mission, lookout);
    }
    for (int32_t beat = 1; beat * TICKS_PER_BEAT <= FIGHT_TICKS && mission->contested; beat++) {
        feel_novas(mission, squad->tick + beat * TICKS_PER_BEAT);
    }
    for (int32_t i = 0; i < squad->count; i++) {
        mission->diaries[i].arrives = is_out(&squad->scouts[i]) ? NEVER : squad->scouts[i].tick;
    }
}
