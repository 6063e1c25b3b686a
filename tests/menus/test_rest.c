/* A picture that is not changing is not drawn again, and any change draws it. */
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/lobby_screen.h"
#include "menus/together.h"
#include "menus/visitor.h"
#include "support/check.h"
#include "ui/app_state.h"

/* Every frame that is drawn begins its footprints afresh, and leaves some. */
static bool draws(App *app) {
    app->canvas->footprints->count = 0;
    app_frame(app);
    return app->canvas->footprints->count > 0;
}

static void assert_comes_to_rest(App *app) {
    assert_true(draws(app));
    assert_true(visitor_await_rest(app));
    for (int i = 0; i < 10; i++) {
        assert_false(draws(app));
    }
}

static void menus_and_the_editor_rest(void **state) {
    (void)state;
    static const char *const entries[] = {"Campaign", "Skirmish", "Settings", "Replays", "Editor"};
    App *app = visitor_open(true);
    assert_comes_to_rest(app);
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        visitor_click(app, entries[i]);
        assert_comes_to_rest(app);
        app_pop(app);
        assert_true(draws(app));
    }
    app_destroy(app);
}

static void any_change_draws_again(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Editor");
    assert_comes_to_rest(app);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 200, .y = 150}});
    assert_comes_to_rest(app);
    visitor_send_window(SDL_WINDOWEVENT_EXPOSED);
    assert_comes_to_rest(app);
    SDL_SetWindowSize(app->state->window.handle, 500, 300);
    assert_comes_to_rest(app);
    app_toast(app, "News");
    assert_comes_to_rest(app);
    assert_false(visitor_told(app, "News"));

    visitor_send_key(app->settings.bindings.keys[ACTION_ZOOM_IN][0], true, 0);
    assert_false(visitor_await_rest(app));
    visitor_send_key(app->settings.bindings.keys[ACTION_ZOOM_IN][0], false, 0);
    assert_comes_to_rest(app);
    app_destroy(app);
}

static void a_match_rests_only_while_paused(void **state) {
    (void)state;
    App *app = visitor_open(true);
    Error error;
    Map *map = map_load("duet", &error);
    Match *match = match_flow_new_match(
        app, (MatchSetup){.map = map, .seed = 1, .players = {NULL, "human", "idle"}});
    app_push(app, match_flow_create(app, match, &(GameMode){.practice = true}));
    assert_comes_to_rest(app); /* it waits for the first order */
    visitor_click(app, "Play");
    assert_false(visitor_await_rest(app));
    visitor_click(app, "Pause");
    audio_skip(app->audio, 32); /* past the briefing */
    assert_comes_to_rest(app);
    map_destroy(map);
    app_destroy(app);
}

static void a_resting_lobby_still_hears_its_room(void **state) {
    (void)state;
    App *app = visitor_open(true);
    Error error;
    Map *map = map_load("duet", &error);
    Online *online = online_host(together_session_setup(), map, NULL,
                                 (ServerSetup){.address = "127.0.0.1"}, &error);
    assert_non_null(online);
    app_push(app, lobby_screen_create(online, (RoomStart){0}));
    for (int i = 0; i < 1000 && !visitor_sees(app, "Start"); i++) {
        SDL_Delay(10);
        visitor_settle(app);
    }
    assert_comes_to_rest(app);
    session_rename(online->session, "Somebody else");
    for (int i = 0; i < 1000 && !draws(app); i++) {
        SDL_Delay(10);
    }
    assert_comes_to_rest(app);
    map_destroy(map);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(menus_and_the_editor_rest),
                                       cmocka_unit_test(any_change_draws_again),
                                       cmocka_unit_test(a_match_rests_only_while_paused),
                                       cmocka_unit_test(a_resting_lobby_still_hears_its_room)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
