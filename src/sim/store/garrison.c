#include "sim/store/garrison.h"

#include <assert.h>

#include "sim/terrain/terrain_state.h"

Point garrison_star_at(const Sim *sim, int32_t star, int32_t tick) {
    return sim->stars[star].orbit.beats && tick != sim->engine->flown
               ? sim->engine->terrain_state->places[star][tick % MOST_LAG]
               : sim->stars[star].at;
}

/* Berths circle the quarter unit that is nearest to the star. */
static Point hub_of(Point star) {
    return goal_point(goal_make(star, DUTY_GARRISON));
}

void garrison_begin_vigil(Vigil *vigil, const Sim *sim, const Run *run, Block *block,
                          const Block *ahead) {
    const Star *star = &sim->stars[run->star];
    Point at = garrison_star_at(sim, run->star, block->tick);
    vigil->block = block;
    vigil->ahead = ahead ? ahead : block;
    vigil->ticks = sim->engine->flown - block->tick;
    vigil->clock = engine_clock(sim->engine, block->tick + 1);
    vigil->clockwise = sim->engine->clockwise;
    vigil->orbits = star->orbit.beats != 0;
    vigil->from = in_quarters(hub_of(at));
    vigil->to = in_quarters(hub_of(star->at));
    assert(vigil->ticks <= MOST_LAG);
    for (int32_t n = 0; vigil->orbits && n < vigil->ticks; n++) {
        Point next = garrison_star_at(sim, run->star, block->tick + n + 1);
        vigil->nudges[n] =
            point_minus(point_minus(next, hub_of(next)), point_minus(at, hub_of(at)));
        at = next;
    }
    block->tick = sim->engine->flown;
    block->bounds = garrison_bounds(sim, run, block);
}

static int64_t catch_up_entries(const Sim *sim, Share share) {
    const Roster *roster = &sim->engine->roster;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &roster->entries[i];
        garrison_catch_up(sim, entry->run, entry->block, roster_ahead(roster, i, share.end));
        work += entry->block->count;
    }
    return work;
}

void garrison_catch_up_roster(const Sim *sim) {
    engine_share_roster(sim, catch_up_entries, NULL);
}
