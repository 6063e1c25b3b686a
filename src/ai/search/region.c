#include "ai/search/region.h"

#include <stdlib.h>

#include "ai/crowns.h"
#include "predict/burn.h"
#include "sim/terrain/beeline.h"

enum {
    TOGETHER = 140,  /* units between groups that count as one fleet */
    LANE_SLACK = 30, /* units by which a fleet's place may lengthen the way between two stars */
    COMMITTED = 7,   /* beats from a star at which a fleet can no longer turn back */
    LIGHT_TOLL = 30, /* percent: a way on which novas take more is no road */
};

static int lowest_first(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void choose_stars(Region *region, const AiTurn *turn, int32_t centre) {
    const Sim *sim = turn->sim;
    int64_t ranks[MAX_STARS];
    for (int32_t star = 0; star < sim->star_count; star++) {
        int32_t distance = beeline(&sim->terrain, sim->stars[star].at, sim->stars[centre].at);
        ranks[star] = turn_rank(turn, distance / (16 * UNIT), star) * MAX_STARS + star;
        region->posts[star] = NO_POST;
    }
    qsort(ranks, (size_t)sim->star_count, sizeof *ranks, lowest_first);
    region->board.count = min_i32(sim->star_count, MODEL_STARS);
    for (int32_t i = 0; i < region->board.count; i++) {
        region->board.grounds[i].star = (int32_t)(ranks[i] % MAX_STARS);
        region->posts[ranks[i] % MAX_STARS] = (int16_t)i;
    }
}

static void lay_roads(const Region *region, const StarLinks *links, Ground *ground) {
    ground->road_count = 0;
    for (int32_t i = 0; i < links->count && ground->road_count < MODEL_ROADS; i++) {
        const StarLink *link = &links->from[i];
        Road road = {region->posts[link->star], link->beats, 0};
        for (uint32_t bits = link->crosses; bits; bits &= bits - 1) {
            int32_t post = region->posts[links->from[__builtin_ctz(bits)].star];
            road.crosses |= post == NO_POST ? 0 : (uint64_t)1 << post;
        }
        if (road.from != NO_POST && link->toll <= LIGHT_TOLL) {
            ground->roads[ground->road_count++] = road;
        }
    }
}

static void place_stars(Region *region, const AiTurn *turn) {
    for (int32_t i = 0; i < region->board.count; i++) {
        Ground *ground = &region->board.grounds[i];
        const Outlook *now = &turn->forecast->now[ground->star];
        ground->max_level = now->max_level;
        ground->crown = crown_worth(turn, ground->star);
        ground->doomed = turn->sites[ground->star].doomed;
        lay_roads(region, &turn->links[ground->star], ground);
        region->model.posts[i] = (Post){.owner = now->owner,
                                        .level = now->level,
                                        .troops = now->owner ? now->garrison[now->owner] : 0,
                                        .damage = now->damage,
                                        .heals_at = now->heals_at,
                                        .claimant = now->claimant,
                                        .progress = now->progress};
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (faction != now->owner) {
                model_launch(&region->model,
                             model_fleet(&region->model, faction, now->garrison[faction], NO_POST,
                                         i, 1, false));
            }
        }
    }
}

Fleet region_fleet(const Region *region, const AiTurn *turn, const Group *group, int32_t to) {
    const Star *stars = turn->sim->stars;
    const Ground *ground = &region->board.grounds[to];
    Journey journey = journey_in(turn->sim, group->at, place_star(ground->star), turn->sim->tick);
    int32_t beats = forecast_beats(&journey), burned = burn_percent(&turn->sim->terrain, &journey);
    int32_t troops = percent_of(group->count / turn->sim->swarm, 100 - burned);
    Fleet fleet =
        model_fleet(&region->model, group->owner, troops, NO_POST, to, beats, !group->spends);
    int32_t left = point_distance(group->at, stars[ground->star].at);
    for (int32_t i = ground->road_count - 1; i > 0; i--) {
        const Road *road = &ground->roads[i];
        Point from = stars[region->board.grounds[road->from].star].at;
        if (point_distance(from, group->at) + left <
            point_distance(from, stars[ground->star].at) + LANE_SLACK * UNIT) {
            fleet.lane = road->from;
        }
        if (region->model.posts[road->from].owner == group->owner && beats > COMMITTED) {
            fleet.home = road->from;
            fleet.retreat = road->beats / 2;
        }
    }
    return fleet;
}

/* An army in open space counts as bound for its nearest star. */
static int32_t target_of(const Region *region, const Sim *sim, const Group *group) {
    if (group->to.star != NO_STAR) {
        return region->posts[group->to.star];
    }
    int32_t nearest = NO_POST;
    int64_t least = (int64_t)WORLD_LIMIT * UNIT * WORLD_LIMIT * UNIT / 16;
    for (int32_t i = 0; i < region->board.count; i++) {
        int64_t distance =
            point_distance_squared(group->to.at, sim->stars[region->board.grounds[i].star].at);
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

static void add_group(Region *region, const Group *group, int32_t to) {
    for (int32_t i = 0; i < region->swarm_count; i++) {
        Group *first = &region->swarms[i].group;
        if (region->swarms[i].to != to || first->owner != group->owner ||
            first->spends != group->spends) {
            continue;
        }
        int32_t apart = point_distance(first->at, group->at);
        if (apart < TOGETHER * UNIT || region->swarm_count == MOST_SWARMS) {
            first->count += group->count;
            first->radius = max_i32(first->radius, apart + group->radius);
            return;
        }
    }
    if (region->swarm_count < MOST_SWARMS) {
        region->swarms[region->swarm_count++] = (Swarm){*group, to};
    }
}

void region_open(Region *region, const AiTurn *turn, int32_t centre) {
    region->model = (Model){.board = &region->board};
    region->swarm_count = 0;
    choose_stars(region, turn, centre);
    place_stars(region, turn);
    /* In turn from the faction after ours, so that all seats see alike. */
    for (int32_t i = 0; i < MAX_FACTIONS; i++) {
        for (int32_t j = 0; j < turn->groups->count; j++) {
            const Group *group = &turn->groups->groups[j];
            int32_t to = group->owner == (turn->me + i) % MAX_FACTIONS + 1
                             ? target_of(region, turn->sim, group)
                             : NO_POST;
            if (to != NO_POST) {
                add_group(region, group, to);
            }
        }
    }
    for (int32_t i = 0; i < region->swarm_count; i++) {
        Fleet fleet = region_fleet(region, turn, &region->swarms[i].group, region->swarms[i].to);
        fleet.tag = i + 1;
        model_launch(&region->model, fleet);
    }
}
