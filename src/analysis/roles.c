#include "analysis/roles.h"

#include <string.h>

#include "sim/terrain/geometry.h"

enum { LOOK_TICKS = 4 * TICKS_PER_BEAT, SOME_TROOPS = 10 };

static void note_terrain(RoleTally *tally, const Sim *sim, const Event *event) {
    const Terrain *terrain = &sim->terrain;
    bool *met = tally->met + terrain->wall_count;
    for (int32_t i = 0; i < terrain->wormhole_count; i++) {
        const Point *mouths = terrain->wormholes[i].mouths;
        *met++ |= event->kind == EVENT_WARP &&
                  (point_equals(mouths[0], event->at) || point_equals(mouths[1], event->at));
    }
    for (int32_t i = 0; i < terrain->nova_count; i++) {
        *met++ |= event->kind == EVENT_WARP ? false
                  : event->kind == EVENT_NOVA
                      ? event->count > 0 && point_equals(terrain->novas[i].at, event->at)
                      : terrain->novas[i].empties && nova_covers(&terrain->novas[i], event->at);
    }
}

/* A wall is met by a swarm whose straight way it bars. */
static void note_walls(RoleTally *tally, const Sim *sim, const GroupList *groups) {
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        for (int32_t i = 0; i < sim->terrain.wall_count && group->count >= SOME_TROOPS; i++) {
            const Point *ends = sim->terrain.walls[i].ends;
            tally->met[i] = tally->met[i] ||
                            segments_within((Segment){ends[0], ends[1]},
                                            (Segment){group->at, group->to.at}, WALL_RADIUS * UNIT);
        }
    }
}

static void note_end(RoleTally *tally, const Sim *sim) {
    Roles *roles = &tally->roles;
    for (int32_t i = 0; i < sim->star_count; i++) {
        StarRole *star = &roles->stars[i];
        int32_t builder = tally->builder[i], tick = tally->built_at[i];
        star->used += builder && tick < sim->tick / 4 * 3;
        if (builder && tick > 0 && tick < sim->tick / 2 && sim->outcome == OUTCOME_WIN) {
            star->taken[builder]++;
            star->taken_and_won += builder == sim->winner;
        }
    }
    for (int i = 0; i < MAX_PIECES; i++) {
        roles->pieces[i] += tally->met[i];
    }
    roles->won_on_points += sim->terrain.points > 0 && sim->outcome == OUTCOME_WIN &&
                            sim->factions[sim->winner].points >= sim->terrain.points;
}

void roles_observe(RoleTally *tally, Match *match) {
    const Sim *sim = match_sim(match);
    if (sim->tick == 1) {
        memset(tally->met, 0, sizeof tally->met);
        for (int32_t i = 0; i < sim->star_count; i++) {
            tally->built_at[i] = 0;
            tally->builder[i] = sim->stars[i].owner;
        }
    }
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (event->kind == EVENT_CLASH || event->kind == EVENT_HIT) {
            tally->roles.stars[sim_nearest_star(sim, event->at)].losses += event->count;
        } else if (event->kind == EVENT_BUILD && !tally->builder[event->star]) {
            tally->builder[event->star] = event->faction;
            tally->built_at[event->star] = sim->tick;
        } else if (event->kind == EVENT_DESTROY) {
            tally->roles.stars[event->star].falls++;
        }
        if (event->kind == EVENT_WARP || event->kind == EVENT_NOVA ||
            (event->kind == EVENT_DESTROY && !event->faction)) {
            note_terrain(tally, sim, event);
        }
    }
    if (match_is_finished(match)) {
        note_end(tally, sim);
    } else if (sim->terrain.wall_count > 0 && sim->tick % LOOK_TICKS == 0) {
        note_walls(tally, sim, match_groups(match));
    }
}

void roles_add(Roles *sum, const Roles *more) {
    for (int i = 0; i < MAX_STARS; i++) {
        StarRole *star = &sum->stars[i];
        star->losses += more->stars[i].losses;
        star->falls += more->stars[i].falls;
        star->taken_and_won += more->stars[i].taken_and_won;
        star->used += more->stars[i].used;
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            star->taken[faction] += more->stars[i].taken[faction];
        }
    }
    for (int i = 0; i < MAX_PIECES; i++) {
        sum->pieces[i] += more->pieces[i];
    }
    sum->won_on_points += more->won_on_points;
}
