#include "ai/model/atlas.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    LARGEST_CORE = 30,
    WHOLE_SPELL = 3, /* beats */
    SHORTEST_SPELL = 8,
    FRONTIER = 3, /* places on a chart for far enemy stars, and as many for far empty ones */
    HOME_STARS = CHART_STARS - 2 * FRONTIER,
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
    bool steers;
    bool changes; /* its charts do, as time goes by */
    Survey survey;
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

/* Only a chart of the whole map has the waits at gates and for novas. */
static bool charts_change(const Sim *sim, bool whole) {
    bool changes = whole && sim->terrain.nova_count > 0;
    for (int32_t star = 0; star < sim->star_count; star++) {
        changes |= sim->stars[star].orbit.beats != 0;
    }
    for (int32_t i = 0; i < sim->terrain.wall_count; i++) {
        changes |= whole && wall_is_gate(&sim->terrain.walls[i]);
    }
    return changes;
}

Atlas *atlas_create(const Sim *sim, uint64_t seed, bool steers) {
    Atlas *atlas = memory_new(1, sizeof *atlas);
    atlas->steers = steers;
    atlas->survey.ways = ways_create(steers);
    atlas->regions = memory_new(sim->star_count, sizeof *atlas->regions);
    int16_t order[MAX_STARS] = {0}, cores[MAX_STARS] = {0};
    Random random = {seed};
    for (int32_t star = 0; star < sim->star_count; star++) {
        int32_t place = random_below(&random, star + 1);
        order[star] = order[place];
        order[place] = (int16_t)star;
    }
    choose_centres(atlas, sim, order, cores);
    atlas->changes = charts_change(sim, atlas->region_count == 1);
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
    free(atlas->survey.next_group);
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

/* The tick to chart a region for. Drawing is dear, so a chart lasts a spell. */
static int32_t chart_tick(const Atlas *atlas, const Sim *sim, const Region *region) {
    int32_t beats = atlas->region_count == 1 ? WHOLE_SPELL : SHORTEST_SPELL + atlas->region_count;
    int32_t spell = beats * TICKS_PER_BEAT;
    int32_t stagger = (int32_t)(region - atlas->regions) * spell / atlas->region_count;
    int32_t middle = sim->tick - (sim->tick + stagger) % spell + beats / 2 * TICKS_PER_BEAT;
    return atlas->changes ? max_i32(0, middle) : 0;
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

const Survey *atlas_survey(Atlas *atlas, const Sim *sim, const GroupList *groups, int32_t region,
                           int32_t faction) {
    Region *home = &atlas->regions[region];
    survey_begin(&atlas->survey, draw_chart(atlas, sim, home, faction), sim, groups);
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        bool commanded = region_at(atlas, group->at) == region;
        if (commanded || point_distance_squared(group->at, home->centre) <= home->reach) {
            survey_add(&atlas->survey, group, i, commanded,
                       atlas->steers && group->owner != faction);
        }
    }
    survey_finish(&atlas->survey, sim);
    return &atlas->survey;
}
