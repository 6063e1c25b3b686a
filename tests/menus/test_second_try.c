/* The review in the window, and every way back into a match. */
#include "base/memory.h"
#include "campaign/campaign.h"
#include "campaign/lessons.h"
#include "campaign/level_mode.h"
#include "menus/habits.h"
#include "menus/start_match.h"
#include "replay/replay_library.h"
#include "review/stage.h"
#include "support/check.h"

static Error error;

static int32_t tick_of(const App *app) {
    return match_sim(top_match(app))->tick;
}

static void await_widget(App *app, const char *widget) {
    while (!visitor_sees(app, widget)) {
        visitor_settle(app);
    }
}

/* The results of a match that was lost by a blunder on beat 100. */
static App *lose(void) {
    App *app = visitor_open(true);
    Match *match = stage_open("", 1);
    app_push(app, level_flow_create(app, match, false));
    stage_blunder(match);
    resign(app, 1);
    match_tick(match);
    skip_to_results(app);
    await_widget(app, "Retry from here");
    return app;
}

static void assert_retrying(App *app) {
    assert_in_range(tick_of(app), 60 * TICKS_PER_BEAT, 100 * TICKS_PER_BEAT);
    assert_true(match_human(top_match(app)) == 1 && match_clock(top_match(app)).paused);
    assert_string_equal(app_below(app, app_top(app))->type->name, "title");
}

static void master_shows_the_way_and_one_click_retries(void **state) {
    (void)state;
    App *app = lose();
    visitor_tap(app, "Show me");
    assert_string_equal(match_player(top_match(app), 1), "master");
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    assert_screen(app, "results");
    visitor_press(app, SDL_SCANCODE_LEFT);
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_retrying(app);
    app_destroy(app);
}

static void a_replay_has_its_turning_points_by_keys_too(void **state) {
    (void)state;
    App *app = lose();
    visitor_click(app, "Replay");
    visitor_press(app, SDL_SCANCODE_SPACE);
    while (!visitor_sees(app, "Retry from here")) {
        visitor_press(app, SDL_SCANCODE_N);
    }
    while (strcmp(visitor_screen(app), "dialog") != 0) {
        visitor_press(app, SDL_SCANCODE_T);
    }
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_retrying(app);
    app_destroy(app);
}

static void a_controller_finds_a_turning_point_retries_and_steps_back(void **state) {
    (void)state;
    App *app = lose();
    SDL_Joystick *pad = visitor_plug_in(app);
    visitor_click(app, "Replay");
    visitor_press(app, SDL_SCANCODE_SPACE);
    while (!visitor_sees(app, "Retry from here")) {
        visitor_push(app, pad, SDL_CONTROLLER_BUTTON_X);
    }
    while (strcmp(visitor_screen(app), "dialog") != 0) {
        visitor_push(app, pad, SDL_CONTROLLER_BUTTON_Y);
    }
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_retrying(app);
    int32_t tick = tick_of(app);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    visitor_settle(app);
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(tick_of(app), tick - 15 * TICKS_PER_SECOND);
    app_destroy(app);
}

static void a_lesson_is_offered_until_it_is_done(void **state) {
    (void)state;
    App *app = lose();
    visitor_click(app, "Lesson: Defending");
    Match *match = top_match(app);
    stage_send(match, 0, place_star(1), 250);
    match_set_speed(match, FASTEST_SPEED);
    await_widget(app, "Done");
    visitor_click(app, "Done");
    assert_screen(app, "results");
    assert_int_equal(lessons_done(), 1 << LESSON_DEFENCE);
    visitor_click(app, "Rematch");
    stage_blunder(top_match(app));
    resign(app, 1);
    match_tick(top_match(app));
    skip_to_results(app);
    await_widget(app, "Retry from here");
    assert_false(visitor_sees(app, "Lesson: Defending"));
    app_destroy(app);
}

static void win(App *app) {
    resign(app, 2);
    resign(app, 3);
    match_tick(top_match(app));
    skip_to_results(app);
}

static int wins_in(const char *pack) {
    Campaign *campaign = campaign_create(pack, &error);
    assert_true(campaign_read_progress(campaign, &error));
    int wins = campaign_count_won(campaign, NO_CONSTELLATION);
    campaign_destroy(campaign);
    return wins;
}

static void a_level_asks_before_it_steps_back_and_then_earns_nothing(void **state) {
    (void)state;
    App *app = visitor_open(true);
    start_level(app, "first-light", DIFFICULTY_BRISK);
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_SPACE);
    match_pause(top_match(app), true);
    stage_play_to(top_match(app), 100);
    visitor_click(app, "Step back");
    visitor_click(app, "Play on");
    assert_int_equal(tick_of(app), 100 * TICKS_PER_BEAT);
    visitor_click(app, "Step back");
    visitor_click(app, "Step back");
    assert_int_equal(tick_of(app), 70 * TICKS_PER_BEAT);
    visitor_press(app, SDL_SCANCODE_COMMA);
    assert_int_equal(tick_of(app), 40 * TICKS_PER_BEAT);
    assert_string_equal(match_setup(top_match(app)).tag, "");
    win(app);
    assert_int_equal(wins_in(SHIPPED_PACK), 0);
    ReplayLibrary library = replay_library_list();
    assert_int_equal(library.count, 1);
    replay_library_free(&library);
    visitor_click(app, "Rematch");
    win(app);
    assert_int_equal(wins_in(SHIPPED_PACK), 1);
    app_destroy(app);
}

static void the_clock_waits_for_the_first_order(void **state) {
    (void)state;
    App *app = visitor_open(true);
    start_level(app, "daily/day-2027-03-14", DIFFICULTY_BRISK);
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_E);
    assert_true(match_clock(top_match(app)).paused && tick_of(app) == 0);
    visitor_press(app, SDL_SCANCODE_U);
    visitor_settle(app);
    assert_false(match_clock(top_match(app)).paused);
    for (int32_t speed = 2; speed <= 2 * FASTEST_SPEED; speed *= 2) {
        visitor_click(app, "Speed");
        assert_int_equal(match_clock(top_match(app)).speed, speed > FASTEST_SPEED ? 1 : speed);
    }
    app_destroy(app);
}

static void a_friend_opens_a_days_result_and_plays_the_same_match(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Map of the day");
    visitor_click(app, "Fierce");
    visitor_click(app, "Play");
    uint64_t hash = sim_hash(match_sim(top_match(app)));
    win(app);
    visitor_click(app, "Copy result");
    assert_int_equal(wins_in(DAILY_PACK), 1);
    char *line = SDL_GetClipboardText();
    app_destroy(app);
    app = visitor_open(true);
    app->receive(app, line, false);
    assert_int_equal(sim_hash(match_sim(top_match(app))), hash);
    assert_string_equal(match_player(top_match(app), 2), "hard");
    SDL_free(line);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(master_shows_the_way_and_one_click_retries),
        cmocka_unit_test(a_replay_has_its_turning_points_by_keys_too),
        cmocka_unit_test(a_controller_finds_a_turning_point_retries_and_steps_back),
        cmocka_unit_test(a_lesson_is_offered_until_it_is_done),
        cmocka_unit_test(a_level_asks_before_it_steps_back_and_then_earns_nothing),
        cmocka_unit_test(the_clock_waits_for_the_first_order),
        cmocka_unit_test(a_friend_opens_a_days_result_and_plays_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
