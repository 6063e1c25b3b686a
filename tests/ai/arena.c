#include "ai/arena.h"

#include <string.h>

#include "support/check.h"

Arena arena_of(SimSetup setup) {
    assert_null(sim_setup_fault(&setup));
    Arena arena = {.sim = sim_create(&setup)};
    assert_non_null(arena.sim);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        arena.conduct[faction] = (Conduct){.first_attack = -1, .first_target = NO_STAR};
    }
    return arena;
}

Arena arena_open(const StarSetup *stars, int count, uint64_t seed, int32_t swarm) {
    return arena_of((SimSetup){.stars = stars, .star_count = count, .seed = seed, .swarm = swarm});
}

Arena arena_among(const StarSetup *stars, int count, Terrain terrain) {
    return arena_of((SimSetup){stars, count, 1, 1, terrain});
}

void arena_close(Arena *arena) {
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        ai_destroy(arena->ais[faction]);
    }
    groups_free(&arena->groups);
    sim_destroy(arena->sim);
}

void arena_seat(Arena *arena, int32_t faction, const char *who) {
    Error error;
    Personality *personality = who[0] == '[' ? personality_parse("script", who, strlen(who), &error)
                                             : personality_load(who, &error);
    if (!personality) {
        fail_msg("%s", error.text);
        return;
    }
    personality->traits.whim *= arena->whims;
    arena->ais[faction] = ai_create(personality, arena->sim, faction, arena->sim->seed);
    personality_destroy(personality);
}

/* The star that an order is for, though it may name only the point where that is. */
static int32_t target_of(const Sim *sim, const Order *order) {
    for (int32_t star = 0; star < sim->star_count && order->to.star == NO_STAR; star++) {
        if (point_distance_squared(sim->stars[star].at, order->to.at) == 0) {
            return star;
        }
    }
    return order->to.star;
}

static void note_order(Arena *arena, const Order *order) {
    Conduct *conduct = &arena->conduct[order->faction];
    int32_t target = target_of(arena->sim, order);
    conduct->orders++;
    conduct->resigned |= order->kind == ORDER_RESIGN;
    if (order->kind == ORDER_RESIGN || target == NO_STAR ||
        (order->kind == ORDER_SEND_GARRISON && order->star == target)) {
        return;
    }
    int32_t owner = arena->sim->stars[target].owner;
    bool attack = owner != 0 && owner != order->faction;
    if (conduct->first_target == NO_STAR && (attack || !order->guard)) {
        conduct->first_target = target;
    }
    conduct->flown += order->count;
    if (attack) {
        conduct->attacking += order->count;
        conduct->first_attack =
            conduct->first_attack < 0 ? arena_beat(arena) : conduct->first_attack;
    }
}

static void give_orders(Arena *arena, int32_t faction, AiOrders answer) {
    int decisions = 0;
    const Order *last = NULL;
    for (const Order *order = answer.orders; order < answer.orders + answer.count; order++) {
        decisions += !last || order->to.star != last->to.star ||
                     point_distance_squared(order->to.at, last->to.at) > 0;
        last = order;
        assert_int_equal(order->faction, faction);
        note_order(arena, order);
        const char *fault = order_give(arena->sim, order);
        if (fault && arena->sim->outcome == OUTCOME_PLAYING) {
            fail_msg("an illegal order: %s", fault);
        }
    }
    Conduct *conduct = &arena->conduct[faction];
    conduct->most_decisions = max_i32(conduct->most_decisions, decisions);
}

void arena_play(Arena *arena, int32_t beats) {
    for (int32_t beat = 0; beat < beats && arena->sim->outcome == OUTCOME_PLAYING; beat++) {
        AiOrders answers[FACTION_SLOTS] = {0};
        assert_true(groups_find(&arena->groups, arena->sim));
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (arena->ais[faction]) {
                answers[faction] = ai_think(arena->ais[faction], arena->sim, &arena->groups);
            }
        }
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (answers[faction].count > 0) {
                give_orders(arena, faction, answers[faction]);
            }
        }
        for (int tick = 0; tick < TICKS_PER_BEAT; tick++) {
            assert_true(sim_tick(arena->sim));
        }
    }
}

void arena_send(Arena *arena, int32_t faction, int32_t from, int32_t to, int32_t troops) {
    Order order = {.kind = ORDER_SEND_GARRISON,
                   .faction = faction,
                   .star = from,
                   .to = place_star(to),
                   .count = troops * arena->sim->swarm};
    assert_null(order_give(arena->sim, &order));
}

int32_t arena_beat(const Arena *arena) {
    return arena->sim->tick / TICKS_PER_BEAT;
}

int32_t arena_production(const Arena *arena, int32_t faction) {
    int32_t production = 0;
    for (int32_t star = 0; star < arena->sim->star_count; star++) {
        production += arena->sim->stars[star].owner == faction ? arena->sim->stars[star].level : 0;
    }
    return production;
}
