/* The menus as a player meets them, by mouse, keys, touch and controller. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/habits.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "ui/dialog.h"
#include "ui/window_scale.h"

static Error error;

static void assert_widgets_fit(const App *app) {
    for (int i = 0; i < app->widgets->area_count; i++) {
        Box box = app->widgets->areas[i].box;
        assert_true(box.x >= 0 && box.y >= 0 && box.w >= 0 && box.h >= 0);
        assert_true(box.x + box.w <= app->width && box.y + box.h <= app->height);
    }
}

static void every_page_fits_and_takes_clicks_at_any_size(void **state) {
    (void)state;
    static const int sizes[][3] = {{480, 288, 100}, {500, 900, 70}, {1280, 720, 150}};
    static const char *const pages[] = {"Campaign", "Skirmish", "Replays", "Settings"};
    App *app = visitor_open(true);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        app->settings.interface_scale = sizes[i][2];
        visitor_resize(app, sizes[i][0], sizes[i][1]);
        assert_widgets_fit(app);
        for (int page = 0; page < COUNT_OF(pages); page++) {
            visitor_click(app, pages[page]);
            assert_int_equal(SDL_strcasecmp(visitor_screen(app), pages[page]), 0);
            assert_widgets_fit(app);
            visitor_tap(app, "Back");
            assert_screen(app, "title");
        }
    }
    app_destroy(app);
}

static void the_mouse_lands_on_the_same_point_at_any_density(void **state) {
    (void)state;
    Bindings bindings = bindings_default();
    for (int halves = 2; halves <= 4; halves++) {
        float scale = window_scale(640 * halves, 360 * halves, (float)halves / 2, 100, false);
        InputSpace space = {
            640 * (float)halves / scale, 360 * (float)halves / scale, 1280, 720, 0, 0};
        SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 1000, .y = 300}};
        Input input;
        assert_true(input_from_event(&input, &event, &space, &bindings));
        assert_float_equal(input.x * scale, 500 * (float)halves, 0.01f);
        assert_float_equal(input.y * scale, 150 * (float)halves, 0.01f);
    }
}

static void settings_are_changed_by_keys_and_remembered(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Settings");
    visitor_press(app, SDL_SCANCODE_LEFT);
    while (strcmp(visitor_focus(app), "Faction marks") != 0) {
        visitor_press(app, SDL_SCANCODE_DOWN);
    }
    visitor_press(app, SDL_SCANCODE_RETURN);
    visitor_press(app, SDL_SCANCODE_RIGHT);
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "rebind");
    visitor_press(app, SDL_SCANCODE_SPACE);
    assert_true(visitor_told(app, "Space was taken from \"Pause\""));
    app_quit(app);
    app_destroy(app);

    app = visitor_reopen();
    assert_int_equal(app->settings.music_volume, settings_default().music_volume - 5);
    assert_true(app->settings.look.marks);
    assert_int_equal(bindings_action(&app->settings.bindings, SDL_SCANCODE_SPACE),
                     ACTION_SELECT_ALL);
    app_destroy(app);
}

static void a_controller_can_come_and_go(void **state) {
    (void)state;
    App *app = visitor_open(true);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    visitor_settle(app);
    assert_true(visitor_told(app, "Controller connected"));

    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_string_equal(visitor_focus(app), "Campaign");
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(app, "campaign");
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_B);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    app_frame(app);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    visitor_settle(app);
    assert_string_equal(visitor_focus(app), "Map of the day");
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_A);
    visitor_push(app, pad, SDL_CONTROLLER_BUTTON_A);
    const Sim *sim = match_sim(top_match(app));

    SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
    visitor_settle(app);
    assert_true(visitor_told(app, "Controller disconnected"));
    int32_t tick = sim->tick;
    clock_sleep(0.1);
    visitor_settle(app);
    assert_int_equal(sim->tick, tick);
    app_destroy(app);
}

static void losing_focus_lets_go_of_keys_and_buttons(void **state) {
    (void)state;
    App *app = visitor_open(true);
    SDL_Point quit = visitor_place(app, "Quit");
    visitor_send_key(SDL_SCANCODE_LSHIFT, true, 0);
    visitor_send_mouse(quit, SDL_BUTTON_LEFT, true);
    visitor_settle(app);
    assert_true(app_held(app, ACTION_ADD));
    visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
    visitor_send_mouse(quit, SDL_BUTTON_LEFT, false);
    visitor_settle(app);
    assert_false(app_held(app, ACTION_ADD));
    assert_screen(app, "title");
    app_destroy(app);
}

typedef struct Counter {
    Screen screen;
    int updates, draws;
    double until;
} Counter;

static void count_update(Screen *screen, App *app) {
    Counter *counter = (Counter *)screen;
    counter->updates++;
    if (app->now > counter->until) {
        app_pop(app);
    }
}

static void count_draw(Screen *screen, App *app) {
    (void)app;
    ((Counter *)screen)->draws++;
}

static void keep_counter(Screen *screen, App *app) {
    (void)screen;
    (void)app;
}

/* A slow machine only lowers these counts. */
static void frames_are_bounded_and_a_hidden_window_idles(void **state) {
    (void)state;
    static const ScreenType type = {
        .name = "counter", .update = count_update, .draw = count_draw, .destroy = keep_counter};
    App *app = visitor_open(false);
    Counter shown = {{&type}, .until = clock_seconds() + 0.5};
    app_push(app, &shown.screen);
    app_run(app);
    assert_in_range(shown.updates, 1, 35);

    Counter hidden = {{&type}, .until = clock_seconds() + 0.5};
    app_push(app, &hidden.screen);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    visitor_send_window(SDL_WINDOWEVENT_MINIMIZED);
    app_run(app);
    assert_in_range(hidden.updates, 1, 6);
    assert_in_range(hidden.draws, 0, 1);

    Counter restored = {{&type}, .until = INFINITY};
    app_push(app, &restored.screen);
    visitor_send_window(SDL_WINDOWEVENT_RESTORED);
    visitor_settle(app);
    assert_true(restored.draws > 0);
    app_destroy(app);
}

static void keep_entry(App *app, void *context, int choice, const char *entry) {
    (void)app;
    *(char **)context = text_format("%d %s", choice, entry);
}

static void type(const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

static void a_field_edits_whole_letters(void **state) {
    (void)state;
    App *app = visitor_open(true);
    char *answer = NULL;
    dialog_open(app, &(Dialog){.title = "Name",
                               .choices = {"Save"},
                               .entry = "old",
                               .answer = keep_entry,
                               .context = &answer});
    visitor_settle(app);
    type("añж");
    visitor_press(app, SDL_SCANCODE_LEFT);
    visitor_press(app, SDL_SCANCODE_BACKSPACE);
    type("é");
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "0 aéж");
    free(answer);
    app_destroy(app);
}

static void a_field_selects_and_moves_as_any_other(void **state) {
    (void)state;
    static const struct {
        SDL_Scancode key;
        int modifiers;
        const char *typed;
    } steps[] = {
        {SDL_SCANCODE_HOME, 0, "<"},           /* <one two three */
        {SDL_SCANCODE_DELETE, 0, ""},          /* <ne two three */
        {SDL_SCANCODE_RIGHT, KMOD_LCTRL, "!"}, /* <ne! two three */
        {SDL_SCANCODE_END, 0, ""},
        {SDL_SCANCODE_LEFT, KMOD_LCTRL | KMOD_LSHIFT, ""},
        {SDL_SCANCODE_LEFT, KMOD_LSHIFT, ""},
        {SDL_SCANCODE_X, KMOD_LGUI, ""},           /* <ne! two */
        {SDL_SCANCODE_BACKSPACE, KMOD_LCTRL, "ж"}, /* <ne! ж */
        {SDL_SCANCODE_LEFT, 0, ""},
        {SDL_SCANCODE_HOME, KMOD_LSHIFT, "é"}, /* éж */
        {SDL_SCANCODE_V, KMOD_LCTRL, ""},
    };
    App *app = visitor_open(true);
    char *answer = NULL;
    dialog_open(app, &(Dialog){.title = "Name",
                               .choices = {"Save"},
                               .entry = "one two three",
                               .answer = keep_entry,
                               .context = &answer});
    visitor_settle(app);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        visitor_send_key(steps[i].key, true, steps[i].modifiers);
        if (steps[i].typed[0]) {
            type(steps[i].typed);
        }
    }
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "0 é threeж");
    free(answer);
    app_destroy(app);
}

static void damaged_files_are_reported_and_the_game_starts(void **state) {
    (void)state;
    app_destroy(visitor_open(false));
    write_in(path_user_config("settings.ini"), "[settings]\nformat = 7\n");
    write_in(path_user_data("progress.ini"), "\x01\x02");
    write_in(save_path(), "not a save");
    write_in(path_user_data("replays/junk" REPLAY_SUFFIX), "not a replay");
    write_in(path_user_data("replays/empty" REPLAY_SUFFIX), "");
    write_in(path_user_data("replays/newer" REPLAY_SUFFIX), "SBREPLAY\2\2\2\2\2\2\2\2");
    App *app = visitor_reopen();
    char *save = save_path();
    assert_true(visitor_told(app, "settings.ini:2") && visitor_told(app, "progress.ini:1"));
    assert_true(visitor_told(app, save) && file_exists(save));
    assert_false(visitor_sees(app, "Continue"));
    visitor_click(app, "Replays");
    assert_true(visitor_sees(app, "replay 2"));
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "replays");
    free(save);
    app_destroy(app);
}

static void step_on(App *app, const char *stepper) {
    visitor_send_mouse(visitor_place(app, stepper), SDL_BUTTON_LEFT, false);
    visitor_press(app, SDL_SCANCODE_RIGHT);
}

static void an_unfinished_map_waits_quietly_to_be_mended(void **state) {
    (void)state;
    App *app = visitor_open(true);
    write_in(path_user_data("maps/draft.ini"), "[map]\n[star a]\nx = 0\ny = 0\n");
    visitor_click(app, "Skirmish");
    assert_false(visitor_told(app, "draft.ini"));
    visitor_click(app, "map 1");
    assert_false(visitor_sees(app, "Play"));
    visitor_click(app, "Mend");
    assert_screen(app, "editor");
    write_in(path_user_data("maps/draft.ini"),
             "[map]\nsymmetry = mirror\n[star a]\nx = 300\ny = 0\nowner = 1\n");
    visitor_click(app, "Leave");
    visitor_click(app, "Play");
    assert_int_equal(match_sim(top_match(app))->star_count, 2);
    app_destroy(app);
}

static void the_focus_stays_on_a_setting_that_moves_it(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_resize(app, 1280, 720);
    visitor_click(app, "Settings");
    step_on(app, "Interface scale");
    for (int i = 0; i < 3; i++) {
        visitor_press(app, SDL_SCANCODE_RIGHT);
    }
    assert_int_equal(app->settings.interface_scale, 140);
    assert_int_equal(app->settings.music_volume, settings_default().music_volume);

    SDL_Point row = visitor_place(app, "key 1");
    visitor_send_mouse((SDL_Point){row.x + 60, row.y}, SDL_BUTTON_LEFT, true);
    visitor_send_mouse((SDL_Point){row.x + 60, row.y}, SDL_BUTTON_LEFT, false);
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_Z);
    assert_int_equal(app->settings.bindings.keys[ACTION_DESELECT][0], SDL_SCANCODE_Z);
    app_destroy(app);
}

static void a_skirmish_and_every_saved_match_outlive_the_window(void **state) {
    (void)state;
    App *app = visitor_open(true);
    for (int32_t swarm = 3; swarm <= 10; swarm += 7) {
        visitor_click(app, "Skirmish");
        step_on(app, "Swarm");
        visitor_click(app, "Play");
        assert_int_equal(match_sim(top_match(app))->swarm, swarm);
        app_quit(app);
        app_destroy(app);
        app = visitor_reopen();
    }
    visitor_click(app, "Replays");
    visitor_click(app, "replay 1");
    visitor_click(app, "Continue");
    assert_int_equal(match_sim(top_match(app))->swarm, 3);

    visitor_press(app, SDL_SCANCODE_4);
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Restart");
    assert_int_equal(match_clock(match_flow_match(app_top(app))).speed, 1);
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Quit");
    FileList saves = save_list();
    assert_int_equal(saves.count, 2);
    file_list_free(&saves);
    app_destroy(app);
}

static void a_remembered_seat_names_no_command_or_file(void **state) {
    (void)state;
    App *app = visitor_open(true);
    write_in(
        path_user_config("skirmish.ini"),
        "[skirmish]\nformat = 1\nmap = trefoil.ini\nfaction_2 = bot:true\nfaction_3 = ./a.ini\n");
    visitor_click(app, "Skirmish");
    visitor_click(app, "Play");
    assert_string_equal(match_map(top_match(app))->name, "Trefoil");
    assert_string_equal(match_player(top_match(app), 2), "easy");
    assert_string_equal(match_player(top_match(app), 3), "easy");
    app_destroy(app);
}

static void a_skirmish_is_played_as_it_was_set(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_click(app, "Skirmish");
    step_on(app, "Blue");
    step_on(app, "Gold");
    step_on(app, "Swarm");
    step_on(app, "Speed");
    visitor_click(app, "Watch");
    assert_int_equal(match_human(top_match(app)), 0);
    assert_string_equal(match_player(top_match(app), 2), "normal");
    assert_int_equal(match_sim(top_match(app))->swarm, 3);
    assert_int_equal(match_clock(match_flow_match(app_top(app))).speed, 2);
    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Quit");
    visitor_press(app, SDL_SCANCODE_ESCAPE);

    visitor_click(app, "Replays");
    visitor_click(app, "Keep");
    ReplayLibrary library = replay_library_list();
    assert_true(library.count == 1 && library.entries[0].kept);
    visitor_click(app, "Delete");
    visitor_click(app, "Cancel");
    assert_true(file_exists(library.entries[0].path));
    visitor_click(app, "Delete");
    visitor_click(app, "Delete");
    assert_false(file_exists(library.entries[0].path));
    replay_library_free(&library);
    app_destroy(app);
}

static void shift_and_tab_goes_back_the_way_that_tab_came(void **state) {
    (void)state;
    App *app = visitor_open(true);
    char *first = text_copy(visitor_focus(app));
    visitor_press(app, SDL_SCANCODE_TAB);
    assert_string_not_equal(visitor_focus(app), first);
    visitor_send_key(SDL_SCANCODE_TAB, true, KMOD_LSHIFT);
    visitor_settle(app);
    assert_string_equal(visitor_focus(app), first);
    free(first);
    app_destroy(app);
}

static void arrows_reach_the_options_and_leave_the_map_as_it_was(void **state) {
    (void)state;
    App *app = visitor_open(true);
    write_in(path_user_config("skirmish.ini"), "[skirmish]\nformat = 1\nmap = duet.ini\n");
    visitor_resize(app, 1280, 720);
    visitor_click(app, "Skirmish");
    int steps = 0;
    for (; strcmp(visitor_focus(app), "map") == 0 && steps < 20; steps++) {
        visitor_press(app, SDL_SCANCODE_RIGHT);
    }
    assert_in_range(steps, 2, 19);
    visitor_click(app, "Play");
    assert_string_equal(match_map(top_match(app))->name, "Duet");
    app_pop(app);
    visitor_settle(app);

    visitor_press(app, SDL_SCANCODE_ESCAPE);
    visitor_click(app, "Skirmish");
    visitor_press(app, SDL_SCANCODE_DOWN);
    visitor_press(app, SDL_SCANCODE_RETURN);
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_string_not_equal(match_map(top_match(app))->name, "Duet");
    app_destroy(app);
}

static void compose(App *app, const char *text) {
    SDL_Event event = {.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    visitor_settle(app);
}

/* The width of the longest level line of light pixels in the lower half of a field. */
static int underline_width(const App *app, const char *field) {
    SDL_Point middle = visitor_place(app, field);
    const Canvas *canvas = app->canvas;
    int longest = 0;
    for (int y = middle.y; y < middle.y + 16; y++) {
        for (int x = 0, run = 0; x < canvas->width; x++) {
            uint32_t pixel = canvas->pixels[y * canvas->width + x];
            run = (pixel >> 8 & 0xFF) > 150 ? run + 1 : 0;
            longest = max_i32(longest, run);
        }
    }
    return longest;
}

static void text_being_composed_is_shown_and_keeps_the_keys(void **state) {
    (void)state;
    App *app = visitor_open(true);
    visitor_resize(app, 1280, 720);
    char *answer = NULL;
    dialog_open(app, &(Dialog){.title = "Name",
                               .choices = {"Save"},
                               .entry = "",
                               .answer = keep_entry,
                               .context = &answer});
    visitor_settle(app);
    type("a");
    while (app->beat < app->state->enter_to) {
        visitor_settle(app);
    }
    compose(app, "ほしのかたちをえがく");
    assert_true(underline_width(app, "Name") > 60);
    visitor_press(app, SDL_SCANCODE_BACKSPACE);
    visitor_press(app, SDL_SCANCODE_RETURN);
    assert_screen(app, "dialog");
    type("星");
    visitor_settle(app);
    assert_true(underline_width(app, "Name") < 60);
    compose(app, "글");
    visitor_click(app, "Save");
    assert_string_equal(answer, "0 a星글");
    free(answer);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_fits_and_takes_clicks_at_any_size),
        cmocka_unit_test(the_mouse_lands_on_the_same_point_at_any_density),
        cmocka_unit_test(settings_are_changed_by_keys_and_remembered),
        cmocka_unit_test(a_controller_can_come_and_go),
        cmocka_unit_test(losing_focus_lets_go_of_keys_and_buttons),
        cmocka_unit_test(frames_are_bounded_and_a_hidden_window_idles),
        cmocka_unit_test(a_field_edits_whole_letters),
        cmocka_unit_test(a_field_selects_and_moves_as_any_other),
        cmocka_unit_test(damaged_files_are_reported_and_the_game_starts),
        cmocka_unit_test(an_unfinished_map_waits_quietly_to_be_mended),
        cmocka_unit_test(the_focus_stays_on_a_setting_that_moves_it),
        cmocka_unit_test(a_skirmish_and_every_saved_match_outlive_the_window),
        cmocka_unit_test(a_remembered_seat_names_no_command_or_file),
        cmocka_unit_test(a_skirmish_is_played_as_it_was_set),
        cmocka_unit_test(shift_and_tab_goes_back_the_way_that_tab_came),
        cmocka_unit_test(arrows_reach_the_options_and_leave_the_map_as_it_was),
        cmocka_unit_test(text_being_composed_is_shown_and_keeps_the_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
