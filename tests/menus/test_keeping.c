/* What the player meets of saves and of missing rivals, through the real screens. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "flow/match_flow.h"
#include "match/bout.h"
#include "menus/start_match.h"
#include "menus/visitor.h"
#include "platform/clock.h"
#include "replay/save_slots.h"

static Error error;

static Match *top_match(const App *app) {
    assert_string_equal(visitor_screen(app), "match");
    return match_flow_match(app_top(app));
}

static void a_resignation_leaves_the_deliberate_save_behind_continue(void **state) {
    (void)state;
    App *app = visitor_open(true);
    Match *match = bout_start("human", "idle", "idle", 1);
    match_pause(match, true);
    app_push(app, match_flow_create(app, match, &(GameMode){0}));
    bout_play(match, 48);
    visitor_press(app, SDL_SCANCODE_F5);
    bout_play(match, 200);
    app_top(app)->type->keep(app_top(app), app);
    assert_null(match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = 1}));
    bout_play(match, 201);
    visitor_settle(app);
    app_quit(app);
    app_destroy(app);

    app = visitor_reopen();
    visitor_click(app, "Continue");
    assert_int_equal(match_sim(top_match(app))->tick, 48);
    app_destroy(app);
}

static void the_title_follows_what_another_copy_saves(void **state) {
    (void)state;
    App *app = visitor_open(true);
    assert_false(visitor_sees(app, "Continue"));
    Match *match = bout_start("human", "idle", "idle", 1);
    assert_true(save_for_continue(match, SAVE_AUTOMATIC, &(Saver){0}, &error));
    match_destroy(match);
    app->now += 1;
    app_top(app)->type->update(app_top(app), app);
    app->now -= 1;
    visitor_settle(app);
    assert_true(visitor_sees(app, "Continue"));
    app_destroy(app);
}

static void a_match_waits_until_the_player_knows_of_a_missing_rival(void **state) {
    (void)state;
    App *app = visitor_open(true);
    for (int missing = 0; missing < 2; missing++) {
        Map *map = map_load("trefoil", &error);
        snprintf(map->scenario.rivals[0], RIVAL_NAME_BYTES, "%s", missing ? "nemesis" : "rusher");
        start_match(app, campaign_match(map, DIFFICULTY_FIERCE), 1);
        map_destroy(map);
        const Match *match = top_match(app);
        visitor_settle(app);
        if (missing) {
            assert_string_equal(visitor_screen(app), "dialog");
            assert_int_equal(match_sim(match)->tick, 0);
            visitor_click(app, "Play");
        }
        assert_ptr_equal(top_match(app), match);
        app_pop(app);
    }
    app_destroy(app);
}

/* It can end only once the window has gone on without it. */
static void work_until_shown(void *trace) {
    for (bool shown = false; !shown; clock_sleep(0.005)) {
        size_t size = 0;
        char *lines = file_read(trace, 1 << 20, &size, &error);
        shown = lines && strstr(lines, "waiting Working");
        free(lines);
    }
}

static void the_window_goes_on_during_long_work_and_keeps_its_input(void **state) {
    (void)state;
    char *trace = text_copy(scratch_path("trace"));
    setenv("STARBEAT_TRACE", trace, 1);
    App *app = visitor_open(false);
    unsetenv("STARBEAT_TRACE");
    Match *match = bout_start("human", "idle", "idle", 1);
    app_push(app, match_flow_create(app, match, &(GameMode){0}));
    visitor_settle(app);
    visitor_send_key(SDL_SCANCODE_ESCAPE, true, 0);
    app_await(app, "Working", work_until_shown, trace);
    assert_string_equal(visitor_screen(app), "match");
    visitor_settle(app);
    assert_string_equal(visitor_screen(app), "pause");
    app_destroy(app);
    free(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resignation_leaves_the_deliberate_save_behind_continue),
        cmocka_unit_test(the_title_follows_what_another_copy_saves),
        cmocka_unit_test(a_match_waits_until_the_player_knows_of_a_missing_rival),
        cmocka_unit_test(the_window_goes_on_during_long_work_and_keeps_its_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
