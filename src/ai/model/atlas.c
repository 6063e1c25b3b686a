#include "ai/model/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/terrain/geometry.h"

enum {
    LARGEST_CORE = 30,
    SHORTEST_SPELL = 8, /* beats */
    FRONTIER = 3,       /* places on a chart for far enemy stars, and as many for far empty ones */
    HOME_STARS = CHART_STARS - 2 * FRONTIER,
    ONE_FLEET = 100 * UNIT, /* groups this near, with one goal, are counted as one */
};

typedef struct Region {
    Point centre;
    int64_t reach; /* the square of the distance to its farthest star */
    int32_t count, core_count;
    int16_t ids[CHART_STARS];
    StarChart *chart; /* as last drawn, or NULL */
} Region;

struct Atlas {
    Region *regions;
    int32_t region_count;
    int32_t fleet_room; /* for each faction */
    Survey survey;
    int32_t *next_group;
    int group_room;
};

static int32_t region_at(const Atlas *atlas, Point at) {
    int32_t nearest = 0;
    for (int32_t i = 1; i < atlas->region_count; i++) {
        if (point_distance_squared(at, atlas->regions[i].centre) <
            point_distance_squared(at, atlas->regions[nearest].centre)) {
            nearest = i;
        }
    }
    return nearest;
}

/* A star's core is that of the nearest centre. While one is too large, its farthest star becomes a
 * centre too. */
static void choose_centres(Atlas *atlas, const Sim *sim, const int16_t *order, int16_t *cores) {
    for (int32_t next = order[0]; next != NO_STAR;) {
        Region *regions = atlas->regions;
        int32_t added = atlas->region_count++, largest = 0;
        regions[added].centre = sim->stars[next].home;
        for (int32_t star = 0; star < sim->star_count; star++) {
            Point at = sim->stars[star].home;
            if (added == 0 || point_distance_squared(at, regions[added].centre) <
                                  point_distance_squared(at, regions[cores[star]].centre)) {
                regions[cores[star]].core_count -= added > 0;
                regions[added].core_count++;
                cores[star] = (int16_t)added;
            }
        }
        for (int32_t i = 1; i <= added; i++) {
            largest = regions[i].core_count > regions[largest].core_count ? i : largest;
        }
        next = NO_STAR;
        int64_t farthest = 0;
        bool cuts = sim->star_count > CHART_STARS && regions[largest].core_count > LARGEST_CORE;
        for (int32_t i = 0; i < sim->star_count && cuts; i++) {
            int64_t apart =
                point_distance_squared(sim->stars[order[i]].home, regions[largest].centre);
            if (cores[order[i]] == largest && apart > farthest) {
                farthest = apart;
                next = order[i];
            }
        }
    }
}

/* Adds, up to `limit`, the nearest of the wanted stars, which then are wanted no more. */
static void add_nearest(Region *region, const Sim *sim, bool *wanted, int32_t limit) {
    while (region->count < limit) {
        int32_t best = NO_STAR;
        int64_t least = INT64_MAX;
        for (int32_t star = 0; star < sim->star_count; star++) {
            int64_t apart = wanted[star]
                                ? point_distance_squared(sim->stars[star].home, region->centre)
                                : INT64_MAX;
            best = apart < least ? star : best;
            least = apart < least ? apart : least;
        }
        if (best == NO_STAR) {
            return;
        }
        wanted[best] = false;
        region->ids[region->count++] = (int16_t)best;
        region->reach = least;
    }
}

Atlas *atlas_create(const Sim *sim, uint64_t seed) {
    Atlas *atlas = memory_new(1, sizeof *atlas);
    atlas->survey.ways = ways_create();
    atlas->regions = memory_new(sim->star_count, sizeof *atlas->regions);
    int16_t order[MAX_STARS] = {0}, cores[MAX_STARS] = {0};
    Random random = {seed};
    for (int32_t star = 0; star < sim->star_count; star++) {
        int32_t place = random_below(&random, star + 1);
        order[star] = order[place];
        order[place] = (int16_t)star;
    }
    choose_centres(atlas, sim, order, cores);
    for (int32_t index = 0; index < atlas->region_count; index++) {
        Region *region = &atlas->regions[index];
        bool outside[MAX_STARS] = {0};
        for (int32_t i = 0; i < sim->star_count; i++) {
            outside[order[i]] = cores[order[i]] != index;
            if (cores[order[i]] == index) {
                region->ids[region->count++] = order[i];
            }
        }
        add_nearest(region, sim, outside, HOME_STARS);
    }
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    ways_destroy(atlas->survey.ways);
    for (int32_t i = 0; i < atlas->region_count; i++) {
        free(atlas->regions[i].chart);
    }
    free(atlas->regions);
    free(atlas->next_group);
    free(atlas);
}

int32_t atlas_regions(const Atlas *atlas) {
    return atlas->region_count;
}

static void add_frontier(Region *region, const Sim *sim, int32_t faction) {
    for (int empty = 0; empty <= 1; empty++) {
        bool wanted[MAX_STARS] = {0};
        for (int32_t star = 0; star < sim->star_count; star++) {
            int32_t owner = sim->stars[star].owner;
            wanted[star] = owner != faction && (owner == 0) == empty;
        }
        bool has_some = false;
        for (int32_t i = 0; i < region->count; i++) {
            has_some |= wanted[region->ids[i]];
        }
        add_nearest(region, sim, wanted, has_some ? 0 : region->count + FRONTIER);
    }
}

/* The tick to chart a region for. Drawing is dear, so a large map's charts last a spell. */
static int32_t chart_tick(const Atlas *atlas, const Sim *sim, const Region *region) {
    const Terrain *terrain = &sim->terrain;
    bool orbits = false, timed = terrain->nova_count > 0;
    for (int32_t star = 0; star < sim->star_count; star++) {
        orbits |= sim->stars[star].orbit.beats != 0;
    }
    for (int32_t i = 0; i < terrain->wall_count; i++) {
        timed |= wall_is_gate(&terrain->walls[i]);
    }
    if (atlas->region_count == 1) {
        return orbits || timed ? sim->tick : 0;
    }
    int32_t spell = (SHORTEST_SPELL + atlas->region_count) * TICKS_PER_BEAT;
    int32_t stagger = (int32_t)(region - atlas->regions) * spell / atlas->region_count;
    return orbits ? max_i32(0, sim->tick - (sim->tick + stagger) % spell + spell / 2) : 0;
}

static const StarChart *draw_chart(Atlas *atlas, const Sim *sim, Region *home, int32_t faction) {
    Region region = *home;
    if (atlas->region_count > 1) {
        add_frontier(&region, sim, faction);
    }
    StarChart *chart = home->chart = home->chart ? home->chart : memory_new(1, sizeof(StarChart));
    int32_t tick = chart_tick(atlas, sim, home);
    bool holds = chart->star_count == region.count && chart->tick == tick;
    for (int32_t i = home->count; i < region.count && holds; i++) {
        holds = chart->stars[i].id == region.ids[i];
    }
    if (!holds) {
        chart_draw(chart, atlas->survey.ways, sim, region.ids, region.count, region.core_count,
                   tick);
    }
    return chart;
}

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

/* The fleets' counts are real troops here. */
static void add_group(Atlas *atlas, const Group *group, int32_t index, bool commanded) {
    Survey *survey = &atlas->survey;
    Position *position = &survey->position;
    const StarChart *chart = position->chart;
    int32_t goal = 0;
    while (goal < chart->star_count && chart->stars[goal].id != group->to.star) {
        goal++;
    }
    bool spends = group->spends && goal < chart->star_count;
    goal = goal < chart->star_count ? goal : chart_nearest(chart, group->to.at);
    Force wanted = {0, (uint8_t)group->owner, (uint8_t)goal, 0, spends};
    int32_t fleet = fleet_for(survey, wanted, group->at, commanded, atlas->fleet_room);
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
    atlas->next_group[index] = survey->first_group[fleet];
    survey->first_group[fleet] = index;
}

static void read_fleets(Atlas *atlas, const Sim *sim, const GroupList *groups, int32_t index) {
    Survey *survey = &atlas->survey;
    Position *position = &survey->position;
    const Region *region = &atlas->regions[index];
    atlas->next_group = memory_reserve(atlas->next_group, &atlas->group_room, groups->count,
                                       sizeof *atlas->next_group);
    survey->next_group = atlas->next_group;
    bool has_groups[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < groups->count; i++) {
        has_groups[groups->groups[i].owner] = true;
    }
    atlas->fleet_room =
        MOST_FLEETS * 9 / 10 / max_i32(1, has_groups[1] + has_groups[2] + has_groups[3]);
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        bool commanded = region_at(atlas, group->at) == index;
        if (commanded || point_distance_squared(group->at, region->centre) <= region->reach) {
            add_group(atlas, group, i, commanded);
        }
    }
    int32_t end = position->force_count;
    position->force_count = position->chart->star_count;
    for (int32_t i = position->force_count; i < end; i++) {
        Force fleet = position->forces[i];
        Times times;
        fleet.count = (fleet.count + sim->swarm / 2) / sim->swarm;
        chart_times(position->chart, atlas->survey.ways, sim, survey->at[i], &times,
                    (uint8_t[CHART_STARS]){0});
        position_add_fleet(position, fleet, &times);
    }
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

const Survey *atlas_survey(Atlas *atlas, const Sim *sim, const GroupList *groups, int32_t region,
                           int32_t faction) {
    Position *position = &atlas->survey.position;
    position->chart = draw_chart(atlas, sim, &atlas->regions[region], faction);
    position->beat = sim->tick / TICKS_PER_BEAT;
    position->force_count = position->chart->star_count;
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        read_star(&atlas->survey, sim, star);
    }
    read_fleets(atlas, sim, groups, region);
    read_sides(position, sim);
    return &atlas->survey;
}
