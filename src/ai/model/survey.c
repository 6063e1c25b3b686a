#include "ai/model/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/terrain/geometry.h"

enum {
    ON_COURSE = 40 * UNIT, /* from a star, and a sixteenth of the way left */
    FARTHEST_AHEAD = 800 * UNIT,
    ONE_FLEET = 100 * UNIT, /* groups this near, with one goal, are counted as one */
};

static void read_star(Survey *survey, const Sim *sim, int32_t index) {
    Position *position = &survey->position;
    const Star *star = &sim->stars[position->chart->stars[index].id];
    position->stars[index] = (Holding){star->owner, star->level, star->damage / sim->swarm,
                                       star->claimant, star->progress / sim->swarm};
    position->heals_at[index] = star->hit_tick / TICKS_PER_BEAT + HEAL_DELAY_BEATS;
    int32_t holder = star->owner;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        holder = star->garrison[faction] > star->garrison[holder] ? faction : holder;
    }
    int32_t others =
        star->garrison[1] + star->garrison[2] + star->garrison[3] - star->garrison[holder];
    position->forces[index] = (Force){max_i32(0, star->garrison[holder] - others) / sim->swarm,
                                      (uint8_t)holder, (uint8_t)index, (uint8_t)index, false};
    survey->at[index] = star->at;
    survey->commanded[index] = index < position->chart->core_count;
}

void survey_begin(Survey *survey, const StarChart *chart, const Sim *sim, const GroupList *groups) {
    Position *position = &survey->position;
    position->chart = chart;
    position->beat = sim->tick / TICKS_PER_BEAT;
    position->force_count = chart->star_count;
    for (int32_t star = 0; star < chart->star_count; star++) {
        read_star(survey, sim, star);
    }
    survey->next_group = memory_reserve(survey->next_group, &survey->group_room, groups->count,
                                        sizeof *survey->next_group);
    bool has_groups[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < groups->count; i++) {
        has_groups[groups->groups[i].owner] = true;
    }
    survey->fleet_room =
        MOST_FLEETS * 9 / 10 / max_i32(1, has_groups[1] + has_groups[2] + has_groups[3]);
}

/* The fleet that a group belongs to, or NO_FORCE for a new one. When there is little room left, the
 * nearest of its faction's must do. */
static int32_t fleet_for(const Survey *survey, Force wanted, Point at, bool commanded,
                         int32_t room) {
    const Position *position = &survey->position;
    int32_t best = NO_FORCE, own = 0;
    int64_t least = INT64_MAX;
    for (int32_t i = position->chart->star_count; i < position->force_count; i++) {
        const Force *fleet = &position->forces[i];
        if (fleet->owner != wanted.owner) {
            continue;
        }
        int64_t apart = point_distance_squared(survey->at[i], at);
        if (apart < (int64_t)ONE_FLEET * ONE_FLEET && fleet->goal == wanted.goal &&
            fleet->spends == wanted.spends && survey->commanded[i] == commanded) {
            return i;
        }
        own++;
        best = apart < least ? i : best;
        least = apart < least ? apart : least;
    }
    return own < room ? NO_FORCE : best;
}

/* For a group that is flying to a point: the first hostile star on its heading, or NO_STAR. */
static int32_t star_ahead(const Position *position, const Group *group) {
    if (group->to.star != NO_STAR || point_within(group->at, group->to.at, ON_COURSE)) {
        return NO_STAR;
    }
    Point heading = point_resized(point_minus(group->to.at, group->at), UNIT);
    int32_t first = NO_STAR;
    int64_t least = (int64_t)FARTHEST_AHEAD * UNIT;
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        int32_t owner = position->stars[star].owner;
        Point way = point_minus(position->chart->at[star], group->at);
        int64_t ahead = point_dot(heading, way);
        if (owner && owner != group->owner && ahead > 0 && ahead < least &&
            llabs(point_cross(heading, way)) < (int64_t)ON_COURSE * UNIT + ahead / 16) {
            first = star;
            least = ahead;
        }
    }
    return first;
}

/* The fleets' counts are real troops here. */
void survey_add(Survey *survey, const Group *group, int32_t index, bool commanded, bool suspect) {
    Position *position = &survey->position;
    const StarChart *chart = position->chart;
    int32_t goal = 0;
    while (goal < chart->star_count && chart->stars[goal].id != group->to.star) {
        goal++;
    }
    bool spends = group->spends && goal < chart->star_count;
    goal = goal < chart->star_count ? goal : chart_nearest(chart, group->to.at);
    int32_t ahead = suspect ? star_ahead(position, group) : NO_STAR;
    goal = ahead == NO_STAR ? goal : ahead;
    Force wanted = {0, (uint8_t)group->owner, (uint8_t)goal, 0, spends};
    int32_t fleet = fleet_for(survey, wanted, group->at, commanded, survey->fleet_room);
    if (fleet == NO_FORCE) {
        fleet = position->force_count++;
        position->forces[fleet] = wanted;
        survey->at[fleet] = group->at;
        survey->first_group[fleet] = -1;
        survey->commanded[fleet] = commanded;
    }
    position->forces[fleet].count += group->count;
    survey->at[fleet] =
        point_plus(survey->at[fleet], point_scaled(point_minus(group->at, survey->at[fleet]),
                                                   group->count, position->forces[fleet].count));
    survey->next_group[index] = survey->first_group[fleet];
    survey->first_group[fleet] = index;
}

static void read_sides(Position *position, const Sim *sim) {
    Totals charted[FACTION_SLOTS];
    memset(position->sides, 0, sizeof position->sides);
    position_totals(position, charted);
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        Totals *owner = &position->sides[star->owner].beyond;
        owner->production += star->level;
        owner->stars++;
        owner->crowns += star->crown;
    }
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &sim->factions[id];
        Standing *side = &position->sides[id];
        side->playing = faction->present && !faction->out;
        side->points = faction->points;
        side->beyond.troops = (int32_t)(faction->alive / sim->swarm) - charted[id].troops;
        side->beyond.production -= charted[id].production;
        side->beyond.stars -= charted[id].stars;
        side->beyond.crowns -= charted[id].crowns;
    }
}

void survey_finish(Survey *survey, const Sim *sim) {
    Position *position = &survey->position;
    int32_t end = position->force_count;
    position->force_count = position->chart->star_count;
    for (int32_t i = position->force_count; i < end; i++) {
        Force fleet = position->forces[i];
        Times times;
        fleet.count = (fleet.count + sim->swarm / 2) / sim->swarm;
        chart_times(position->chart, survey->ways, sim, survey->at[i], &times,
                    (uint8_t[CHART_STARS]){0});
        position_add_fleet(position, fleet, &times);
    }
    read_sides(position, sim);
}
