/* The words at the end of a match say what happened, and the player's hands cannot skip past them.
 */
#include <string.h>

#include "map/map.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "view/ending_words.h"
#include "view/table.h"

#define THREE_HOMES                                                                                \
    "[star a]\nx=-900\ny=0\nowner=1\n[star b]\nx=900\ny=0\nowner=2\ntroops=400\n"                  \
    "[star c]\nx=0\ny=900\nowner=3\n"

static Match *open_match(const char *text, const char *second) {
    Error error;
    Map *map = map_parse(text, strlen(text), "test", &error);
    assert_non_null(map);
    Match *match = match_create(
        &(MatchSetup){.map = map, .seed = 1, .players = {NULL, "human", second, "idle"}}, &error);
    assert_non_null(match);
    map_destroy(map);
    return match;
}

static Match *open_three(const char *second) {
    return open_match("[map]\nformat=1\nname=Three\n" THREE_HOMES, second);
}

/* These factions resign in one tick. */
static void resign(Match *match, const char *factions) {
    for (; *factions; factions++) {
        assert_null(match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = *factions - '0'}));
    }
    match_tick(match);
}

static void assert_words(const Match *match, int32_t person, const char *title, const char *story) {
    EndingWords words = ending_words(match, person, (Look){0});
    assert_string_equal(words.title.text, title);
    assert_string_equal(words.story.text, story);
}

static void resigning_is_told_as_such_and_the_winner_is_named(void **state) {
    (void)state;
    Match *match = open_three("hard");
    resign(match, "1");
    assert_words(match, 1, "Defeat", "You resigned. The others play on");
    resign(match, "3");
    assert_words(match, 1, "Defeat", "You resigned. Rose resigns. The sky belongs to Gold (Hard)");
    assert_words(match, 0, "Gold wins", "Rose resigns. The sky belongs to Gold (Hard)");
    match_destroy(match);
    match = open_three("idle");
    resign(match, "23");
    assert_words(match, 1, "Victory", "Gold and Rose resign. The sky is yours");
    match_destroy(match);
}

static void a_draw_is_only_for_those_who_were_in_it(void **state) {
    (void)state;
    Match *match = open_three("idle");
    resign(match, "3");
    resign(match, "12");
    assert_words(match, 1, "Draw", "You resigned. Gold resigns. No faction is left");
    assert_words(match, 0, "Draw", "Blue and Gold resign. No faction is left");
    assert_words(match, 3, "Defeat", "You resigned. Blue and Gold resign. No faction is left");
    match_destroy(match);
}

static void a_last_star_goes_dark_only_if_it_did(void **state) {
    (void)state;
    Match *match = open_three("idle");
    assert_null(match_order(
        match, &(Order){.faction = 2, .star = 1, .to = place_star(0), .count = ALL_TROOPS}));
    while (!match_sim(match)->factions[1].out && match_sim(match)->tick < 200 * TICKS_PER_BEAT) {
        match_tick(match);
    }
    assert_words(match, 1, "Defeat", "Your last star has gone dark. The others play on");
    match_destroy(match);

    match = open_match("[map]\nformat=2\nname=Race\npoints=5\n" THREE_HOMES "crown=yes\n", "idle");
    while (match_sim(match)->outcome == OUTCOME_PLAYING && match_tick(match)) {
    }
    assert_words(match, 1, "Defeat", "Rose wins on points");
    assert_words(match, 3, "Victory", "You win on points");
    assert_words(match, 0, "Rose wins", "Rose wins on points");
    match_destroy(match);
}

static void press_at_once(App *app, SDL_Scancode key) {
    app->state->deaf_until += 60; /* however slow this machine is */
    visitor_send_key(key, true, 0);
    visitor_send_key(key, false, 0);
    app_frame(app);
    app_frame(app);
    app->state->deaf_until -= 60;
}

static void what_was_meant_for_the_match_leaves_the_results_alone(void **state) {
    Table *table = *state;
    App *app = table->app;
    match_flow_show_results(table->screen, app, (Results){0});
    assert_true(app->state->deaf_until > app->now);
    press_at_once(app, SDL_SCANCODE_RETURN);
    press_at_once(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(visitor_screen(app), "results");
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_SPACE);
    assert_string_equal(visitor_screen(app), "results");

    /* A press that began too soon is not finished later. */
    SDL_Point rematch = visitor_place(app, "Rematch");
    app->state->deaf_until = app->now + 60;
    visitor_send_mouse(rematch, SDL_BUTTON_LEFT, true);
    visitor_send_finger(app, rematch, 1, SDL_FINGERDOWN);
    app_frame(app);
    visitor_settle(app);
    visitor_send_mouse(rematch, SDL_BUTTON_LEFT, false);
    visitor_send_finger(app, rematch, 1, SDL_FINGERUP);
    visitor_settle(app);
    assert_string_equal(visitor_screen(app), "results");
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_string_equal(visitor_screen(app), "match");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resigning_is_told_as_such_and_the_winner_is_named),
        cmocka_unit_test(a_draw_is_only_for_those_who_were_in_it),
        cmocka_unit_test(a_last_star_goes_dark_only_if_it_did),
        AT_TABLE(what_was_meant_for_the_match_leaves_the_results_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
