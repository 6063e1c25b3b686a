/* On a phone, fingers pinch and pan the campaign and the editor, and scroll what does not fit. */
#include "editor/screen/editor_state.h"
#include "menus/visitor.h"
#include "support/check.h"
#include "ui/app_state.h"

static App *open_on_phone(int width, int height, const char *entry) {
    App *app = visitor_open(true);
    visitor_hold_phone(app, width, height);
    visitor_tap(app, entry);
    return app;
}

/* The first finger stays still. */
static void pinch(App *app, SDL_Point still, SDL_Point from, SDL_Point to) {
    visitor_send_finger(app, still, 1, SDL_FINGERDOWN);
    visitor_send_finger(app, from, 2, SDL_FINGERDOWN);
    visitor_send_finger(app, to, 2, SDL_FINGERMOTION);
    visitor_settle(app);
    visitor_send_finger(app, to, 2, SDL_FINGERUP);
    visitor_send_finger(app, still, 1, SDL_FINGERUP);
    visitor_settle(app);
}

static SDL_Point moved(SDL_Point at, int x, int y) {
    return (SDL_Point){at.x + x, at.y + y};
}

static void assert_near(SDL_Point at, SDL_Point wanted) {
    assert_true(abs(at.x - wanted.x) <= 2 && abs(at.y - wanted.y) <= 2);
}

/* The first level starts selected, so a stray tap on it would begin a match. */
static void the_campaign_pans_and_pinches_even_from_a_star(void **state) {
    (void)state;
    for (int upright = 0; upright < 2; upright++) {
        App *app = open_on_phone(upright ? 390 : 844, upright ? 844 : 390, "Campaign");
        SDL_Point star = visitor_place(app, "first-light");
        visitor_swipe(app, star, moved(star, -12, -15));
        assert_string_equal(visitor_screen(app), "campaign");
        assert_near(visitor_place(app, "first-light"), moved(star, -12, -15));

        star = visitor_place(app, "first-light");
        SDL_Point other = visitor_place(app, "duet");
        SDL_Point far = moved(other, (other.x - star.x) / 2, (other.y - star.y) / 2);
        pinch(app, star, other, far);
        assert_string_equal(visitor_screen(app), "campaign");
        assert_near(visitor_place(app, "first-light"), star);
        assert_near(visitor_place(app, "duet"), far);

        /* From afar the targets are constellations, and a tap on one goes in to its stars. */
        pinch(app, star, moved(star, 200, 0), moved(star, 20, 0));
        visitor_await_rest(app);
        assert_false(visitor_sees(app, "duet"));
        visitor_tap(app, "The Flute");
        visitor_await_rest(app);
        assert_string_equal(visitor_screen(app), "campaign");
        for (int taps = 0; taps < 2 && visitor_sees(app, "duet"); taps++) {
            visitor_tap(app, "duet");
        }
        assert_string_equal(visitor_screen(app), "match");
        app_destroy(app);
    }
}

static void the_editor_pinches_and_pans_without_editing(void **state) {
    (void)state;
    App *app = open_on_phone(390, 844, "Editor");
    const EditorState *editor = (const EditorState *)app_top(app);
    const Camera *camera = &editor->view.camera;
    SDL_Point star = {195, 250};
    visitor_swipe(app, star, star);
    int steps = editor->document.draft->step_count;
    assert_true(editor->document.draft->layout.count > 0);
    float zoom = camera->zoom;
    pinch(app, star, moved(star, 50, 0), moved(star, 100, 0));
    assert_float_equal(camera->zoom, 2 * zoom, 0.01);

    Vec under = camera_to_world(camera, (Vec){100, 300});
    for (int step = 0; step < 3; step++) {
        static const SDL_EventType types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
        visitor_send_finger(app, (SDL_Point){100, step ? 340 : 300}, 1, types[step]);
        visitor_send_finger(app, (SDL_Point){300, step ? 340 : 300}, 2, types[step]);
    }
    visitor_settle(app);
    assert_true(vec_distance(camera_to_screen(camera, under), (Vec){100, 340}) < 3);
    assert_int_equal(editor->document.draft->step_count, steps);
    app_destroy(app);
}

static void a_swipe_scrolls_and_sets_nothing(void **state) {
    (void)state;
    App *app = open_on_phone(844, 390, "Settings");
    Settings before = app->settings;
    static const char *const starts[] = {"Effects", "Fullscreen", "Interface scale"};
    for (int i = 0; i < 3; i++) {
        SDL_Point at = visitor_place(app, starts[i]);
        visitor_swipe(app, at, moved(at, 3, -20));
        assert_near(visitor_place(app, starts[i]), moved(at, 0, -20));
    }
    assert_memory_equal(&app->settings, &before, sizeof before);

    SDL_Point slider = visitor_place(app, "Audio latency");
    visitor_swipe(app, slider, moved(slider, 60, -5));
    assert_near(visitor_place(app, "Audio latency"), slider);
    assert_int_not_equal(app->settings.audio_latency, before.audio_latency);
    app_destroy(app);
}

static void what_is_scrolled_away_takes_no_tap_but_keys_reach_it(void **state) {
    (void)state;
    App *app = open_on_phone(844, 390, "Settings");
    SDL_Point hidden = visitor_place(app, "Faction marks");
    assert_true(hidden.y < 390);
    visitor_swipe(app, hidden, hidden);
    assert_false(app->settings.look.marks);
    for (int i = 0; i < 6; i++) {
        visitor_press(app, SDL_SCANCODE_DOWN);
        visitor_settle(app);
    }
    assert_string_equal(visitor_focus(app), "Faction marks");
    SDL_Point shown = visitor_place(app, "Faction marks");
    visitor_swipe(app, shown, shown);
    assert_true(app->settings.look.marks);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_pans_and_pinches_even_from_a_star),
        cmocka_unit_test(the_editor_pinches_and_pans_without_editing),
        cmocka_unit_test(a_swipe_scrolls_and_sets_nothing),
        cmocka_unit_test(what_is_scrolled_away_takes_no_tap_but_keys_reach_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
