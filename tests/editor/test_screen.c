/* The editor's screen as a map maker meets it: typing in fields, and gestures that are cut short.
 */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "editor/editor.h"
#include "editor/model/edits.h"
#include "editor/screen/editor_state.h"
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/visitor.h"
#include "platform/paths.h"
#include "support/check.h"

enum { HOME, FRONT, HUB }; /* the stars of the design */

static App *app;
static EditorState *editor;
static Draft *draft;

static int open_trefoil(void **state) {
    (void)state;
    Error error;
    Document document = {0};
    app = visitor_open(false);
    assert_true(document_open(&document, "trefoil", &error));
    app_push(app, editor_screen_create(app, document));
    visitor_settle(app);
    editor = (EditorState *)app_top(app);
    draft = document.draft;
    return 0;
}

static int close_app(void **state) {
    (void)state;
    app_destroy(app);
    return 0;
}

static SDL_Point place_of(int id) {
    Vec at = camera_project(&editor->view.camera, draft->layout.stars[id].at);
    return app_window_point(app, at.x, at.y);
}

static void click_star(int id) {
    visitor_send_mouse(place_of(id), SDL_BUTTON_LEFT, true);
    visitor_send_mouse(place_of(id), SDL_BUTTON_LEFT, false);
    visitor_settle(app);
}

/* Letter by letter, each with its key, as a keyboard sends them. */
static void type(const char *text) {
    for (; *text; text++) {
        visitor_send_key(SDL_GetScancodeFromKey(SDL_tolower(*text)), true, 0);
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT, .text = {*text}}};
        SDL_PushEvent(&event);
    }
    visitor_settle(app);
}

static void press_with(SDL_Scancode key, int modifiers) {
    visitor_send_key(key, true, modifiers);
    visitor_send_key(key, false, modifiers);
    visitor_settle(app);
}

static void tab_goes_to_the_next_field_and_no_letter_reaches_the_map(void **state) {
    (void)state;
    click_star(0);
    visitor_click(app, "x");
    type("30");
    visitor_send_key(SDL_SCANCODE_TAB, true, 0);
    type("720");
    press_with(SDL_SCANCODE_TAB, KMOD_LSHIFT);
    type("40");
    visitor_click(app, "Map");
    visitor_click(app, "Untitled");
    type("Duel");
    visitor_send_key(SDL_SCANCODE_TAB, true, 0);
    type("Sam");
    const DesignStar *home = &draft->design.stars[HOME];
    assert_true(home->x == 40 && home->y == 720 && home->owner == 1 && home->copy);
    assert_string_equal(draft->design.name, "Duel");
    assert_string_equal(draft->design.author, "Sam");
}

static void shortcuts_work_from_a_field_and_a_copy_becomes_one_s_own(void **state) {
    (void)state;
    visitor_click(app, "Its idea, in a line");
    type("Mine");
    press_with(SDL_SCANCODE_S, KMOD_LCTRL);
    assert_string_equal(visitor_screen(app), "dialog");
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    assert_string_equal(visitor_screen(app), "editor");
    press_with(SDL_SCANCODE_S, KMOD_LCTRL);
    visitor_press(app, SDL_SCANCODE_RETURN);

    Error error;
    Map *map = map_load("my-trefoil", &error);
    assert_non_null(map);
    assert_string_equal(map->about, "Mine");
    assert_string_equal(map->name, "My Trefoil");
    assert_string_equal(map->author, "");
    map_destroy(map);
}

static void what_is_cancelled_or_refused_changes_nothing(void **state) {
    (void)state;
    static const char *const entries[][2] = {
        {"Star name", "hub"}, {"Star name", "a]b"}, {"x", "12x"}, {"Troops", "5.5"}};
    click_star(0);
    for (size_t i = 0; i < SDL_arraysize(entries); i++) {
        visitor_click(app, entries[i][0]);
        type(entries[i][1]);
        visitor_press(app, SDL_SCANCODE_RETURN);
        assert_true(visitor_told(app, "Not changed"));
        visitor_click(app, entries[i][0]);
        type("77");
        visitor_press(app, SDL_SCANCODE_ESCAPE);
        assert_false(document_unsaved(&editor->document));
    }
}

static void losing_focus_calls_off_a_drag(void **state) {
    (void)state;
    SDL_Point from = place_of(0), to = {from.x + 30, from.y + 10};
    visitor_send_mouse(from, SDL_BUTTON_LEFT, true);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
    visitor_settle(app);
    assert_int_not_equal(draft->design.stars[HOME].x, 0);
    visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    visitor_send_mouse(to, SDL_BUTTON_LEFT, false);
    visitor_settle(app);
    assert_false(document_unsaved(&editor->document));
}

static void a_selection_turns_spreads_and_shows_what_it_shares(void **state) {
    (void)state;
    press_with(SDL_SCANCODE_A, KMOD_LCTRL);
    assert_int_equal(draft_shared_values(draft).star.owner, MIXED);
    assert_true(visitor_sees(app, "Mixed"));
    visitor_press(app, SDL_SCANCODE_PERIOD);
    assert_int_equal(draft->design.stars[HOME].y, 735);
    for (int i = 0; i < 90 / SNAP_DEGREES; i++) {
        visitor_press(app, SDL_SCANCODE_LEFTBRACKET);
    }
    assert_in_range(-draft->design.stars[HOME].x, 733, 737);
    assert_true(draft->layout.count == 7 && draft->problems.count == 0);
}

static void a_freed_star_that_was_nudged_rejoins_in_place_of_its_copies(void **state) {
    (void)state;
    click_star(3);
    visitor_press(app, SDL_SCANCODE_S);
    visitor_press(app, SDL_SCANCODE_UP);
    visitor_press(app, SDL_SCANCODE_S);
    assert_int_equal(draft->design.stars[FRONT].y, 260);
    assert_true(draft->layout.count == 7 && draft->problems.count == 0);
}

static void a_map_is_tried_from_the_selected_seat(void **state) {
    (void)state;
    click_star(2);
    visitor_press(app, SDL_SCANCODE_F5);
    assert_int_equal(match_human(match_flow_match(app_top(app))), 3);
}

/* A key of another layout: what is printed on it, and where it is. */
static void press_printed(SDL_Keycode key, SDL_Scancode place, int modifiers) {
    SDL_Keysym keysym = {place, key, (Uint16)modifiers, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
    visitor_settle(app);
}

static void keys_do_what_is_printed_on_them_on_any_layout(void **state) {
    (void)state;
    static const struct {
        SDL_Keycode key;
        SDL_Scancode place;
        int modifiers, x, y;
    } cases[] = {
        {',', SDL_SCANCODE_M, 0, 0, 667}, /* AZERTY */
        {';', SDL_SCANCODE_COMMA, KMOD_LSHIFT, 0, 735},
        {';', SDL_SCANCODE_COMMA, 0, 0, 707},
        {':', SDL_SCANCODE_PERIOD, 0, 0, 700},
        {'c', SDL_SCANCODE_C, 0, -181, 676},
        {'+', SDL_SCANCODE_RIGHTBRACKET, 0, 0, 700}, /* German */
        {'.', SDL_SCANCODE_E, 0, 0, 735},            /* Dvorak */
        {'[', SDL_SCANCODE_MINUS, 0, -181, 676},
        {L'б', SDL_SCANCODE_COMMA, 0, 0, 667}, /* Russian */
        {L'м', SDL_SCANCODE_V, 0, 181, 676},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        press_with(SDL_SCANCODE_A, KMOD_LCTRL);
        press_printed(cases[i].key, cases[i].place, cases[i].modifiers);
        assert_int_equal(draft->design.stars[HOME].x, cases[i].x);
        assert_int_equal(draft->design.stars[HOME].y, cases[i].y);
        press_with(SDL_SCANCODE_Z, KMOD_LCTRL);
    }
}

static void a_click_has_the_modifiers_of_its_own_moment(void **state) {
    (void)state;
    click_star(0);
    visitor_send_key(SDL_SCANCODE_LSHIFT, true, KMOD_LSHIFT);
    visitor_send_mouse(place_of(3), SDL_BUTTON_LEFT, true);
    visitor_send_mouse(place_of(3), SDL_BUTTON_LEFT, false);
    visitor_send_key(SDL_SCANCODE_LSHIFT, false, 0);
    visitor_settle(app);
    assert_int_equal(draft_selection_size(draft), 2);
    SDL_SetModState(KMOD_LSHIFT);
    click_star(6);
    SDL_SetModState(KMOD_NONE);
    assert_int_equal(draft_selection_size(draft), 1);
}

static void a_click_elsewhere_keeps_what_was_being_composed(void **state) {
    (void)state;
    visitor_click(app, "Untitled");
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "별"}});
    visitor_click(app, "Grid");
    assert_string_equal(draft->design.name, "별");
}

static void a_long_name_in_any_script_is_saved(void **state) {
    (void)state;
    char name[400] = "";
    for (size_t letters = 1; letters <= 100; letters++) {
        SDL_strlcat(name, "星", sizeof name);
        if (letters == 80 || letters == 100) {
            Error error;
            char *path = document_path_for(name, &error);
            assert_true(path && document_save(&editor->document, path, &error));
            assert_true(letters > 80 || strstr(path, name));
            Map *map = map_load(path, &error);
            assert_non_null(map);
            map_destroy(map);
            free(path);
        }
    }
}

static SDL_Point window_place(float x, float y) {
    Vec at = camera_to_screen(&editor->view.camera, (Vec){x, y});
    return app_window_point(app, at.x, at.y);
}

static void drag(float x, float y, float to_x, float to_y) {
    SDL_Point to = window_place(to_x, to_y);
    visitor_send_mouse(window_place(x, y), SDL_BUTTON_LEFT, true);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
    visitor_send_mouse(to, SDL_BUTTON_LEFT, false);
    visitor_settle(app);
}

static void assert_piece(int index, const int32_t *values, int count) {
    for (int key = 0; key < count; key++) {
        assert_int_equal(draft->design.pieces[index].values[key], values[key]);
    }
}

static void every_piece_is_drawn_dragged_typed_and_undone(void **state) {
    (void)state;
    visitor_press(app, SDL_SCANCODE_G);
    visitor_click(app, "Gate");
    drag(-100, 450, 100, 450);
    assert_piece(0, (int32_t[]){-100, 450, 100, 450, 0, 16, 16}, 7);
    drag(100, 450, 200, 450);
    drag(50, 450, 50, 500);
    visitor_click(app, "shut");
    type("8");
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_piece(0, (int32_t[]){-100, 500, 200, 500, 0, 16, 8}, 7);

    visitor_press(app, SDL_SCANCODE_H);
    drag(200, 700, 0, -600);
    assert_piece(1, (int32_t[]){200, 700, 0, -600}, 4);
    visitor_press(app, SDL_SCANCODE_N);
    drag(20, 10, 0, -150);
    drag(0, -150, 0, -350);
    assert_piece(2, (int32_t[]){0, 0, 0, 0, 350}, 5);
    assert_true(draft->layout.piece_count == 7 && draft->problems.count == 0);

    visitor_press(app, SDL_SCANCODE_W);
    drag(-200, 650, -50, 650);
    assert_int_equal(draft->problems.items[0].piece, 4);
    for (int step = 0; step < 8; step++) {
        assert_true(document_unsaved(&editor->document));
        press_with(SDL_SCANCODE_Z, KMOD_LCTRL);
    }
    assert_false(document_unsaved(&editor->document));
}

static void an_orbiting_star_is_held_where_the_slider_shows_it(void **state) {
    (void)state;
    assert_false(visitor_sees(app, "Time"));
    click_star(3);
    visitor_press(app, SDL_SCANCODE_O);
    visitor_press(app, SDL_SCANCODE_K);
    assert_true(draft->problems.count == 0 && draft->design.points > 0);
    visitor_click(app, "Time");
    assert_int_equal(2 * (int)editor->beat, draft->design.stars[FRONT].orbit);
    visitor_press(app, SDL_SCANCODE_G);
    drag(0, -250, 0, -300);
    assert_true(draft->design.stars[FRONT].x == 0 && draft->design.stars[FRONT].y == 300);
    drag(0, 0, 0, 50);
    assert_int_equal(draft->design.stars[FRONT].orbit_y, 0); /* it clings to the hub */
    drag(0, 0, 0, -150);
    assert_int_equal(draft->design.stars[FRONT].orbit_y, -150);
    visitor_press(app, SDL_SCANCODE_DELETE);
    assert_null(strstr(draft->text, "orbit"));
    assert_int_equal(draft->design.points, 0);
}

static int first_to_the_last_star(const char *terrain) {
    char *text = text_format("[map]\nformat = 2\n[star a]\nx = -300\ny = 0\nowner = 1\n[star b]\n"
                             "x = 600\ny = 0\nowner = 2\n[star c]\nx = 0\ny = 0\n%s",
                             terrain);
    Problems problems = {0};
    Draft *other = draft_create(design_read(text, strlen(text), &problems));
    while (!reach_update(editor->reach, &other->layout, 0)) {
    }
    draft_destroy(other);
    problems_free(&problems);
    free(text);
    return reach_first_to(editor->reach, 2);
}

static void reach_goes_round_walls_and_through_wormholes(void **state) {
    (void)state;
    assert_int_equal(first_to_the_last_star(""), 1);
    assert_int_equal(first_to_the_last_star("[wall a]\nx1 = -150\ny1 = -400\nx2 = -150\ny2 = 400"),
                     2);
    assert_int_equal(first_to_the_last_star("[wormhole a]\nx1 = 700\ny1 = 0\nx2 = 0\ny2 = 100"), 2);
}

static void stars_and_terrain_are_pasted_into_another_map_as_one_step(void **state) {
    (void)state;
    Error error;
    Document other = {0};
    assert_true(document_open(&other, "sluice", &error));
    app_push(app, editor_screen_create(app, other));
    visitor_settle(app);
    press_with(SDL_SCANCODE_A, KMOD_LCTRL);
    press_with(SDL_SCANCODE_C, KMOD_LCTRL);
    char *copied = text_copy(strstr(other.draft->text, "[wall"));
    int stars = other.draft->layout.count;
    Symmetry symmetry = other.draft->design.symmetry;
    app_pop(app);
    visitor_settle(app);
    press_with(SDL_SCANCODE_A, KMOD_LCTRL);
    press_with(SDL_SCANCODE_DELETE, 0);
    edit_set_symmetry(draft, symmetry);
    press_with(SDL_SCANCODE_V, KMOD_LCTRL);
    assert_int_equal(draft->layout.count, stars);
    assert_int_equal(draft->problems.errors, 0);
    assert_memory_equal(strstr(draft->text, "[wall"), copied, 40);
    press_with(SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_int_equal(draft->design.count + draft->design.piece_count, 0);
    free(copied);
}

static void a_watched_match_is_the_one_that_the_analysis_played(void **state) {
    (void)state;
    Error error;
    editor->job = analysis_job_start(map_load("duet", &error), 3, "easy");
    while (!analysis_job_poll(editor->job)) {
        SDL_Delay(5);
    }
    editor->watched = 2;
    visitor_click(app, "Analysis");
    visitor_click(app, "Watch");
    Match *match = match_flow_match(app_top(app));
    assert_string_equal(match_setup(match).players[1], "easy");
    while (match_sim(match)->tick < MATCH_DEFAULT_BEATS * TICKS_PER_BEAT && match_tick(match)) {
    }
    assert_int_equal(match_sim(match)->tick, editor->job->played[2].ticks);
    assert_int_equal(match_sim(match)->winner, editor->job->played[2].winner);
}

static void a_typed_par_travels_in_the_code_and_the_test_ai_plays(void **state) {
    (void)state;
    Error error;
    visitor_click(app, "Share");
    visitor_click(app, "Such as 4:30");
    type("3:15");
    visitor_click(app, "Copy code");
    char *code = SDL_GetClipboardText();
    Map *map = map_load(code, &error);
    assert_int_equal(map->scenario.par, 195);
    map_destroy(map);
    SDL_free(code);
    SDL_strlcpy(editor->ai, "hard", sizeof editor->ai);
    press_with(SDL_SCANCODE_F5, 0);
    assert_string_equal(match_setup(match_flow_match(app_top(app))).players[3], "hard");
}

static void touch(int finger, SDL_Point at, SDL_EventType type) {
    visitor_send_finger(app, at, finger, type);
    visitor_settle(app);
}

static void assert_near(SDL_Point at, SDL_Point wanted) {
    assert_true(abs(at.x - wanted.x) <= 1 && abs(at.y - wanted.y) <= 1);
}

static void assert_untouched(void) {
    assert_false(document_unsaved(&editor->document));
    assert_int_equal(draft->step_count, 1);
    assert_int_equal(draft_selection_size(draft), 0);
    assert_int_equal(editor->tab, TAB_MAP);
}

/* The first finger has begun a drag, a box or a wall by the time that the second lands. */
static void a_pinch_zooms_and_edits_nothing(void **state) {
    (void)state;
    static const struct {
        Vec at;
        Tool tool;
    } starts[] = {{{0, 250}, TOOL_STAR}, {{0, 480}, TOOL_STAR}, {{0, 480}, TOOL_WALL}};
    for (size_t i = 0; i < SDL_arraysize(starts); i++) {
        float zoom = editor->view.camera.zoom;
        SDL_Point first = window_place(starts[i].at.x, starts[i].at.y);
        editor->tool = starts[i].tool;
        touch(1, first, SDL_FINGERDOWN);
        touch(1, (SDL_Point){first.x - 20, first.y}, SDL_FINGERMOTION);
        assert_int_equal(editor->handling, i == 1 ? HANDLING_BOX : HANDLING_MOVE);
        touch(2, (SDL_Point){first.x + 20, first.y}, SDL_FINGERDOWN);
        touch(1, (SDL_Point){first.x - 22, first.y}, SDL_FINGERMOTION);
        touch(2, (SDL_Point){first.x + 22, first.y}, SDL_FINGERMOTION);
        assert_float_equal(editor->view.camera.zoom / zoom, 1.1f, 0.001f);
        assert_near(window_place(starts[i].at.x, starts[i].at.y), first);
        touch(2, (SDL_Point){first.x + 22, first.y}, SDL_FINGERUP);
        touch(1, (SDL_Point){first.x - 22, first.y + 30}, SDL_FINGERMOTION);
        touch(1, (SDL_Point){first.x - 22, first.y + 30}, SDL_FINGERUP);
        assert_untouched();
        assert_int_equal(editor->tool, starts[i].tool);
    }
}

static void two_fingers_pan_and_then_one_drags_a_star(void **state) {
    (void)state;
    SDL_Point star = place_of(3), other = {star.x + 60, star.y};
    touch(1, star, SDL_FINGERDOWN);
    touch(2, other, SDL_FINGERDOWN);
    star.y += 25;
    other.y += 25;
    touch(1, star, SDL_FINGERMOTION);
    touch(2, other, SDL_FINGERMOTION);
    touch(1, star, SDL_FINGERUP);
    touch(2, other, SDL_FINGERUP);
    assert_near(place_of(3), star);
    assert_untouched();

    visitor_press(app, SDL_SCANCODE_G);
    touch(3, star, SDL_FINGERDOWN);
    touch(3, window_place(0, 350), SDL_FINGERMOTION);
    touch(3, window_place(0, 350), SDL_FINGERUP);
    assert_int_equal(draft->design.stars[FRONT].y, 350);
}

static void a_finger_on_a_button_calls_off_the_drag_of_another(void **state) {
    (void)state;
    touch(1, place_of(3), SDL_FINGERDOWN);
    touch(1, window_place(0, 400), SDL_FINGERMOTION);
    touch(2, visitor_place(app, "Grid"), SDL_FINGERDOWN);
    touch(2, visitor_place(app, "Grid"), SDL_FINGERUP);
    touch(1, window_place(0, 400), SDL_FINGERUP);
    assert_untouched();
}

static void a_piece_that_is_taken_back_under_the_pointer_is_let_go(void **state) {
    (void)state;
    click_star(0);
    visitor_click(app, "Wall");
    visitor_click(app, "x");
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "별"}});
    visitor_send_mouse(window_place(-100, 450), SDL_BUTTON_LEFT, true);
    visitor_settle(app);
    visitor_send_mouse(window_place(100, 450), SDL_BUTTON_LEFT, false);
    visitor_settle(app);
    assert_true(visitor_told(app, "Not changed"));
    assert_false(document_unsaved(&editor->document));
}

/* How far a key sends the camera to the east while it is held. */
static float steered_by(SDL_Scancode key, int modifiers) {
    float before = editor->view.goal.centre.x;
    visitor_send_key(key, true, modifiers);
    visitor_settle(app);
    visitor_send_key(key, false, modifiers);
    visitor_settle(app);
    return editor->view.goal.centre.x - before;
}

static void the_camera_has_the_keys_that_the_editor_has_no_use_for(void **state) {
    (void)state;
    assert_true(steered_by(SDL_SCANCODE_RIGHT, 0) > 0);
    assert_true(steered_by(SDL_SCANCODE_A, 0) == 0 && editor->snap.angle);
    assert_true(steered_by(SDL_SCANCODE_A, KMOD_LCTRL) == 0);
    assert_true(steered_by(SDL_SCANCODE_RIGHT, 0) == 0 && document_unsaved(&editor->document));
    bindings_set(&app->settings.bindings, ACTION_PAN_LEFT, 0, SDL_SCANCODE_J);
    assert_true(steered_by(SDL_SCANCODE_J, 0) < 0);

    float zoom = editor->view.goal.zoom;
    press_printed('+', SDL_SCANCODE_RIGHTBRACKET, 0); /* German */
    assert_true(editor->view.goal.zoom > zoom);
    visitor_press(app, SDL_SCANCODE_HOME);
    assert_true(editor->view.fitted && editor->view.goal.centre.x == 0);
}

static void the_view_holds_still_as_the_map_grows_and_can_leave_it(void **state) {
    (void)state;
    float zoom = editor->view.goal.zoom;
    drag(0, 700, 0, 850);
    assert_true(draft->design.stars[HOME].y > 800 && editor->view.goal.zoom == zoom);
    visitor_press(app, SDL_SCANCODE_F);
    assert_true(editor->view.goal.zoom < zoom);
    camera_control_pan(&editor->view, (Vec){-1e5f, 0});
    assert_true(editor->view.camera.centre.x == WORLD_LIMIT);
}

static void typing_one_number_of_a_turned_copy_leaves_the_other(void **state) {
    (void)state;
    click_star(1);
    Point before = draft_first_held(draft).ends[0];
    visitor_click(app, "x");
    type("-7123");
    visitor_press(app, SDL_SCANCODE_BACKSPACE);
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_true(
        point_within(draft_first_held(draft).ends[0], (Point){-712 * UNIT, before.y}, UNIT));
    assert_int_equal(draft->step_count, 2);
}

#define ON_TREFOIL(test) cmocka_unit_test_setup_teardown(test, open_trefoil, close_app)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_TREFOIL(tab_goes_to_the_next_field_and_no_letter_reaches_the_map),
        ON_TREFOIL(shortcuts_work_from_a_field_and_a_copy_becomes_one_s_own),
        ON_TREFOIL(what_is_cancelled_or_refused_changes_nothing),
        ON_TREFOIL(every_piece_is_drawn_dragged_typed_and_undone),
        ON_TREFOIL(an_orbiting_star_is_held_where_the_slider_shows_it),
        ON_TREFOIL(reach_goes_round_walls_and_through_wormholes),
        ON_TREFOIL(stars_and_terrain_are_pasted_into_another_map_as_one_step),
        ON_TREFOIL(a_watched_match_is_the_one_that_the_analysis_played),
        ON_TREFOIL(a_typed_par_travels_in_the_code_and_the_test_ai_plays),
        ON_TREFOIL(a_pinch_zooms_and_edits_nothing),
        ON_TREFOIL(two_fingers_pan_and_then_one_drags_a_star),
        ON_TREFOIL(a_finger_on_a_button_calls_off_the_drag_of_another),
        ON_TREFOIL(the_camera_has_the_keys_that_the_editor_has_no_use_for),
        ON_TREFOIL(the_view_holds_still_as_the_map_grows_and_can_leave_it),
        ON_TREFOIL(typing_one_number_of_a_turned_copy_leaves_the_other),
        ON_TREFOIL(a_piece_that_is_taken_back_under_the_pointer_is_let_go),
        ON_TREFOIL(losing_focus_calls_off_a_drag),
        ON_TREFOIL(a_selection_turns_spreads_and_shows_what_it_shares),
        ON_TREFOIL(a_freed_star_that_was_nudged_rejoins_in_place_of_its_copies),
        ON_TREFOIL(a_map_is_tried_from_the_selected_seat),
        ON_TREFOIL(keys_do_what_is_printed_on_them_on_any_layout),
        ON_TREFOIL(a_click_has_the_modifiers_of_its_own_moment),
        ON_TREFOIL(a_click_elsewhere_keeps_what_was_being_composed),
        ON_TREFOIL(a_long_name_in_any_script_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
