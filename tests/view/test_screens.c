/* What happens around the play: the camera, alerts, the end, saving, and the replay viewer. */
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"
#include "replay/recorder.h"
#include "replay/save_slots.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "view/alerts.h"
#include "view/match_display.h"
#include "view/table.h"

static void send(Table *table, int32_t faction, int from, int to) {
    Order order = {.kind = ORDER_SEND_GARRISON,
                   .faction = faction,
                   .star = from,
                   .to = place_star(to),
                   .count = ALL_TROOPS};
    assert_null(match_order(table->match, &order));
}

/* Runs frames until at least this much time has passed in them. */
static void let_pass(App *app, float seconds) {
    visitor_settle(app);
    while (seconds > 0) {
        SDL_Delay(100);
        app_frame(app);
        seconds -= app->elapsed;
    }
}

static void the_wheel_zooms_to_the_cursor_and_a_key_fits_the_map(void **state) {
    Table *table = *state;
    SDL_Point spare = table_star(table, SPARE);
    float fitted = table->view.camera->zoom;
    table_click(table, spare, SDL_BUTTON_LEFT);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 4, .preciseY = 4}});
    let_pass(table->app, 0.3f);
    assert_true(table->view.camera->zoom > 2 * fitted);
    assert_in_range(table_star(table, SPARE).x, spare.x - 2, spare.x + 2);
    assert_in_range(table_star(table, SPARE).y, spare.y - 2, spare.y + 2);
    visitor_press(table->app, SDL_SCANCODE_F);
    let_pass(table->app, 0.5f);
    assert_float_equal(table->view.camera->zoom, fitted, 0.005);
}

static void swarms_are_counted_and_a_star_in_danger_says_what_it_needs(void **state) {
    Table *table = *state;
    SwarmLabels labels = {0};
    send(table, 1, HOME, RIVAL);
    send(table, 1, OUTPOST, SPARE);
    swarm_labels_read(&labels, table->sim, match_groups(table->match), 2);
    assert_int_equal(labels.count, 2);
    assert_int_equal(labels.swarms[0].count + labels.swarms[1].count, 260);
    /* It has 30, makes at least 33 more before the swarm has landed, and stands 99 hits. */
    assert_int_equal(labels.lacking[RIVAL], 200 - 30 - 33 - 99);
    assert_int_equal(labels.lacking[SPARE], 0);
    swarm_labels_read(&labels, table->sim, match_groups(table->match), 1);
    assert_int_equal(labels.lacking[RIVAL], 0);
}

static void an_attack_raises_an_alert_that_passes(void **state) {
    Table *table = *state;
    Alerts alerts = {.faction = 1};
    send(table, 2, RIVAL, OUTPOST);
    while (table->sim->factions[1].fought == 0) {
        assert_int_equal(alerts_latest(&alerts, table->sim), NO_STAR);
        assert_true(match_tick(table->match));
        alerts_observe(&alerts, table->sim);
    }
    for (int i = 0; i < TICKS_PER_BEAT; i++) {
        match_tick(table->match);
        alerts_observe(&alerts, table->sim);
    }
    assert_int_equal(alerts_latest(&alerts, table->sim), OUTPOST);
    table_run(table, 20 * TICKS_PER_BEAT);
    assert_int_equal(alerts_latest(&alerts, table->sim), NO_STAR);
}

static bool save_exists(void) {
    char *path = save_path();
    bool exists = file_exists(path);
    free(path);
    return exists;
}

static void a_win_is_told_once_and_not_saved(void **state) {
    Table *table = *state;
    send(table, 1, HOME, RIVAL);
    table_run(table, 2000);
    assert_int_equal(table->sim->winner, 1);
    assert_int_equal(table->decided, 1);
    visitor_press(table->app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(table->decided, 1);
    assert_int_equal(table->finished, 1);
    app_quit(table->app);
    assert_false(save_exists());
}

static void quitting_saves_the_match(void **state) {
    Table *table = *state;
    send(table, 1, HOME, SPARE);
    table_run(table, 100);
    uint64_t hash = sim_hash(table->sim);
    app_quit(table->app);
    assert_null(app_top(table->app));
    Error error;
    char *path = save_path();
    Match *continued = save_load(path, 1, &error);
    assert_non_null(continued);
    assert_true(sim_hash(match_sim(continued)) == hash);
    match_destroy(continued);
    free(path);
}

static void a_failed_save_asks_before_quitting(void **state) {
    Table *table = *state;
    Error error;
    assert_true(file_write(scratch_path("not a folder"), "", 0, &error));
    setenv("XDG_DATA_HOME", scratch_path("not a folder"), 1);
    app_quit(table->app);
    visitor_settle(table->app);
    visitor_click(table->app, "Stay");
    assert_string_equal(visitor_screen(table->app), "match");
    app_quit(table->app);
    visitor_settle(table->app);
    visitor_click(table->app, "Quit anyway");
    assert_null(app_top(table->app));
}

/* Take over is offered only once a seek has arrived. */
static void finish_seeking(App *app) {
    for (visitor_settle(app); !visitor_sees(app, "Take over");) {
        app_frame(app);
    }
}

static void the_viewer_seeks_both_ways_and_takes_over(void **state) {
    Table *table = *state;
    App *app = table->app;
    enum { STEP = 10 * TICKS_PER_SECOND };
    send(table, 1, HOME, SPARE);
    table_run(table, 2 * STEP);
    uint64_t hash = sim_hash(table->sim);
    table_run(table, STEP);
    Error error;
    recorder_destroy(recorder_create(table->match, scratch_path("seen"), &error));
    assert_null(match_flow_watch_file(app, scratch_path("missing"), 1));
    app_push(app, match_flow_watch_file(app, scratch_path("seen"), 1));
    visitor_press(app, SDL_SCANCODE_SPACE);
    table_click(table, app_window_point(app, app->width - 220, app->height - 20), SDL_BUTTON_LEFT);
    finish_seeking(app);
    visitor_press(app, SDL_SCANCODE_COMMA);
    finish_seeking(app);
    visitor_click(app, "Take over");
    visitor_click(app, "Gold");
    assert_string_equal(visitor_screen(app), "match");
    const Match *seized = match_flow_match(app_top(app));
    assert_ptr_equal(app_below(app, app_top(app)), table->screen);
    assert_true(match_clock(seized).paused && !match_followed(seized));
    assert_int_equal(match_human(seized), 2);
    assert_int_equal(match_sim(seized)->tick, 2 * STEP);
    assert_true(sim_hash(match_sim(seized)) == hash);
}

/* The line of the balance of troops has the first faction's colour at its left end. */
static bool shows_standings(const App *app) {
    uint32_t line = app->canvas->pixels[4], sky = app->canvas->pixels[4 * app->canvas->width + 4];
    return (line & 0xFF) > (sky & 0xFF) + 20;
}

static void the_standings_stay_while_a_faction_is_chosen(void **state) {
    Table *table = *state;
    App *app = table->app;
    table_run(table, 10 * TICKS_PER_SECOND);
    Error error;
    recorder_destroy(recorder_create(table->match, scratch_path("chosen"), &error));
    app_push(app, match_flow_watch_file(app, scratch_path("chosen"), 1));
    visitor_press(app, SDL_SCANCODE_T);
    while (app->beat < app->state->enter_to) {
        visitor_settle(app);
    }
    assert_string_equal(visitor_screen(app), "dialog");
    assert_true(shows_standings(app));
}

typedef struct Sending {
    Table *table;
    MatchDisplay display;
    int labelled; /* swarms, on the tick after */
} Sending;

static void send_on_the_beat(void *context) {
    Sending *sending = context;
    if (sending->table->sim->tick == TICKS_PER_BEAT) {
        send(sending->table, 1, HOME, SPARE);
    } else if (sending->table->sim->tick == TICKS_PER_BEAT + 1) {
        sending->labelled = sending->display.labels.count;
    }
}

static void a_swarm_sent_by_a_plan_or_a_script_is_labelled_at_once(void **state) {
    Sending sending = {.table = *state};
    Table *table = sending.table;
    match_display_open(&sending.display, table->app, table->match, 1);
    match_pause(table->match, false);
    while (table->sim->tick <= TICKS_PER_BEAT) {
        table->app->beat += 0.1;
        match_display_update(&sending.display, false, send_on_the_beat, &sending);
    }
    assert_int_equal(sending.labelled, 1);
    match_display_close(&sending.display);
}

static bool take_keys(void *context, MatchView *view, const Input *input) {
    (void)view;
    *(int *)context += input->kind == INPUT_KEY_DOWN;
    return true;
}

static void a_mode_cannot_take_the_key_that_skips_the_finale(void **state) {
    Table *table = *state;
    App *app = table->app;
    int keys = 0;
    Match *match = match_flow_again(table->screen, app, REQUEST_RESTART);
    GameMode mode = {.context = &keys, .input = take_keys};
    app_push(app, match_flow_create(app, match, &mode));
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(keys, 1);
    match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = 2});
    match_tick(match);
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    assert_int_equal(keys, 1);
    assert_string_equal(visitor_screen(app), "results");
}

static void random_input_leaves_the_books_balanced(void **state) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_E,      SDL_SCANCODE_Q,     SDL_SCANCODE_G,
                                        SDL_SCANCODE_R,      SDL_SCANCODE_LCTRL, SDL_SCANCODE_F3,
                                        SDL_SCANCODE_EQUALS, SDL_SCANCODE_TAB,   SDL_SCANCODE_SPACE,
                                        SDL_SCANCODE_F1};
    Table *table = *state;
    Random random = {7};
    for (int i = 0; i < 1500; i++) {
        SDL_Point at = {random_between(&random, -20, 500), 0};
        at.y = random_between(&random, 40, 300);
        bool down = random_below(&random, 2);
        int what = random_below(&random, 12);
        if (what < 6) {
            visitor_send_mouse(at, 1 + what % 3, down);
        } else if (what < 9) {
            visitor_send_finger(table->app, at, down, SDL_FINGERDOWN + what - 6);
        } else {
            visitor_send_key(keys[random_below(&random, COUNT_OF(keys))], down, 0);
        }
        if (i % 10 == 0) {
            table_run(table, 12);
        }
    }
    assert_true(sim_books_balance(table->sim));
    assert_false(visitor_told(table->app, "Not every order"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(the_wheel_zooms_to_the_cursor_and_a_key_fits_the_map),
        AT_TABLE(an_attack_raises_an_alert_that_passes),
        AT_TABLE(swarms_are_counted_and_a_star_in_danger_says_what_it_needs),
        AT_TABLE(a_win_is_told_once_and_not_saved),
        AT_TABLE(quitting_saves_the_match),
        AT_TABLE(a_failed_save_asks_before_quitting),
        AT_TABLE(the_viewer_seeks_both_ways_and_takes_over),
        AT_TABLE(the_standings_stay_while_a_faction_is_chosen),
        AT_TABLE(a_swarm_sent_by_a_plan_or_a_script_is_labelled_at_once),
        AT_TABLE(a_mode_cannot_take_the_key_that_skips_the_finale),
        AT_TABLE(random_input_leaves_the_books_balanced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
