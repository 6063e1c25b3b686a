/* The skirmish's options, and the lessons and the pause menu as screens. */
#include <stdlib.h>
#include <string.h>

#include "flow/match_flow.h"
#include "map/map.h"
#include "match/bout.h"
#include "menus/skirmish.h"
#include "menus/start_match.h"
#include "menus/visitor.h"
#include "platform/file.h"
#include "predict/journey.h"
#include "replay/replay.h"
#include "replay/save_slots.h"
#include "support/check.h"

static void options_reach_the_match_its_replay_and_its_save(void **state) {
    (void)state;
    Error error;
    App *app = visitor_open(true);
    visitor_click(app, "Skirmish");
    visitor_click(app, "Options");
    visitor_click(app, look_faction_name(app->settings.look, 1));
    visitor_click(app, "Terrain");
    visitor_click(app, "Done");
    visitor_click(app, "Play");
    Match *match = match_flow_match(app_top(app));
    int32_t extra = match_setup(match).extra_troops[1];
    const Faction *factions = match_sim(match)->factions;
    assert_true(extra > 0);
    assert_int_equal(factions[1].made - factions[2].made, extra);
    assert_non_null(sim_routes(match_sim(match))); /* which only terrain has */

    for (int tick = 0; tick < 60; tick++) {
        match_tick(match);
    }
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Save");
    visitor_await_word(app, "Saved");
    char *path = save_path();
    Match *loaded = save_load(path, 1, &error);
    assert_non_null(loaded);
    assert_int_equal(match_setup(loaded).extra_troops[1], extra);
    Replay *replay = replay_load(bout_record(match, "options"), &error);
    assert_non_null(replay);
    Match *follower = replay_follow(replay, 1, &error);
    assert_true(replay_verify(replay, follower, &error));
    Skirmish remembered;
    assert_true(skirmish_load(&remembered, &error));
    assert_true(remembered.troops[1] == extra && remembered.recipe.terrain);

    visitor_click(app, "Resign");
    visitor_click(app, "Resign");
    assert_string_equal(visitor_screen(app), "match");
    assert_true(factions[1].resigned);
    match_destroy(follower);
    replay_destroy(replay);
    match_destroy(loaded);
    free(path);
    app_destroy(app);
}

static void a_lesson_starts_again_and_is_left(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Lessons");
    visitor_click(app, "Defending");
    for (int i = 0; i < 2; i++) {
        assert_string_equal(match_map(match_flow_match(app_top(app)))->name, "Defending");
        visitor_press(app, SDL_SCANCODE_ESCAPE);
        visitor_click(app, i ? "Quit" : "Restart");
    }
    assert_string_equal(visitor_screen(app), "lessons");
    app_destroy(app);
}

static void a_map_and_a_rival_that_are_not_utf_8_are_named_in_the_window(void **state) {
    (void)state;
    const char map_text[] = "[map]\nformat = 1\nname = Caf\xE9\nsymmetry = mirror\n"
                            "[star a]\nx = 200\ny = 0\nowner = 1\n";
    const char rival[] = "[personality]\nformat = 1\nname = Ren\xE9\n";
    App *app = visitor_open(true);
    Error error;
    assert_true(file_write(scratch_path("cafe.ini"), map_text, strlen(map_text), &error));
    assert_true(file_write(scratch_path("rene.ini"), rival, strlen(rival), &error));
    Map *map = map_load(scratch_path("cafe.ini"), &error);
    assert_non_null(map);
    start_match(app, (MatchSetup){.map = map, .players = {NULL, "human", scratch_path("rene.ini")}},
                1);
    visitor_settle(app);
    assert_true(visitor_told(app, "cafe.ini:3: this text was not UTF-8"));
    assert_true(visitor_told(app, "rene.ini:3: this text was not UTF-8"));
    map_destroy(map);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_reach_the_match_its_replay_and_its_save),
        cmocka_unit_test(a_map_and_a_rival_that_are_not_utf_8_are_named_in_the_window),
        cmocka_unit_test(a_lesson_starts_again_and_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
