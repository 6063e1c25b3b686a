/* The AI's habits, one scenario each. */
#include <stdlib.h>

#include "ai/arena.h"
#include "base/memory.h"
#include "map/generate/generate.h"
#include "support/check.h"

static void it_reinforces_a_star_that_would_fall(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 0), STAR(-300, 0, 1, 1, 1, 250),
                               STAR(700, 0, 2, 3, 3, 330)};
    const char *const players[] = {"hard", "normal", "[behaviours]\ndefend = no\nadvance = no"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        arena_seat(&arena, 1, players[i]);
        arena_send(&arena, 2, 2, 0, 330);
        arena_play(&arena, 36);
        assert_int_equal(arena.sim->stars[0].owner == 1 && arena.sim->stars[0].level == 2, i < 2);
        arena_close(&arena);
    }
}

/* An army waits at a point while the AI sits down, and strikes once the garrison has had time to
 * leave for the empty star. */
static void it_fears_an_army_that_waits_in_the_open(void **state) {
    (void)state;
    const char *const players[] = {"hard", "master", "[skill]\npause = 1\n[temper]\nreserve = 0"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 100), STAR(-700, 0, 0, 0, 1, 0),
                                   STAR(750, 0, 2, 1, 1, 230)};
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        Order order = {
            .faction = 2, .star = 2, .to = place_point((Point){230 * UNIT, 0}), .count = 230};
        assert_null(order_give(arena.sim, &order));
        arena_play(&arena, 22);
        arena_seat(&arena, 1, players[i]);
        arena_play(&arena, 16);
        order = (Order){ORDER_SEND_CIRCLE,   2,         NO_STAR, order.to.at, 150 * UNIT,
                        .to = place_star(0), ALL_TROOPS};
        assert_null(order_give(arena.sim, &order));
        arena_play(&arena, 14);
        assert_int_equal(arena.sim->stars[0].owner == 1, i < 2);
        arena_close(&arena);
    }
}

static void it_recalls_a_doomed_attack(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 300), STAR(800, 0, 2, 2, 2, 0),
                               STAR(1100, 0, 2, 1, 1, 900)};
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    arena_send(&arena, 1, 0, 1, 300);
    arena_seat(&arena, 1, "hard");
    arena_play(&arena, 8);
    arena_send(&arena, 2, 2, 1, 900);
    arena_play(&arena, 40);
    assert_int_equal(arena.sim->factions[1].fought + arena.sim->factions[1].spent, 0);
    arena_close(&arena);
}

static void it_does_not_feed_a_contested_star_forever(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(-500, 0, 1, 2, 2, 150), STAR(0, 0, 0, 0, 1, 0),
                               STAR(400, 0, 2, 2, 2, 200), STAR(0, 3000, 3, 2, 2, 150)};
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    arena_seat(&arena, 1, "hard");
    int64_t answered = 0;
    for (int beat = 0; beat < 250; beat++) {
        int64_t fed = arena.sim->factions[1].fought + arena.sim->factions[1].spent;
        for (int i = 0; i < arena.groups.count; i++) {
            const Group *group = &arena.groups.groups[i];
            fed += group->owner == 1 && group->to.star == 1 ? group->count : 0;
        }
        if (fed > answered && arena.sim->stars[1].owner == 0) {
            arena_send(&arena, 2, 2, 1, (int32_t)(fed - answered));
            answered = fed;
        }
        arena_play(&arena, 1);
    }
    assert_in_range(answered, 1, arena.sim->factions[1].made / 2);
    arena_close(&arena);
}

static void a_tug_of_war_for_a_crown_ends(void **state) {
    (void)state;
    Error error;
    Map *map = map_load(SOURCE_DIR "/maps/coronet.ini", &error);
    assert_non_null(map);
    Arena arena = arena_of(map_sim_setup(map, 1, 1));
    arena_seat(&arena, 1, "master");
    arena_seat(&arena, 2, "hard");
    arena_play(&arena, 900);
    assert_int_equal(arena.sim->outcome, OUTCOME_WIN);
    arena_close(&arena);
    map_destroy(map);
}

static void it_resigns_when_hopeless_and_not_when_merely_behind(void **state) {
    (void)state;
    for (int32_t level = 1; level <= 4; level += 3) {
        const StarSetup stars[] = {STAR(-900, 0, 1, 2, 2, 50), STAR(900, 0, 2, 4, 4, 2000),
                                   STAR(900, 300, 2, level, level, 0)};
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        arena_seat(&arena, 1, "normal");
        arena_play(&arena, 60);
        assert_int_equal(arena.conduct[1].resigned, level == 4);
        arena_close(&arena);
    }
}

static void it_collects_troops_left_in_open_space(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 80), STAR(3000, 0, 2, 1, 1, 500)};
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    Order order = {.faction = 1, .to = place_point((Point){0, 300 * UNIT}), .count = ALL_TROOPS};
    assert_null(order_give(arena.sim, &order));
    arena_play(&arena, 20);
    arena_seat(&arena, 1, "normal");
    arena_play(&arena, 30);
    assert_int_equal(arena.sim->stars[0].garrison[1], arena.sim->factions[1].alive);
    arena_close(&arena);
}

static void it_crosses_to_a_far_cluster_and_finishes(void **state) {
    (void)state;
    StarSetup stars[48];
    for (int i = 0; i < COUNT_OF(stars); i++) {
        int32_t side = i % 2 ? 1 : -1, owner = side < 0 ? 1 : i == 47 ? 2 : 0;
        stars[i] =
            (StarSetup)STAR(side * (1200 + i / 12 * 200), i / 2 % 6 * 200, owner, owner != 0, 1, 0);
    }
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    arena_seat(&arena, 1, "normal");
    arena_play(&arena, 1200);
    assert_int_equal(arena.sim->winner, 1);
    arena_close(&arena);
}

static void it_plays_the_same_opening_at_any_swarm_factor(void **state) {
    (void)state;
    Map *map = generate_map((Recipe){.seed = 3, .stars = 16});
    int32_t production[2];
    for (int i = 0; i < 2; i++) {
        Arena arena = arena_open(map->stars, map->star_count, 1, i ? 100 : 1);
        arena_seat(&arena, 1, "hard");
        arena_play(&arena, 220);
        production[i] = arena_production(&arena, 1);
        arena_close(&arena);
    }
    assert_true(production[0] >= 5);
    assert_in_range(production[1], production[0] - 1, production[0] + 1);
    map_destroy(map);
}

static void it_grows_among_1024_stars_and_only_master_outpaces_a_person(void **state) {
    (void)state;
    StarSetup *stars = memory_new(MAX_STARS, sizeof *stars);
    for (int i = 0; i < MAX_STARS; i++) {
        int32_t owner = i % 7 < 3 ? i % 32 / 11 + 1 : 0;
        stars[i] = (StarSetup)STAR(i % 32 * 240 - 3720, i / 32 * 240 - 3720, owner, owner != 0, 2,
                                   owner ? 40 : 0);
    }
    Arena arena = arena_open(stars, MAX_STARS, 1, 1);
    int32_t before = arena_production(&arena, 1);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        arena_seat(&arena, faction, faction == 1 ? "master" : "hard");
    }
    arena_play(&arena, 40);
    assert_true(arena_production(&arena, 1) > before + 20);
    assert_true(arena.conduct[1].most_decisions > 2);
    assert_int_equal(arena.conduct[2].most_decisions, 2);
    arena_close(&arena);
    free(stars);
}

/* How a personality has played after four minutes against two Normal, summed over some maps. */
typedef struct Style {
    int32_t first_attack, stars, troops;
    int64_t attacking, flown;
} Style;

static Style style_of(const char *who) {
    Style style = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Map *map = generate_map((Recipe){.seed = seed, .stars = 19});
        Arena arena = arena_open(map->stars, map->star_count, seed, 1);
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            arena_seat(&arena, faction, faction == 1 ? who : "normal");
        }
        arena_play(&arena, 280);
        style.stars += arena.sim->factions[1].stars;
        arena_play(&arena, 200);
        const Conduct *conduct = &arena.conduct[1];
        style.first_attack += conduct->first_attack < 0 ? 480 : conduct->first_attack;
        style.troops += (int32_t)(100 * arena.sim->factions[1].alive / arena.sim->factions[1].made);
        style.attacking += conduct->attacking;
        style.flown += conduct->flown;
        arena_close(&arena);
        map_destroy(map);
    }
    return style;
}

static void the_personalities_play_differently(void **state) {
    (void)state;
    Style rusher = style_of("rusher"), builder = style_of("builder");
    Style turtle = style_of("turtle"), opportunist = style_of("opportunist");
    assert_true(rusher.first_attack < builder.first_attack * 2 / 3);
    assert_true(rusher.attacking > 2 * turtle.attacking);
    assert_true(builder.stars > turtle.stars && builder.stars > rusher.stars);
    assert_true(turtle.troops > rusher.troops && turtle.troops > builder.troops);
    assert_true(opportunist.attacking > builder.attacking);
}

static void it_gives_orders_only_once_in_each_pause(void **state) {
    (void)state;
    Map *map = generate_map((Recipe){.seed = 3, .stars = 16});
    Arena arena = arena_open(map->stars, map->star_count, 1, 1);
    arena_seat(&arena, 1, "[skill]\npause = 23");
    for (int beat = 0; beat < 400; beat++) {
        int orders = arena.conduct[1].orders;
        arena_play(&arena, 1);
        assert_true(beat % 23 == 0 || arena.conduct[1].orders == orders);
    }
    assert_true(arena.conduct[1].orders >= 5);
    arena_close(&arena);
    map_destroy(map);
}

/* What `who` orders in 100 beats as faction 1, while the others do nothing. */
static Conduct conduct_of(const char *who, const StarSetup *stars, int count) {
    Arena arena = arena_open(stars, count, 1, 1);
    arena_seat(&arena, 1, who);
    arena_play(&arena, 100);
    Conduct conduct = arena.conduct[1];
    arena_close(&arena);
    return conduct;
}

static void it_attacks_as_soon_as_its_truce_is_over(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 600), STAR(300, 0, 2, 2, 2, 0)};
    assert_int_equal(conduct_of("[temper]\ntruce = 0", stars, 2).first_attack, 0);
    assert_int_equal(conduct_of("[temper]\ntruce = 60", stars, 2).first_attack, 60);
}

/* The seed moves its patience by up to a quarter, and it thinks every six beats. */
static void it_storms_out_of_a_deadlock_when_its_patience_ends(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 400, 1, 2, 2, 1700), STAR(-346, -200, 2, 2, 2, 1500),
                               STAR(346, -200, 3, 2, 2, 1500)};
    assert_int_equal(conduct_of("[temper]\npatience = 1000", stars, 3).first_attack, -1);
    assert_in_range(conduct_of("[temper]\npatience = 60", stars, 3).first_attack, 45, 75 + 6);
}

#define TRICKSTER "[weights]\ncapture = 0\nraid = 0\n[temper]\nmargin = 0\n[behaviours]\n"

static void each_trick_is_played_only_when_asked_for(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 400, 1, 1, 1, 400), STAR(0, 0, 2, 1, 2, 80),
                               STAR(0, -400, 3, 1, 1, 150), STAR(3000, 0, 2, 2, 2, 400)};
    assert_int_equal(conduct_of(TRICKSTER, stars, COUNT_OF(stars)).first_attack, -1);
    const char *const players[] = {TRICKSTER "chip = yes", TRICKSTER "feint = yes",
                                   TRICKSTER "bait = yes"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Conduct conduct = conduct_of(players[i], stars, COUNT_OF(stars));
        assert_int_equal(conduct.first_attack, 0);
        assert_int_equal(conduct.first_target, 1);
    }
}

/* The enemy has four times its production: enough in a duel, but not with a third faction in. */
static void it_waits_before_it_resigns_and_hopes_longer_among_three(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(-900, 0, 1, 1, 1, 50), STAR(900, 0, 2, 4, 4, 2000),
                               STAR(0, 2000, 3, 1, 1, 0)};
    for (int factions = 2; factions <= 3; factions++) {
        Arena arena = arena_open(stars, factions, 1, 1);
        arena_seat(&arena, 1, "[skill]\npause = 1");
        arena_play(&arena, 29);
        assert_false(arena.conduct[1].resigned);
        arena_play(&arena, 2);
        assert_int_equal(arena.conduct[1].resigned, factions == 2);
        arena_close(&arena);
    }
}

static void easy_prods_early_and_destroys_nothing(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 100), STAR(1200, 0, 2, 1, 1, 0)};
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    arena_seat(&arena, 1, "easy");
    arena_play(&arena, 400);
    assert_in_range(arena.conduct[1].first_attack, 1, 60);
    assert_in_range(arena.conduct[1].attacking, 60, 150);
    assert_int_equal(arena.sim->stars[1].owner, 2);
    arena_close(&arena);
}

static void master_names_a_false_target_and_still_lands(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 400), STAR(1500, 150, 2, 1, 1, 330),
                               STAR(600, 0, 2, 3, 3, 0)};
    Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
    arena_seat(&arena, 1, "master");
    int beats_bound[COUNT_OF(stars)] = {0};
    for (int beat = 0; beat < 40 && arena.sim->stars[2].owner == 2; beat++) {
        arena_play(&arena, 1);
        for (int i = 0; i < arena.groups.count; i++) {
            const Group *group = &arena.groups.groups[i];
            if (group->owner == 1 && group->count >= STAR_COST && group->to.star != NO_STAR) {
                beats_bound[group->to.star]++;
            }
        }
    }
    assert_int_not_equal(arena.sim->stars[2].owner, 2);
    assert_true(beats_bound[1] > 2 * beats_bound[2]);
    arena_close(&arena);
}

static void a_swerve_fails_only_against_the_wary(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 2, 2, 0), STAR(-480, 0, 1, 1, 1, 500),
                               STAR(800, 0, 2, 3, 3, 400)};
    for (int wary = 0; wary <= 1; wary++) {
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        arena_seat(&arena, 1,
                   wary ? "[behaviours]\nadvance = no\nwary = yes\n[temper]\ntruce = 999"
                        : "[behaviours]\nadvance = no\n[temper]\ntruce = 999");
        Order order = {.faction = 2,
                       .star = 2,
                       .to = place_point((Point){-1500 * UNIT, 450 * UNIT}),
                       .count = ALL_TROOPS};
        assert_null(order_give(arena.sim, &order));
        arena_play(&arena, 27);
        order = (Order){ORDER_SEND_GROUP, 2,          NO_STAR, {0, 0}, 999 * UNIT, order.to,
                        place_star(0),    ALL_TROOPS, false};
        assert_null(order_give(arena.sim, &order));
        arena_play(&arena, 14);
        assert_int_equal(arena.sim->stars[0].owner == 1, wary);
        arena_close(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(easy_prods_early_and_destroys_nothing),
        cmocka_unit_test(master_names_a_false_target_and_still_lands),
        cmocka_unit_test(a_swerve_fails_only_against_the_wary),
        cmocka_unit_test(it_reinforces_a_star_that_would_fall),
        cmocka_unit_test(it_fears_an_army_that_waits_in_the_open),
        cmocka_unit_test(it_recalls_a_doomed_attack),
        cmocka_unit_test(it_does_not_feed_a_contested_star_forever),
        cmocka_unit_test(a_tug_of_war_for_a_crown_ends),
        cmocka_unit_test(it_resigns_when_hopeless_and_not_when_merely_behind),
        cmocka_unit_test(it_collects_troops_left_in_open_space),
        cmocka_unit_test(it_crosses_to_a_far_cluster_and_finishes),
        cmocka_unit_test(it_plays_the_same_opening_at_any_swarm_factor),
        cmocka_unit_test(it_grows_among_1024_stars_and_only_master_outpaces_a_person),
        cmocka_unit_test(the_personalities_play_differently),
        cmocka_unit_test(it_gives_orders_only_once_in_each_pause),
        cmocka_unit_test(it_attacks_as_soon_as_its_truce_is_over),
        cmocka_unit_test(it_storms_out_of_a_deadlock_when_its_patience_ends),
        cmocka_unit_test(each_trick_is_played_only_when_asked_for),
        cmocka_unit_test(it_waits_before_it_resigns_and_hopes_longer_among_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
