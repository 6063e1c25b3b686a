/* A gesture that the system cancels, or that lost focus cuts off, leaves all as it was. */
#include "base/memory.h"
#include "flow/settings_screen.h"
#include "support/check.h"
#include "view/help_screen.h"
#include "view/table.h"

static void finger(App *app, SDL_Point at, int id, SDL_EventType type) {
    visitor_send_finger(app, at, id, type);
    visitor_settle(app);
}

/* Both ways of being cut off end with the finger reported as lifted. */
static void cut_off(App *app, SDL_Point at, bool by_focus) {
    if (by_focus) {
        visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
        visitor_send_finger(app, at, 1, SDL_FINGERUP);
    } else {
        visitor_send_touch_cancel(app, at, 1);
    }
    visitor_settle(app);
}

static void tap(App *app, SDL_Point at) {
    visitor_send_finger(app, at, 1, SDL_FINGERDOWN);
    finger(app, at, 1, SDL_FINGERUP);
}

static void a_cancelled_touch_gives_no_order_and_keeps_the_selection(void **state) {
    Table *table = *state;
    App *app = table->app;
    SDL_Point outpost = table_star(table, OUTPOST), rival = table_star(table, RIVAL);
    tap(app, table_star(table, HOME));
    visitor_tap(app, "Enough");
    for (int by_focus = 0; by_focus < 2; by_focus++) {
        const SDL_Point starts[] = {rival, outpost, visitor_place(app, "Half")};
        for (int i = 0; i < COUNT_OF(starts); i++) {
            SDL_Point end = i == 1 ? rival : starts[i];
            visitor_send_finger(app, starts[i], 1, SDL_FINGERDOWN);
            finger(app, end, 1, SDL_FINGERMOTION);
            cut_off(app, end, by_focus);
            assert_int_equal(table_bound_for(table, RIVAL) + match_plans(table->match, 1)->count,
                             0);
            assert_true(table->view.selected[HOME] && !table->view.selected[OUTPOST]);
            assert_true(table->view.options.enough);
        }
    }
    tap(app, rival);
    assert_true(table_bound_for(table, RIVAL) + match_plans(table->match, 1)->count > 0);
}

static void a_cancelled_pinch_gives_the_view_back(void **state) {
    Table *table = *state;
    App *app = table->app;
    float zoom = table->view.camera->zoom;
    SDL_Point spare = table_star(table, SPARE), home = table_star(table, HOME);
    visitor_send_finger(app, spare, 1, SDL_FINGERDOWN);
    visitor_send_finger(app, (SDL_Point){spare.x - 30, spare.y}, 2, SDL_FINGERDOWN);
    finger(app, home, 2, SDL_FINGERMOTION);
    assert_true(table->view.camera->zoom > 1.5f * zoom);
    cut_off(app, spare, false);
    finger(app, home, 2, SDL_FINGERUP);
    for (int i = 0; i < 1000 && table->view.camera->zoom > 1.05f * zoom; i++) {
        SDL_Delay(10);
        app_frame(app);
    }
    assert_true(table->view.camera->zoom <= 1.05f * zoom);
    assert_int_equal(table->view.selected_troops, 0);
}

static void a_finger_that_rests_on_a_target_only_aims(void **state) {
    Table *table = *state;
    App *app = table->app;
    SDL_Point rival = table_star(table, RIVAL);
    tap(app, table_star(table, HOME));
    finger(app, rival, 1, SDL_FINGERDOWN);
    SDL_Delay(450);
    visitor_settle(app);
    finger(app, rival, 1, SDL_FINGERUP);
    assert_int_equal(table_bound_for(table, RIVAL), 0);
    tap(app, rival);
    assert_int_equal(table_bound_for(table, RIVAL), 200);
}

static void a_cancelled_touch_moves_no_slider_and_closes_no_screen(void **state) {
    App *app = ((Table *)*state)->app;
    app_push(app, settings_screen_create());
    visitor_settle(app);
    int volume = app->settings.music_volume;
    SDL_Point slider = visitor_place(app, "Music");
    finger(app, slider, 1, SDL_FINGERDOWN);
    assert_int_not_equal(app->settings.music_volume, volume);
    cut_off(app, slider, false);
    assert_int_equal(app->settings.music_volume, volume);

    app_push(app, help_screen_create(false, STAR_COST));
    SDL_Point outside = {20, 20};
    finger(app, outside, 1, SDL_FINGERDOWN);
    cut_off(app, outside, false);
    assert_string_equal(visitor_screen(app), "help");
    tap(app, outside);
    assert_string_equal(visitor_screen(app), "settings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(a_cancelled_touch_gives_no_order_and_keeps_the_selection),
        AT_TABLE(a_cancelled_pinch_gives_the_view_back),
        AT_TABLE(a_finger_that_rests_on_a_target_only_aims),
        AT_TABLE(a_cancelled_touch_moves_no_slider_and_closes_no_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
