/* Master's model of a match, and whom it chooses to fight. */
#include "ai/arena.h"
#include "ai/search/rollout.h"
#include "base/memory.h"
#include "support/check.h"

enum { FRONT, REAR };

/* Faction 2 has a star with 50 troops, and 500 more 15 beats behind it. */
static const Board board = {
    .count = 2,
    .grounds = {{.max_level = 2, .road_count = 2, .roads = {{FRONT, 1, 0}, {REAR, 15, 0}}},
                {.max_level = 1, .road_count = 2, .roads = {{REAR, 1, 0}, {FRONT, 15, 0}}}}};

static Model opening(void) {
    return (Model){
        .board = &board,
        .posts = {{.owner = 2, .level = 2, .troops = 50}, {.owner = 2, .level = 1, .troops = 500}}};
}

static void launch(Model *model, int32_t faction, int32_t troops, int32_t beats) {
    model_launch(model, model_fleet(model, faction, troops, NO_POST, FRONT, beats, faction == 2));
}

static void a_vanguard_does_not_hide_the_time_that_a_defender_has(void **state) {
    (void)state;
    for (int32_t beats = 6; beats <= 20; beats += 14) {
        Model model = opening();
        launch(&model, 1, 15, 3);
        launch(&model, 1, 400, beats);
        rollout_worth(&model, &(Viewpoint){.me = 1});
        assert_int_equal(model.posts[FRONT].level == 2, beats == 20);
    }
}

static void help_that_comes_too_late_is_no_cover(void **state) {
    (void)state;
    for (int32_t beats = 10; beats <= 30; beats += 20) {
        Model model = opening();
        Supply supply;
        launch(&model, 1, 300, 12);
        launch(&model, 2, 300, beats);
        supply_survey(&supply, &model);
        assert_int_equal(supply.spare[FRONT] < 0, beats == 30);
    }
}

/* Two stars are alike and as near. Far behind one of them stands an army. */
static void of_two_open_stars_it_strikes_the_stronger_side(void **state) {
    (void)state;
    for (int32_t strong = 2; strong <= 3; strong++) {
        const StarSetup stars[] = {STAR(0, 0, 1, 4, 4, 330), STAR(-500, 0, 2, 3, 3, 0),
                                   STAR(500, 0, 3, 3, 3, 0), STAR(0, 3500, strong, 1, 1, 150)};
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        arena_seat(&arena, 1, "master");
        arena_play(&arena, 4);
        assert_int_equal(arena.conduct[1].first_target, strong - 1);
        arena_close(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vanguard_does_not_hide_the_time_that_a_defender_has),
        cmocka_unit_test(help_that_comes_too_late_is_no_cover),
        cmocka_unit_test(of_two_open_stars_it_strikes_the_stronger_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
