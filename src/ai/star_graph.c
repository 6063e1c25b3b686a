#include "ai/star_graph.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    NEAREST = 21, /* a star and twenty neighbours; the other links are for bridges */
    LANE = 115,   /* units: a swarm that passes this near a star meets its garrison */
    TIE_BITS = 16,
};

/* Stars in rising order of rank. */
typedef struct Shortlist {
    int32_t count;
    int32_t stars[MAX_LINKS];
    int64_t ranks[MAX_LINKS];
} Shortlist;

int32_t star_graph_flight(Point from, Point to) {
    int32_t ticks = point_distance(from, to) / UNIT * 103 / 100;
    return max_i32(1, (ticks + TICKS_PER_BEAT / 2) / TICKS_PER_BEAT);
}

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

/* The distance, coarse enough to hide the rounding of a map's copies, over a seeded tie-break. */
static int64_t rank_of(const Sim *sim, uint64_t seed, int32_t a, int32_t b) {
    int64_t distance = point_distance_squared(sim->stars[a].at, sim->stars[b].at) >> 24;
    uint64_t pair = (uint64_t)min_i32(a, b) * MAX_STARS + (uint64_t)max_i32(a, b);
    return distance << TIE_BITS | (int64_t)(hash_mix(seed, pair) >> (64 - TIE_BITS));
}

static void add_bridge(Shortlist *list, int32_t star, int64_t rank) {
    if (rank > list->ranks[min_i32(list->count, NEAREST) - 1]) {
        shortlist_add(list, MAX_LINKS, star, rank);
    }
}

/* Adds the edges of a minimum spanning tree, so that far clusters still know of each other. */
static void add_bridges(const Sim *sim, uint64_t seed, Shortlist *lists) {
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
            int64_t rank = rank_of(sim, seed, last, star);
            if (last == 0 || rank < nodes[star].rank) {
                nodes[star].via = last;
                nodes[star].rank = rank;
            }
            if (next == NO_STAR || nodes[star].rank < nodes[next].rank) {
                next = star;
            }
        }
        if (next != NO_STAR) {
            add_bridge(&lists[next], nodes[next].via, nodes[next].rank);
            add_bridge(&lists[nodes[next].via], next, nodes[next].rank);
        }
    }
    free(nodes);
}

static bool lies_between(Point middle, Point from, Point to) {
    int64_t way_x = (to.x - from.x) / UNIT, way_y = (to.y - from.y) / UNIT;
    int64_t off_x = (middle.x - from.x) / UNIT, off_y = (middle.y - from.y) / UNIT;
    int64_t length_squared = way_x * way_x + way_y * way_y;
    int64_t along = way_x * off_x + way_y * off_y;
    int64_t aside = way_x * off_y - way_y * off_x;
    return along > 0 && along < length_squared && aside * aside < length_squared * LANE * LANE;
}

static void fill_links(const Sim *sim, int32_t star, const Shortlist *list, Links *links) {
    Point to = sim->stars[star].at;
    links->count = list->count;
    for (int32_t i = 0; i < list->count; i++) {
        Point from = sim->stars[list->stars[i]].at;
        Link *link = &links->from[i];
        link->star = (int16_t)list->stars[i];
        link->beats = (int16_t)star_graph_flight(from, to);
        for (int32_t j = 1; j < i; j++) {
            link->crosses |= (uint32_t)lies_between(sim->stars[list->stars[j]].at, from, to) << j;
        }
    }
}

Links *star_graph_create(const Sim *sim, uint64_t seed) {
    Shortlist *lists = memory_new(sim->star_count, sizeof *lists);
    for (int32_t star = 0; star < sim->star_count; star++) {
        for (int32_t other = 0; other < sim->star_count; other++) {
            shortlist_add(&lists[star], NEAREST, other, rank_of(sim, seed, star, other));
        }
    }
    add_bridges(sim, seed, lists);
    Links *links = memory_new(sim->star_count, sizeof *links);
    for (int32_t star = 0; star < sim->star_count; star++) {
        fill_links(sim, star, &lists[star], &links[star]);
    }
    free(lists);
    return links;
}
