/* The five plans of the game. Each scenario shows that the AI uses the plan, and that it does
 * better than the same position played without it. */
#include "ai/arena.h"
#include "base/memory.h"
#include "support/check.h"

static const char *const players[] = {"normal", "hard"};

static Arena seated(const StarSetup *stars, int count, const char *who) {
    Arena arena = arena_open(stars, count, 1, 1);
    arena_seat(&arena, 1, who);
    return arena;
}

static void upgrading_first_pays(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(-2000, 0, 1, 1, 3, 120), STAR(2000, 0, 2, 1, 3, 120)};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = seated(stars, COUNT_OF(stars), players[i]);
        arena_seat(&arena, 2, "[weights]\nupgrade = 0\n[temper]\ntruce = 1000");
        arena_play(&arena, 6);
        assert_int_equal(arena.sim->stars[0].level, 2);
        arena_play(&arena, 150);
        assert_int_equal(arena.sim->stars[0].level, 3);
        assert_int_equal(arena.sim->stars[1].level, 1);
        assert_true(arena.sim->factions[1].alive > arena.sim->factions[2].alive + 30);
        arena_close(&arena);
    }
}

/* The troops that faction 1 loses to an attack of 50 on a star that it garrisons. */
static int64_t cost_of_a_weak_attack(const char *who) {
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 40), STAR(-250, 0, 1, 1, 1, 0),
                               STAR(600, 0, 2, 2, 2, 50)};
    Arena arena = seated(stars, COUNT_OF(stars), who);
    arena_send(&arena, 2, 2, 0, 50);
    arena_play(&arena, 32);
    assert_int_equal(arena.sim->stars[0].owner, 1);
    assert_int_equal(arena.sim->factions[2].fought + arena.sim->factions[2].spent, 50);
    int64_t lost = arena.sim->factions[1].fought;
    arena_close(&arena);
    return lost;
}

static void a_weak_attack_is_left_to_waste_itself(void **state) {
    (void)state;
    int64_t standing = cost_of_a_weak_attack("[behaviours]\ndodge = no");
    for (int i = 0; i < COUNT_OF(players); i++) {
        assert_true(cost_of_a_weak_attack(players[i]) < standing - 25);
    }
}

/* No one of the three stars can take the target, and their flights differ by 14 beats. */
static const StarSetup siege[] = {STAR(0, 0, 2, 1, 1, 130), STAR(-300, 0, 1, 1, 1, 140),
                                  STAR(0, 470, 1, 1, 1, 140), STAR(0, -640, 1, 1, 1, 140),
                                  STAR(3000, 0, 2, 2, 2, 100)};

static void focused_fire_lands_together_and_keeps_the_star(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = seated(siege, COUNT_OF(siege), players[i]);
        while (arena.sim->factions[2].fought == 0 && arena_beat(&arena) < 80) {
            arena_play(&arena, 1);
        }
        arena_play(&arena, 12);
        assert_int_not_equal(arena.sim->stars[0].owner, 2);
        arena_play(&arena, 40);
        assert_int_equal(arena.sim->stars[0].owner, 1);
        arena_close(&arena);
    }
}

static void the_same_troops_sent_in_turn_take_nothing(void **state) {
    (void)state;
    Arena arena = arena_open(siege, COUNT_OF(siege), 1, 1);
    for (int32_t from = 1; from <= 3; from++) {
        arena_send(&arena, 1, from, 0, 140);
        arena_play(&arena, 45);
    }
    assert_int_not_equal(arena.sim->stars[0].owner, 1);
    arena_close(&arena);
}

static void a_bare_upgraded_star_is_destroyed_at_a_profit(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 230), STAR(300, 200, 2, 3, 3, 0),
                               STAR(300, -200, 2, 1, 1, 0)};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = seated(stars, COUNT_OF(stars), players[i]);
        while (arena.sim->stars[1].owner == 2 && arena_beat(&arena) < 60) {
            arena_play(&arena, 1);
        }
        assert_int_equal(arena.sim->stars[1].owner, 0);
        assert_int_equal(arena.conduct[1].first_target, 1);
        /* Three levels cost 300, and the garrisons died one for one. */
        assert_in_range(arena.sim->factions[1].spent, STAR_COST, 2 * STAR_COST - 1);
        assert_true(arena_production(&arena, 1) > arena_production(&arena, 2));
        arena_close(&arena);
    }
}

static const StarSetup triangle[] = {STAR(0, 400, 1, 2, 2, 500), STAR(-346, -200, 2, 2, 2, 500),
                                     STAR(346, -200, 3, 2, 2, 500)};

static void the_other_two_are_left_to_fight(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = seated(triangle, COUNT_OF(triangle), players[i]);
        arena_play(&arena, 40);
        assert_int_equal(arena.conduct[1].first_attack, -1);
        arena_send(&arena, 2, 1, 2, 580);
        arena_play(&arena, 500);
        assert_int_equal(arena.sim->winner, 1);
        arena_close(&arena);
    }
}

static void whoever_fights_first_loses_to_the_bystander(void **state) {
    (void)state;
    Arena arena = arena_open(triangle, COUNT_OF(triangle), 1, 1);
    arena_seat(&arena, 2, "normal");
    arena_seat(&arena, 3, "normal");
    arena_send(&arena, 1, 0, 1, 500);
    arena_play(&arena, 600);
    assert_int_equal(arena.sim->winner, 3);
    arena_close(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upgrading_first_pays),
        cmocka_unit_test(a_weak_attack_is_left_to_waste_itself),
        cmocka_unit_test(focused_fire_lands_together_and_keeps_the_star),
        cmocka_unit_test(the_same_troops_sent_in_turn_take_nothing),
        cmocka_unit_test(a_bare_upgraded_star_is_destroyed_at_a_profit),
        cmocka_unit_test(the_other_two_are_left_to_fight),
        cmocka_unit_test(whoever_fights_first_loses_to_the_bystander),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
