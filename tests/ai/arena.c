#include "ai/arena.h"

#include <string.h>

#include "support/check.h"

static Arena arena_of(SimSetup setup) {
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
    }
    arena->ais[faction] = ai_create(personality, arena->sim, faction, arena->sim->seed);
    personality_destroy(personality);
}

static void note_order(Arena *arena, const Order *order) {
    Conduct *conduct = &arena->conduct[order->faction];
    conduct->resigned |= order->kind == ORDER_RESIGN;
    conduct->recalls += order->kind == ORDER_SEND_GROUP;
    if (order->kind != ORDER_SEND_GARRISON || order->star == order->to.star) {
        return;
    }
    int32_t owner = arena->sim->stars[order->to.star].owner;
    conduct->flights++;
    conduct->flown += order->count;
    if (conduct->first_target == NO_STAR) {
        conduct->first_target = order->to.star;
    }
    if (owner != 0 && owner != order->faction) {
        conduct->attacking += order->count;
        conduct->first_attack =
            conduct->first_attack < 0 ? arena_beat(arena) : conduct->first_attack;
    }
}

static void give_orders(Arena *arena, int32_t faction, const Order *orders, int count) {
    int decisions = 0;
    for (int i = 0; i < count; i++) {
        decisions += i == 0 || orders[i].to.star != orders[i - 1].to.star;
        assert_int_equal(orders[i].faction, faction);
        note_order(arena, &orders[i]);
        const char *fault = order_give(arena->sim, &orders[i]);
        if (fault && arena->sim->outcome == OUTCOME_PLAYING) {
            fail_msg("an illegal order: %s", fault);
        }
    }
    assert_in_range(decisions, 0, 2);
}

void arena_play(Arena *arena, int32_t beats) {
    for (int32_t beat = 0; beat < beats && arena->sim->outcome == OUTCOME_PLAYING; beat++) {
        Order orders[FACTION_SLOTS][AI_MAX_ORDERS];
        int counts[FACTION_SLOTS] = {0};
        assert_true(groups_find(&arena->groups, arena->sim));
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (arena->ais[faction]) {
                counts[faction] =
                    ai_think(arena->ais[faction], arena->sim, &arena->groups, orders[faction]);
            }
        }
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            give_orders(arena, faction, orders[faction], counts[faction]);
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
