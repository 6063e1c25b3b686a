/* Matches as the menus start, continue and count them. */
#include <stdlib.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "map/map.h"
#include "menus/habits.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "support/check.h"

static Error error;

static void a_continued_level_counts_and_leads_to_the_next(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Campaign");
    visitor_click(app, "Play");
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Save and quit");
    assert_screen(app, "campaign");
    app_destroy(app);

    app = visitor_reopen();
    visitor_click(app, "Continue");
    resign(app, 2);
    resign(app, 3);
    visitor_press(app, SDL_SCANCODE_SPACE);
    skip_to_results(app);
    Progress progress;
    assert_true(progress_read(SHIPPED_PACK, &progress, &error));
    assert_non_null(progress_find(&progress, "first-light"));

    visitor_click(app, "Replay");
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Next level");
    assert_string_equal(match_setup(top_match(app)).tag, "duet");
    resign(app, 1);
    skip_to_results(app);
    assert_false(visitor_sees(app, "Next level"));
    visitor_click(app, "Rematch");
    assert_false(match_sim(top_match(app))->factions[1].out);
    app_pop(app);
    visitor_settle(app);
    assert_screen(app, "title");
    assert_false(visitor_sees(app, "Continue"));
    assert_true(progress_read(SHIPPED_PACK, &progress, &error));
    assert_int_equal(progress.count, 1);
    app_destroy(app);
}

static void end_level(App *app, const char *tag, int32_t loser) {
    assert_string_equal(match_setup(top_match(app)).tag, tag);
    resign(app, loser);
    skip_to_results(app);
}

static void a_lost_level_stays_selected_though_it_was_won_before(void **state) {
    (void)state;
    App *app = visitor_open(true);
    assert_true(progress_store_win(SHIPPED_PACK, (Win){"comet", 100, DIFFICULTY_CALM}, &error));
    visitor_click(app, "Campaign");
    visitor_click(app, "comet");
    visitor_click(app, "Play");
    end_level(app, "comet", 1);
    visitor_click(app, "Menu");
    assert_string_equal(visitor_focus(app), "comet");

    visitor_click(app, "first-light");
    visitor_click(app, "Play");
    end_level(app, "first-light", 2);
    visitor_click(app, "Next level");
    end_level(app, "duet", 2);
    visitor_click(app, "Next level");
    end_level(app, "ferry", 1);
    visitor_click(app, "Menu");
    assert_string_equal(visitor_focus(app), "ferry");
    app_destroy(app);
}

static void a_match_taken_over_replaces_the_old_one_and_earns_nothing(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Learn to play");
    for (int tick = 0; tick < 3000; tick++) {
        match_tick(top_match(app));
    }
    resign(app, 1);
    skip_to_results(app);
    visitor_click(app, "Replay");
    visitor_click(app, "Take over");
    visitor_click(app, "Gold");
    assert_int_equal(match_human(top_match(app)), 2);
    assert_string_equal(app_below(app, app_top(app))->type->name, "title");
    resign(app, 1);
    visitor_press(app, SDL_SCANCODE_SPACE);
    skip_to_results(app);
    visitor_click(app, "Menu");
    assert_true(visitor_sees(app, "Learn to play"));
    app_destroy(app);
}

static void one_click_gives_a_million_troops(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "A million troops");
    const Sim *sim = match_sim(top_match(app));
    assert_int_equal(match_human(top_match(app)), 1);
    assert_true(sim_troops_alive(sim) >= 1000000 && !match_clock(top_match(app)).paused);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        assert_true(sim->factions[faction].fought > 10000);
    }
    app_destroy(app);
}

static int replay_count(void) {
    ReplayLibrary library = replay_library_list();
    int count = 0;
    for (int i = 0; i < library.count; i++) {
        count += !library.entries[i].saved;
    }
    replay_library_free(&library);
    return count;
}

static void a_continued_match_keeps_its_speed_and_its_one_replay(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Skirmish");
    visitor_click(app, "Play");
    for (int key = 3; key >= 0; key--) {
        visitor_press(app, (SDL_Scancode)(SDL_SCANCODE_1 + key));
        for (int tick = 0; tick < 100 * key; tick++) {
            match_tick(top_match(app));
        }
        app_quit(app);
        app_destroy(app);
        app = visitor_reopen();
        visitor_click(app, "Replays");
        assert_true(visitor_sees(app, "replay 0") && !visitor_sees(app, "replay 1"));
        visitor_click(app, "Watch");
        assert_screen(app, "replay");
        visitor_press(app, SDL_SCANCODE_ESCAPE);
        visitor_click(app, "Continue");
        assert_int_equal(match_clock(match_flow_match(app_top(app))).speed, 1 << key);
        assert_int_equal(replay_count(), 1);
    }
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_continued_level_counts_and_leads_to_the_next),
        cmocka_unit_test(a_lost_level_stays_selected_though_it_was_won_before),
        cmocka_unit_test(a_match_taken_over_replaces_the_old_one_and_earns_nothing),
        cmocka_unit_test(one_click_gives_a_million_troops),
        cmocka_unit_test(a_continued_match_keeps_its_speed_and_its_one_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
