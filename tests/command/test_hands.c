/* Selecting and sending, by mouse, touch and controller. */
#include "command/order_words.h"
#include "support/check.h"
#include "view/table.h"

enum { LEFT = SDL_BUTTON_LEFT, RIGHT = SDL_BUTTON_RIGHT };

/* Pixels to a step of the mouse. */
static float density = 1;

/* Stands in for SDL's own, since its dummy display is never dense. */
void SDL_GetWindowSize(SDL_Window *window, int *w, int *h) {
    SDL_GetRendererOutputSize(SDL_GetRenderer(window), w, h);
    *w = (int)((float)*w / density);
    *h = (int)((float)*h / density);
}

static int32_t orders_given(const Table *table) {
    return table->sim->factions[1].orders_this_beat;
}

static void left_selects_and_never_sends(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    assert_int_equal(table->view.selected_troops, 200);
    table_click(table, table_star(table, OUTPOST), LEFT);
    assert_int_equal(table->view.selected_troops, 60);
    table_click(table, table_star(table, RIVAL), LEFT);
    assert_int_equal(table->view.selected_troops, 60);
    table_click_with(table, SDL_SCANCODE_LSHIFT, table_star(table, HOME), LEFT);
    assert_int_equal(table->view.selected_troops, 260);
    table_click_with(table, SDL_SCANCODE_LSHIFT, table_star(table, OUTPOST), LEFT);
    assert_int_equal(table->view.selected_troops, 200);
    table_click(table, table_place(table, 100, 200), LEFT);
    assert_int_equal(table->view.selected_troops, 0);
    table_drag(table, table_place(table, -480, -80), table_place(table, 450, 280), LEFT);
    assert_int_equal(table->view.selected_troops, 260);
    visitor_press(table->app, SDL_SCANCODE_Q);
    assert_int_equal(table->view.selected_troops, 0);
    table_click(table, table_star(table, HOME), RIGHT);
    assert_int_equal(table->view.selected_troops, 0);
    assert_int_equal(orders_given(table), 0);
}

static void right_sends_half_or_all(void **state) {
    Table *table = *state;
    visitor_press(table->app, SDL_SCANCODE_E);
    table_click_with(table, SDL_SCANCODE_LCTRL, table_star(table, SPARE), RIGHT);
    assert_int_equal(table_bound_for(table, SPARE), 130);
    assert_int_equal(table->view.selected_troops, 130);
    table_click(table, table_place(table, 100, 200), RIGHT);
    assert_int_equal(table_bound_for(table, NO_STAR), 130);
    assert_int_equal(table->view.selected_troops, 0);
}

static void guard_spends_nothing_and_rallies_come_and_go(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    table_click_with(table, SDL_SCANCODE_G, table_star(table, OUTPOST), RIGHT);
    table_run(table, 480);
    assert_int_equal(table->sim->factions[1].spent, 0);
    assert_int_equal(table->sim->stars[OUTPOST].garrison[1], 280);
    table_click(table, table_star(table, HOME), LEFT);
    visitor_click(table->app, "Rally");
    table_click(table, table_star(table, SPARE), RIGHT);
    assert_int_equal(table->sim->stars[HOME].rally, SPARE);
    table_click(table, table_star(table, HOME), LEFT);
    table_click_with(table, SDL_SCANCODE_R, table_star(table, HOME), RIGHT);
    assert_int_equal(table->sim->stars[HOME].rally, NO_STAR);
}

static void troops_in_flight_stay_selected_and_turn_round(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    table_click(table, table_star(table, SPARE), RIGHT);
    table_run(table, 150);
    table_click(table, table_place(table, -250, 0), LEFT);
    assert_int_equal(table->view.selected_troops, 200);
    table_run(table, 200);
    table_click(table, table_star(table, RIVAL), RIGHT);
    assert_int_equal(table_bound_for(table, RIVAL), 200);
    assert_int_equal(table_bound_for(table, SPARE), 0);
}

static void a_setting_lets_the_left_button_send(void **state) {
    Table *table = *state;
    table->app->settings.left_button_sends = true;
    table_click(table, table_star(table, HOME), LEFT);
    table_click(table, table_star(table, OUTPOST), LEFT);
    table_drag(table, table_place(table, -600, 350), table_star(table, OUTPOST), LEFT);
    assert_int_equal(orders_given(table), 0);
    table_click(table, table_star(table, SPARE), LEFT);
    assert_int_equal(table_bound_for(table, SPARE), 60);
    table_drag(table, table_star(table, HOME), table_star(table, RIVAL), LEFT);
    assert_int_equal(table_bound_for(table, RIVAL), 200);
}

static void assert_words(const Table *table, Place to, SendOptions options, const char *expected) {
    Selection selection = {.faction = 1, .stars[HOME] = true};
    OrderPreview preview = {0};
    order_preview_make(&preview, table->sim, match_groups(table->match),
                       match_plans(table->match, 1), &selection, to, options, &(Path){0});
    OrderWords words = order_words(&preview);
    assert_string_equal(
        format_text("%s: %s; %s", words.action.text, words.detail.text, words.verdict.text).text,
        expected);
    order_preview_free(&preview);
}

static void the_cursor_says_why_a_job_is_refused(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, OUTPOST), LEFT);
    visitor_press(table->app, SDL_SCANCODE_U);
    assert_words(table, place_star(OUTPOST), (SendOptions){.enough = true},
                 "nothing to send: its last level is planned, or on its way; ");
    assert_words(table, place_star(OUTPOST), (SendOptions){.enough = true, .mode = SEND_GUARD},
                 "nothing to send: it needs no guards; ");
}

static void the_cursor_claims_no_more_than_the_forecast_knows(void **state) {
    (void)state;
    OrderPreview guard = {.verb = VERB_GUARD, .troops = 250, .lacking = 35, .need = {0, TOO_MANY}};
    assert_string_equal(order_words(&guard).action.text, "guard, 35 to hold");
    assert_string_equal(order_words(&guard).verdict.text, "they may be too late");
    OrderPreview raid = {
        .verb = VERB_ATTACK, .troops = 281, .level = 1, .need = {276, 312}, .ruin = {176, 212}};
    assert_string_equal(order_words(&raid).verdict.text, "destroys it, and may take it");
}

static void the_cursor_says_what_an_order_will_do(void **state) {
    Table *table = *state;
    SendOptions plain = {0};
    assert_words(table, place_star(SPARE), plain,
                 "build, 100: 200 troops go, there in 0:10; builds it, 100 to spare");
    assert_words(table, place_star(HOME), plain,
                 "upgrade, 100: 200 troops go; upgrades it, 100 to spare");
    assert_words(table, place_star(RIVAL), plain,
                 "attack, 164–169 to destroy: 200 troops go, there in 0:17; destroys it; 68 more "
                 "would take it");
    assert_words(
        table, place_star(RIVAL), (SendOptions){.percent = 83},
        "attack, 164–169 to destroy: 166 troops go (83%), there in 0:17; too close to call");
    assert_words(table, place_star(RIVAL), (SendOptions){.enough = true},
                 "plan: attack, 262–268 to take: goes when there are enough: 200 now; ");
    assert_words(table, place_point((Point){0}), (SendOptions){.percent = 50},
                 "move: 100 troops go (50%), there in 0:08; ");
    assert_words(table, place_star(SPARE), (SendOptions){.mode = SEND_GUARD},
                 "guard: 200 troops go, there in 0:09; ");
    assert_words(table, place_star(SPARE), (SendOptions){.mode = SEND_RALLY},
                 "rally: from 1 star, only to guard; ");
    table_click(table, table_star(table, OUTPOST), LEFT);
    table_click(table, table_star(table, SPARE), RIGHT);
    assert_words(table, place_star(SPARE), plain,
                 "build, 40: 200 troops go, there in 0:10; builds it, 160 to spare");
}

/* A screen fades in, so this waits. */
static bool turns_white(App *app, SDL_Point at) {
    at = (SDL_Point){(int)((float)at.x * density), (int)((float)at.y * density)};
    for (int frame = 0; frame < 2000; frame++) {
        if ((app->canvas->pixels[at.y * app->canvas->width + at.x] & 0xE0E0E0) == 0xE0E0E0) {
            return true;
        }
        SDL_Delay(10);
        app_frame(app);
    }
    return false;
}

/* Each star is clicked where its light really is among the pixels. */
static void clicks_hit_every_star_at_every_scale(void **state) {
    Table *table = *state;
    /* A large window on a plain display, and then a small one on a dense display. */
    for (int trial = 0; trial < 5; trial++) {
        int halves = trial < 3 ? trial + 2 : trial;
        density = trial < 3 ? 1 : (float)halves / 2;
        visitor_resize(table->app, 640 * halves, 360 * halves);
        assert_float_equal(table->app->canvas->scale, (float)halves / 2, 0.001);
        for (int star = HOME; star < TABLE_STARS; star++) {
            table_click(table, table_star(table, HOME), LEFT);
            assert_true(table->view.selected[HOME]);
            SDL_Point at = table_star(table, star);
            assert_true(star == SPARE || turns_white(table->app, at));
            table_click_with(table, SDL_SCANCODE_R, at, RIGHT);
            assert_int_equal(table->sim->stars[HOME].rally, star == HOME ? NO_STAR : star);
        }
    }
    density = 1;
}

static void losing_focus_cancels_the_gesture_and_the_keys(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    visitor_send_key(SDL_SCANCODE_LCTRL, true, 0);
    for (int button = LEFT; button <= RIGHT; button += RIGHT - LEFT) {
        visitor_send_mouse(table_place(table, -300, 180), button, true);
        visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
        visitor_send_window(SDL_WINDOWEVENT_FOCUS_GAINED);
        visitor_send_mouse(table_star(table, RIVAL), button, false);
        visitor_settle(table->app);
        assert_int_equal(table->view.selected_troops, 200);
        assert_int_equal(orders_given(table), 0);
    }
    table_click(table, table_star(table, SPARE), RIGHT);
    assert_int_equal(table_bound_for(table, SPARE), 200);

    visitor_press(table->app, SDL_SCANCODE_SPACE);
    assert_false(match_clock(table->match).paused);
    visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    visitor_settle(table->app);
    assert_true(match_clock(table->match).paused);
}

static void swipe(Table *table, SDL_Point from, SDL_Point to) {
    visitor_send_finger(table->app, from, 1, SDL_FINGERDOWN);
    visitor_send_finger(table->app, to, 1, SDL_FINGERMOTION);
    visitor_send_finger(table->app, to, 1, SDL_FINGERUP);
    visitor_settle(table->app);
}

static void a_finger_taps_and_drags(void **state) {
    Table *table = *state;
    swipe(table, table_star(table, HOME), table_star(table, HOME));
    swipe(table, table_star(table, OUTPOST), table_star(table, OUTPOST));
    assert_int_equal(table->view.selected_troops, 260);
    assert_int_equal(orders_given(table), 0);
    visitor_tap(table->app, "Half");
    swipe(table, table_star(table, SPARE), table_star(table, SPARE));
    assert_int_equal(table_bound_for(table, SPARE), 130);
    swipe(table, table_place(table, 100, 200), table_place(table, 100, 200));
    assert_false(table->view.has_selection);
    swipe(table, table_star(table, OUTPOST), table_star(table, HOME));
    assert_int_equal(table_bound_for(table, HOME), 30);
    swipe(table, table_star(table, HOME), table_star(table, HOME));
    visitor_tap(table->app, "Upgrade");
    assert_int_equal(table_bound_for(table, HOME), 100);

    SDL_Point from = table_place(table, 100, 200);
    swipe(table, from, (SDL_Point){from.x - 40, from.y});
    assert_in_range(table_place(table, 100, 200).x, from.x - 41, from.x - 39);
}

static void two_fingers_zoom_and_send_nothing(void **state) {
    Table *table = *state;
    SDL_Point home = table_star(table, HOME);
    SDL_Point spare = table_star(table, SPARE);
    SDL_Point further = {spare.x + (spare.x - home.x) / 2, spare.y};
    float zoom = table->view.camera->zoom;
    visitor_send_finger(table->app, home, 1, SDL_FINGERDOWN);
    visitor_send_finger(table->app, spare, 2, SDL_FINGERDOWN);
    visitor_send_finger(table->app, further, 2, SDL_FINGERMOTION);
    visitor_send_finger(table->app, further, 2, SDL_FINGERUP);
    visitor_send_finger(table->app, home, 1, SDL_FINGERUP);
    visitor_settle(table->app);
    assert_float_equal(table->view.camera->zoom / zoom, 1.5, 0.02);
    assert_in_range(table_star(table, HOME).x, home.x - 1, home.x + 1);
    assert_int_equal(orders_given(table), 0);
}

static void push_button(Table *table, SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        visitor_settle(table->app);
    }
}

static void a_controller_selects_and_sends(void **state) {
    Table *table = *state;
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    table_click(table, table_star(table, SPARE), SDL_BUTTON_MIDDLE);
    push_button(table, pad, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(table->view.selected_troops, 260);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    push_button(table, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(table_bound_for(table, SPARE), 130);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0);
    push_button(table, pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(table->view.selected_troops, 0);

    /* The stick takes the mark left from the spare star, and a box on the way takes the home. */
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
    visitor_settle(table->app);
    float seconds = 0;
    while (seconds < 0.8f) {
        SDL_Delay(50);
        app_frame(table->app);
        seconds += table->app->elapsed;
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
    visitor_settle(table->app);
    assert_true(table->view.selected[HOME]);
    assert_false(table->view.selected[OUTPOST]);
    push_button(table, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(match_clock(table->match).speed, 2);
    SDL_JoystickClose(pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(left_selects_and_never_sends),
        AT_TABLE(right_sends_half_or_all),
        AT_TABLE(guard_spends_nothing_and_rallies_come_and_go),
        AT_TABLE(troops_in_flight_stay_selected_and_turn_round),
        AT_TABLE(the_cursor_says_what_an_order_will_do),
        AT_TABLE(the_cursor_says_why_a_job_is_refused),
        cmocka_unit_test(the_cursor_claims_no_more_than_the_forecast_knows),
        AT_TABLE(clicks_hit_every_star_at_every_scale),
        AT_TABLE(a_setting_lets_the_left_button_send),
        AT_TABLE(losing_focus_cancels_the_gesture_and_the_keys),
        AT_TABLE(a_finger_taps_and_drags),
        AT_TABLE(two_fingers_zoom_and_send_nothing),
        AT_TABLE(a_controller_selects_and_sends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
