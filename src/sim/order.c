#include "sim/order.h"

#include <stddef.h>

#include "sim/store/army.h"
#include "sim/store/choice.h"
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

/* Chooses the troops that an order takes, if it takes all that it can. */
static void choose_troops(const Sim *sim, const Order *order) {
    const Engine *engine = sim->engine;
    if (order->kind == ORDER_SEND_GARRISON) {
        Goal garrison = goal_make(sim->stars[order->star].home, DUTY_GARRISON);
        choice_of_run(sim, army_find(engine, order->faction, garrison));
        return;
    }
    Bounds bounds = bounds_around(order->centre, order->radius);
    choice_of_run(sim, NULL);
    if (order->kind == ORDER_SEND_CIRCLE) {
        const Army *army = &engine->armies[order->faction];
        for (int32_t r = 0; r < army->run_count; r++) {
            choice_add_near(sim, army->runs[r], bounds);
        }
    } else {
        Goal goal = goal_for(sim, order->faction, order->bound, true);
        choice_add_near(sim, army_find(engine, order->faction, goal), bounds);
        if (order->bound.star != NO_STAR) {
            goal = goal_with_duty(goal, DUTY_SPEND);
            choice_add_near(sim, army_find(engine, order->faction, goal), bounds);
        }
    }
    choice_keep_within(sim, order->centre, order->radius);
}

int32_t order_headcount(const Sim *sim, const Order *order) {
    if (order->kind == ORDER_SEND_GARRISON) {
        return min_i32(order->count, sim->stars[order->star].garrison[order->faction]);
    }
    if (order->kind != ORDER_SEND_CIRCLE && order->kind != ORDER_SEND_GROUP) {
        return 0;
    }
    choose_troops(sim, order);
    return min_i32(order->count, choice_count(sim));
}

static int32_t send_troops(Sim *sim, const Order *order, Goal goal) {
    choose_troops(sim, order);
    int32_t sent = choice_keep_oldest(sim, order->count);
    if (sent > 0) {
        choice_move(sim, army_run(sim, order->faction, goal));
    }
    return sent;
}

static void send(Sim *sim, const Order *order) {
    Place to = order->to;
    if (to.star == NO_STAR && sim->terrain.wall_count > 0) {
        to.at = routes_nearest(pilot_routes(sim->engine->terrain_state->pilots[0]), to.at);
    }
    Goal goal = goal_for(sim, order->faction, to, order->guard);
    int32_t sent = send_troops(sim, order, goal);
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
