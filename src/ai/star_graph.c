#include "ai/star_graph.h"

#include <stdlib.h>

#include "ai/nova_timing.h"
#include "base/memory.h"
#include "predict/forecast.h"
#include "sim/terrain/beeline.h"

enum {
    NEAREST = 21, /* a star and twenty neighbours; the other links are for bridges */
    TIE_BITS = 16,
    SHORTEST_SPELL = 8, /* beats for which a star's links are kept */
};

/* Stars in rising order of rank. */
typedef struct Shortlist {
    int32_t count;
    int32_t stars[MAX_LINKS];
    int64_t ranks[MAX_LINKS];
} Shortlist;

/* Keeps the `limit` lowest ranks. */
static void shortlist_add(Shortlist *list, int32_t limit, int32_t star, int64_t rank) {
    if (list->count >= limit && rank >= list->ranks[limit - 1]) {
        return;
    }
    list->count = min_i32(list->count + 1, limit);
    int32_t place = list->count - 1;
    for (; place > 0 && list->ranks[place - 1] > rank; place--) {
        list->stars[place] = list->stars[place - 1];
        list->ranks[place] = list->ranks[place - 1];
    }
    list->stars[place] = star;
    list->ranks[place] = rank;
}

/* A measure of the way between two stars, over a seeded tie-break. */
static int64_t rank_of(int64_t measure, uint64_t seed, int32_t a, int32_t b) {
    uint64_t pair = (uint64_t)min_i32(a, b) * MAX_STARS + (uint64_t)max_i32(a, b);
    return measure << TIE_BITS | (int64_t)(hash_mix(seed, pair) >> (64 - TIE_BITS));
}

/* The square of a distance, coarse enough to hide the rounding of a map's copies. */
static int64_t coarse_squared(const Terrain *terrain, Point a, Point b) {
    if (terrain->wormhole_count == 0) {
        return point_distance_squared(a, b) >> 24;
    }
    int64_t length = beeline(terrain, a, b);
    return length * length >> 24;
}

static void add_bridge(StarLinks *links, int32_t star) {
    if (links->bridge_count < MAX_LINKS) {
        links->bridges[links->bridge_count++] = (int16_t)star;
    }
}

/* Adds the edges of a minimum spanning tree, so that far clusters still know of each other. */
static void add_bridges(const Sim *sim, uint64_t seed, StarLinks *links) {
    struct {
        bool joined;
        int32_t via;
        int64_t rank;
    } *nodes = memory_new(sim->star_count, sizeof *nodes);
    for (int32_t last = 0, next; last != NO_STAR; last = next) {
        nodes[last].joined = true;
        next = NO_STAR;
        for (int32_t star = 0; star < sim->star_count; star++) {
            if (nodes[star].joined) {
                continue;
            }
            int64_t rank =
                rank_of(point_distance_squared(sim->stars[last].home, sim->stars[star].home) >> 24,
                        seed, last, star);
            if (last == 0 || rank < nodes[star].rank) {
                nodes[star].via = last;
                nodes[star].rank = rank;
            }
            if (next == NO_STAR || nodes[star].rank < nodes[next].rank) {
                next = star;
            }
        }
        if (next != NO_STAR) {
            add_bridge(&links[next], nodes[next].via);
            add_bridge(&links[nodes[next].via], next);
        }
    }
    free(nodes);
}

/* Where every star is at a tick. */
typedef struct StarPlaces {
    int32_t tick;
    Point at[MAX_STARS];
} StarPlaces;

static void place_stars(StarPlaces *places, const Sim *sim, int32_t tick) {
    for (int32_t star = 0; star < sim->star_count && places->tick != tick; star++) {
        places->at[star] = orbit_place(sim->stars[star].orbit, sim->stars[star].home, tick);
    }
    places->tick = tick;
}

/* The stars worth measuring the way from, nearest first as the crow flies, after the star itself.
 */
static Shortlist choose_neighbours(const Sim *sim, uint64_t seed, int32_t star,
                                   const StarLinks *links, const Point *at) {
    Shortlist list = {0};
    for (int32_t i = 0; i < sim->star_count + links->bridge_count; i++) {
        bool bridge = i >= sim->star_count;
        int32_t other = bridge ? links->bridges[i - sim->star_count] : i;
        int64_t rank =
            rank_of(coarse_squared(&sim->terrain, at[other], at[star]), seed, star, other);
        if (!bridge || rank > list.ranks[min_i32(list.count, NEAREST) - 1]) {
            shortlist_add(&list, bridge ? MAX_LINKS : NEAREST, other, rank);
        }
    }
    return list;
}

static void measure_links(const Sim *sim, uint64_t seed, int32_t star, StarLinks *links,
                          const Point *at) {
    Shortlist near = choose_neighbours(sim, seed, star, links, at), soonest = {0};
    Journey journeys[MAX_LINKS];
    Point places[MAX_LINKS], sooner[MAX_LINKS];
    for (int32_t i = 1; i < near.count; i++) {
        places[i] = at[near.stars[i]];
    }
    journeys_in(journeys + 1, sim, places + 1, near.count - 1, place_star(star), links->tick);
    for (int32_t i = 1; i < near.count; i++) {
        shortlist_add(&soonest, MAX_LINKS, i, forecast_beats(&journeys[i]) * MAX_LINKS + i);
    }
    links->count = near.count;
    links->from[0] = (StarLink){.star = (int16_t)star, .beats = 1};
    for (int32_t i = 0; i < soonest.count; i++) {
        const Journey *journey = &journeys[soonest.stars[i]];
        StarLink *link = &links->from[i + 1];
        *link = (StarLink){.star = (int16_t)near.stars[soonest.stars[i]],
                           .beats = (int16_t)forecast_beats(journey),
                           .toll = nova_timing_toll(&sim->terrain, journey),
                           .crosses = journey_passes(journey, sooner, i, GARRISON_LANE) << 1};
        sooner[i] = places[soonest.stars[i]];
    }
}

static bool flights_change(const Sim *sim) {
    bool change = false;
    for (int32_t i = 0; i < sim->terrain.wall_count; i++) {
        change |= wall_is_gate(&sim->terrain.walls[i]);
    }
    for (int32_t star = 0; star < sim->star_count; star++) {
        change |= sim->stars[star].orbit.beats != 0;
    }
    return change;
}

/* Each star's links last a spell, and are measured for its middle. The seed staggers the spells. */
void star_graph_update(StarLinks *links, const Sim *sim, uint64_t seed) {
    bool change = flights_change(sim);
    StarPlaces places;
    places.tick = -1;
    int32_t spell = max_i32(SHORTEST_SPELL, sim->star_count / 2), beat = sim->tick / TICKS_PER_BEAT;
    for (int32_t star = 0; star < sim->star_count; star++) {
        int32_t tick = 0;
        if (change) {
            int32_t stagger = (int32_t)(hash_mix(seed, (uint64_t)star) % (uint64_t)spell);
            tick = max_i32(0, beat - (beat + stagger) % spell + spell / 2) * TICKS_PER_BEAT;
        }
        if (links[star].count == 0 || links[star].tick != tick) {
            links[star].tick = tick;
            place_stars(&places, sim, tick);
            measure_links(sim, seed, star, &links[star], places.at);
        }
    }
}

StarLinks *star_graph_create(const Sim *sim, uint64_t seed) {
    StarLinks *links = memory_new(sim->star_count, sizeof *links);
    add_bridges(sim, seed, links);
    star_graph_update(links, sim, seed);
    return links;
}

void star_graph_times(const StarLinks *links, int32_t star_count, int32_t goal, int32_t *beats) {
    int16_t queue[MAX_STARS] = {(int16_t)goal};
    bool queued[MAX_STARS] = {0};
    for (int32_t star = 0; star < star_count; star++) {
        beats[star] = star == goal ? 0 : INT16_MAX;
    }
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t star = queue[head % MAX_STARS];
        queued[star] = false;
        for (int32_t i = 1; i < links[star].count; i++) {
            const StarLink *link = &links[star].from[i];
            int32_t time = beats[star] + link->beats + link->toll;
            if (time >= beats[link->star]) {
                continue;
            }
            beats[link->star] = time;
            if (!queued[link->star]) {
                queued[link->star] = true;
                queue[tail++ % MAX_STARS] = link->star;
            }
        }
    }
}
