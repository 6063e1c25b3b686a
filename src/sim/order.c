#include "sim/order.h"

#include <stddef.h>

#include "sim/army.h"
#include "sim/terrain/terrain_state.h"

static bool is_star(const Sim *sim, int32_t star) {
    return star >= 0 && star < sim->star_count;
}

static bool is_within(Point at, int32_t edge) {
    return at.x >= -edge && at.x <= edge && at.y >= -edge && at.y <= edge;
}

static const char *place_fault(const Sim *sim, Place place) {
    if (place.star == NO_STAR) {
        return is_within(place.at, WORLD_LIMIT * UNIT)
                   ? NULL
                   : "the point lies outside the world, which runs from -4000 to 4000";
    }
    return is_star(sim, place.star) ? NULL : "the target star does not exist";
}

static const char *source_fault(const Sim *sim, const Order *order) {
    if (order->kind == ORDER_SEND_GARRISON) {
        return is_star(sim, order->star) ? NULL : "the source star does not exist";
    }
    if (order->radius < 0) {
        return "the circle's radius is negative";
    }
    if (!is_within(order->centre, 4 * WORLD_HALF)) {
        return "the circle's centre lies far outside the world";
    }
    return order->kind == ORDER_SEND_GROUP ? place_fault(sim, order->bound) : NULL;
}

static const char *rally_fault(const Sim *sim, const Order *order) {
    if (!is_star(sim, order->star) || sim->stars[order->star].owner != order->faction) {
        return "a rally must start at one of your stars";
    }
    return order->to.star == NO_STAR ? NULL : place_fault(sim, order->to);
}

const char *order_fault(const Sim *sim, const Order *order) {
    if (order->faction < 1 || order->faction > MAX_FACTIONS ||
        !sim->factions[order->faction].present) {
        return "that faction is not in the match";
    }
    const Faction *faction = &sim->factions[order->faction];
    if (sim->outcome != OUTCOME_PLAYING || faction->out || faction->resigned) {
        return "the match is over for that faction";
    }
    if (faction->orders_this_beat >= MAX_ORDERS_PER_BEAT) {
        return "a faction may give at most 2,048 orders a beat";
    }
    switch (order->kind) {
    case ORDER_SEND_GARRISON:
    case ORDER_SEND_CIRCLE:
    case ORDER_SEND_GROUP: {
        const char *fault =
            order->count < 1 ? "the count must be at least 1" : source_fault(sim, order);
        return fault ? fault : place_fault(sim, order->to);
    }
    case ORDER_RALLY:
        return rally_fault(sim, order);
    case ORDER_RESIGN:
        return NULL;
    }
    return "there is no such kind of order";
}

static Goal goal_for(const Sim *sim, int32_t faction, Place place, bool guard) {
    if (place.star == NO_STAR) {
        return goal_make(place.at, DUTY_GATHER);
    }
    const Star *star = &sim->stars[place.star];
    bool complete = star->owner == faction && star->level == star->max_level;
    return goal_make(star->home, guard || complete ? DUTY_GUARD : DUTY_SPEND);
}

/* Which troops an order on a circle takes. */
typedef struct Net {
    Point centre;
    int64_t radius_squared;
    TileBox box;
    Goal goal, goal_bits;
} Net;

static Net net_for(const Sim *sim, const Order *order) {
    Net net = {.centre = order->centre,
               .radius_squared = (int64_t)order->radius * order->radius,
               .box = block_reach(order->centre, order->radius)};
    if (order->kind == ORDER_SEND_GROUP) {
        /* Guards and spenders differ in one bit, and both are bound for their star. */
        net.goal = goal_for(sim, order->faction, order->bound, true);
        net.goal_bits = order->bound.star == NO_STAR ? ~(Goal)0 : ~(Goal)(DUTY_GUARD ^ DUTY_SPEND);
    }
    return net;
}

/* Lists up to `limit` of a block's troops in the net, oldest first, and returns how many. */
static int32_t net_catch(const Net *net, const Block *block, int32_t limit, uint16_t *caught) {
    if (!block_may_meet(block, net->box)) {
        return 0;
    }
    const Columns *troops = block->troops;
    int32_t count = 0;
    for (int32_t i = 0; i < block->count && count < limit; i++) {
        if ((troops->goal[i] & net->goal_bits) == net->goal && troops->goal[i] != GOAL_FALLEN) {
            caught[count] = (uint16_t)i;
            count += point_distance_squared((Point){troops->x[i], troops->y[i]}, net->centre) <=
                     net->radius_squared;
        }
    }
    return count;
}

int32_t order_headcount(const Sim *sim, const Order *order) {
    if (order->kind == ORDER_SEND_GARRISON) {
        return min_i32(order->count, sim->stars[order->star].garrison[order->faction]);
    }
    if (order->kind != ORDER_SEND_CIRCLE && order->kind != ORDER_SEND_GROUP) {
        return 0;
    }
    const Army *army = &sim->engine->armies[order->faction];
    Net net = net_for(sim, order);
    uint16_t caught[BLOCK_TROOPS];
    int32_t count = 0;
    for (int32_t b = 0; b < army->block_count; b++) {
        count += net_catch(&net, &army->blocks[b], order->count - count, caught);
    }
    return count;
}

static int32_t send_garrison(Sim *sim, const Order *order, Goal goal) {
    Star *star = &sim->stars[order->star];
    int32_t count = order_headcount(sim, order);
    army_retarget(sim->engine, order->faction, goal_make(star->home, DUTY_GARRISON), goal, count);
    star->garrison[order->faction] -= count;
    return count;
}

static int32_t send_circle(Sim *sim, const Order *order, Goal goal) {
    const Army *army = &sim->engine->armies[order->faction];
    Net net = net_for(sim, order);
    uint16_t caught[BLOCK_TROOPS];
    int32_t sent = 0;
    for (int32_t b = 0; b < army->block_count; b++) {
        int32_t count = net_catch(&net, &army->blocks[b], order->count - sent, caught);
        for (int32_t i = 0; i < count; i++) {
            Goal *old = &army->blocks[b].troops->goal[caught[i]];
            if (goal_duty(*old) == DUTY_GARRISON) {
                sim->stars[engine_star_of(sim, *old)].garrison[order->faction]--;
            }
            *old = goal;
        }
        sent += count;
    }
    return sent;
}

static void send(Sim *sim, const Order *order) {
    Place to = order->to;
    if (to.star == NO_STAR && sim->terrain.wall_count > 0) {
        to.at = routes_nearest(pilot_routes(sim->engine->terrain_state->pilots[0]), to.at);
    }
    Goal goal = goal_for(sim, order->faction, to, order->guard);
    int32_t sent = order->kind == ORDER_SEND_GARRISON ? send_garrison(sim, order, goal)
                                                      : send_circle(sim, order, goal);
    if (sent > 0) {
        engine_log(sim, (Event){.kind = EVENT_SEND,
                                .at = order->to.star == NO_STAR ? goal_point(goal)
                                                                : sim->stars[order->to.star].at,
                                .count = sent,
                                .star = (int16_t)order->to.star,
                                .faction = (uint8_t)order->faction});
    }
}

const char *order_give(Sim *sim, const Order *order) {
    const char *fault = order_fault(sim, order);
    if (fault) {
        return fault;
    }
    sim->factions[order->faction].orders_this_beat++;
    if (order->kind == ORDER_RESIGN) {
        sim->factions[order->faction].resigned = true;
    } else if (order->kind == ORDER_RALLY) {
        sim->stars[order->star].rally = order->to.star == order->star ? NO_STAR : order->to.star;
    } else {
        send(sim, order);
    }
    return NULL;
}
