#include "script.h"

/* The shares of a garrison that leave: for each rival at the start, and for a star on every beat.
 */
enum { ARMY_SHARE = 5, STREAM_SHARE = 64 };

Script script_of(SceneKind kind) {
    return kind == SCENE_ORBITS  ? (Script){"orrery", 24}
           : kind == SCENE_WALLS ? (Script){"labyrinth", 25}
                                 : (Script){"powder-keg", 20};
}

static int32_t home_of(const Sim *sim, int32_t faction) {
    int32_t home = 0;
    for (int32_t star = 1; star < sim->star_count; star++) {
        if (sim->stars[star].garrison[faction] > sim->stars[home].garrison[faction]) {
            home = star;
        }
    }
    return home;
}

static int32_t nearest_empty_star(const Sim *sim, Point from) {
    int32_t nearest = NO_STAR;
    int64_t least = INT64_MAX;
    for (int32_t star = 0; star < sim->star_count; star++) {
        int64_t square = point_distance_squared(sim->stars[star].at, from);
        if (!sim->stars[star].owner && square < least) {
            nearest = star;
            least = square;
        }
    }
    return nearest;
}

static void send(Match *match, int32_t star, int32_t count, Place to) {
    match_order(match, &(Order){.kind = ORDER_SEND_GARRISON,
                                .faction = match_sim(match)->stars[star].owner,
                                .star = star,
                                .to = to,
                                .count = count});
}

/* Each pair of rivals meets halfway between their homes. */
static void send_armies(Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    int32_t home = home_of(sim, faction);
    int32_t army = sim->stars[home].garrison[faction] / ARMY_SHARE;
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        Point own = sim->stars[home].at;
        Point other = sim->stars[home_of(sim, rival)].at;
        if (rival != faction) {
            send(match, home, army,
                 place_point((Point){(own.x + other.x) / 2, (own.y + other.y) / 2}));
        }
    }
}

void script_give_orders(Match *match) {
    const Sim *sim = match_sim(match);
    for (int32_t faction = 1; sim->tick == 0 && faction <= MAX_FACTIONS; faction++) {
        send_armies(match, faction);
    }
    for (int32_t id = 0; id < sim->star_count; id++) {
        const Star *star = &sim->stars[id];
        int32_t stream = star->garrison[star->owner] / STREAM_SHARE;
        int32_t target = stream > 0 ? nearest_empty_star(sim, star->at) : NO_STAR;
        if (target != NO_STAR) {
            send(match, id, stream, place_star(target));
        }
    }
}
