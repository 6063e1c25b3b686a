/* On every screen, from a phone's size up, no words are cut, and nothing covers words, controls or
 * stars. On a phone every target suits a thumb, is on the screen and overlaps no other. With
 * $PICTURES it leaves a picture of each there, 4K ones too, with the faults framed. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "campaign/lesson_mode.h"
#include "editor/editor.h"
#include "editor/screen/editor_state.h"
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/habits.h"
#include "menus/lobby_screen.h"
#include "menus/receive.h"
#include "menus/start_match.h"
#include "menus/together.h"
#include "platform/file.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "ui/dialog.h"

#define LONG_NAME "The Very Long Crossing of the Seven Winds at Dawn"
#define LONG_MESSAGE                                                                               \
    "/home/somebody/.local/share/starbeat/maps/the-very-long-crossing.ini:112: the star "          \
    "`outpost` is 140 "                                                                            \
    "units from a copy of `home`, and stars stand at least 180 apart: move either of them"

/* Every kind of terrain, and long words. */
static const char busy_map[] =
    "[map]\nformat=2\nname=" LONG_NAME "\nauthor=Wolfeschlegelsteinhausen Bergerdorff\n"
    "symmetry=rotate2\npoints=25000\nabout=A ferry of stars crosses the gulf, and the gates open "
    "for only a "
    "few beats in each turn. Whoever holds the crown when the nova has burnt out will be hard to "
    "shift, "
    "so do not wait for the second crossing.\n"
    "[star home]\nx=-1100\ny=0\nowner=1\ntroops=29600\n[star "
    "moon]\nx=-700\ny=0\norbit=240\norbit_x=-1100\norbit_y=0\n"
    "[star hub]\nx=0\ny=0\ncrown=yes\n"
    "[wall a]\nx1=-300\ny1=200\nx2=-300\ny2=400\n[wall "
    "b]\nx1=-300\ny1=-200\nx2=-300\ny2=-400\nopen=8\nshut=8\n"
    "[wormhole c]\nx1=-400\ny1=600\nx2=600\ny2=600\n[nova d]\nx=0\ny=400\nradius=100\nevery=16\n";

static int faults;

static bool is_text(const Footprint *print) {
    return print->kind == FOOTPRINT_TEXT || print->kind == FOOTPRINT_CUT_TEXT;
}

/* A list or a chart is mostly bare, and a message may lie on that. */
static bool is_button(const Footprint *print) {
    return print->kind == FOOTPRINT_CONTROL && print->box.h <= 60 && print->box.w <= 260;
}

static bool covers(const Footprint *later, const Footprint *earlier) {
    bool needed = is_text(earlier) || earlier->kind == FOOTPRINT_STAR ||
                  (is_button(earlier) && later->kind == FOOTPRINT_SHEET);
    return needed && later->kind != FOOTPRINT_STAR &&
           box_overlaps(box_inset(later->box, 1), earlier->box);
}

static Box in_sight(const Area *area) {
    Box a = area->box, b = area->sight;
    float left = float_max(a.x, b.x), top = float_max(a.y, b.y);
    return (Box){left, top, float_min(a.x + a.w, b.x + b.w) - left,
                 float_min(a.y + a.h, b.y + b.h) - top};
}

static const char *fault_of_target(const App *app, const Area *area) {
    float pixels = app->widgets->mouse_scale;
    Box seen = in_sight(area), screen = box_inset(canvas_box(app->canvas), -0.5f);
    if (float_min(area->box.w, area->box.h) * pixels < THUMB_TARGET - 0.01f) {
        return "is too small";
    }
    if (seen.w <= 0 || seen.h <= 0) {
        return NULL;
    }
    if (!box_contains(screen, (Vec){seen.x, seen.y}) ||
        !box_contains(screen, (Vec){seen.x + seen.w, seen.y + seen.h})) {
        return "leaves the screen";
    }
    for (const Area *other = app->widgets->areas; other < area; other++) {
        Box its = in_sight(other);
        if (other->id && its.w > 0 && its.h > 0 && box_overlaps(box_inset(seen, 0.1f), its)) {
            return "overlaps another";
        }
    }
    return NULL;
}

static void inspect_targets(App *app, const char *where) {
    const Widgets *widgets = app->widgets;
    for (const Area *area = widgets->areas; area < widgets->areas + widgets->area_count; area++) {
        const char *fault = area->id ? fault_of_target(app, area) : NULL;
        if (fault) {
            print_error("%s: the target \"%s\" %s\n", where, area->name, fault);
            canvas_frame(app->canvas, area->box, 0, 2, (Colour){1, 0, 1, 1});
            faults++;
        }
    }
}

static void inspect_view(App *app, const char *name) {
    const char *pictures = getenv("PICTURES");
    visitor_settle(app);
    if (pictures) {
        app->state->enter_from -= 100;
        app->state->enter_to -= 100;
        for (int i = 0; i < app->state->toasts.count; i++) {
            app->state->toasts.items[i].age = 1;
        }
        app_frame(app);
    }
    const Footprints *prints = app->canvas->footprints;
    assert_true(prints->count > 0);
    ShortText where = format_text("%s%dx%d-%s", app->thumb ? "phone-" : "", app->canvas->width,
                                  app->canvas->height, name);
    if (app->thumb) {
        inspect_targets(app, where.text);
    }
    for (const Footprint *print = prints->items; print < prints->items + prints->count; print++) {
        const char *fault = print->kind == FOOTPRINT_CUT_TEXT ? "is cut" : NULL;
        for (const Footprint *earlier = prints->items; earlier < print && !fault; earlier++) {
            fault = !covers(print, earlier)           ? NULL
                    : earlier->kind == FOOTPRINT_STAR ? "covers a star"
                                                      : "covers words or a button";
        }
        if (fault) {
            Box box = print->box;
            print_error("%s: %.0f by %.0f at %.0f, %.0f %s\n", where.text, box.w, box.h, box.x,
                        box.y, fault);
            canvas_frame(app->canvas, box_inset(box, -2), 0, 2, (Colour){1, 0, 0, 1});
            faults++;
        }
    }
    Error error;
    assert_true(
        !pictures ||
        canvas_write_png(app->canvas, format_text("%s/%s.png", pictures, where.text).text, &error));
    app->state->toasts.count = 0;
}

/* What scrolls is looked at from its top to its bottom. */
static void inspect(App *app, const char *name) {
    inspect_view(app, name);
    const Scroll *scroll = &app->widgets->scroll;
    for (int page = 2; visitor_sees(app, "Scroll") && scroll->offset < scroll->range; page++) {
        float before = scroll->offset;
        SDL_Point at = visitor_place(app, "Scroll");
        visitor_swipe(app, at, (SDL_Point){at.x, at.y - (int)(scroll->view.h * 0.8f)});
        assert_true(scroll->offset > before);
        inspect_view(app, format_text("%s-%d", name, page).text);
    }
}

static void inspect_with_toast(App *app, const char *name) {
    app_toast(app, "Saved. Continue will return to this moment");
    inspect(app, name);
}

static void visit(App *app, const char *button) {
    visitor_click(app, button);
    inspect_with_toast(app, format_text("%s-%s", visitor_screen(app), button).text);
}

static void go_home(App *app) {
    while (app_below(app, app_top(app))) {
        app_pop(app);
    }
    visitor_settle(app);
}

static void at_every_size(void (*walk)(App *app)) {
    /* Two of the phones have lost the room that a browser's bars and a notch take. */
    static const struct {
        int width, height;
        bool phone;
    } sizes[] = {{390, 844, true},  {844, 390, true},  {390, 650, true},   {750, 340, true},
                 {390, 650, false}, {480, 288, false}, {1280, 720, false}, {3840, 2160, false}};
    faults = 0;
    /* In points, 4K is 720p over again. */
    for (int i = 0; i < COUNT_OF(sizes) - !getenv("PICTURES"); i++) {
        App *app = visitor_open(true);
        SDL_SetWindowMinimumSize(app->state->window.handle, 1, 1);
        (sizes[i].phone ? visitor_hold_phone : visitor_resize)(app, sizes[i].width,
                                                               sizes[i].height);
        walk(app);
        app_destroy(app);
    }
    assert_int_equal(faults, 0);
}

static void walk_menus(App *app) {
    static const char *const walks[][3] = {{"Campaign"},
                                           {"Skirmish", "Options"},
                                           {"Lessons"},
                                           {"Replays"},
                                           {"Settings", "Set key"},
                                           {"Credits"},
                                           {"Play together", "Join"},
                                           {"Editor", "Open"}};
    inspect_with_toast(app, "title");
    for (int i = 0; i < COUNT_OF(walks); i++) {
        for (int step = 0; walks[i][step]; step++) {
            visit(app, walks[i][step]);
        }
        go_home(app);
    }
    if (app->thumb) {
        visitor_click(app, "Campaign");
        visitor_click(app, "Whole sky");
        visitor_await_rest(app);
        inspect(app, "whole-sky");
        go_home(app);
    }
    dialog_open(app,
                &(Dialog){.title = "Replace " LONG_NAME "?",
                          .text = LONG_MESSAGE LONG_MESSAGE LONG_MESSAGE LONG_MESSAGE,
                          .choices = {"Save and quit", "Quit unsaved", "Try again", "Cancel"}});
    inspect(app, "dialog");
    go_home(app);

    Error error;
    const char *path = scratch_path("busy.ini");
    assert_true(file_write(path, busy_map, strlen(busy_map), &error));
    receive_listen(app);
    app->receive(app, path, true);
    assert_string_equal(visitor_screen(app), "arrival");
    inspect(app, "arrival");
    static const char *const tabs[] = {"Edit",        "Star", "Analysis", "Share",
                                       "Make a pack", "Back", "Help"};
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        visitor_click(app, tabs[i]);
        inspect(app, format_text("editor-%s", tabs[i]).text);
    }
    visitor_click(app, "Help");
    const EditorState *editor = (const EditorState *)app_top(app);
    const Draft *draft = editor->document.draft;
    for (int id = 0; app->thumb && id < draft->placed_count; id += 2) {
        Vec at = camera_project(&editor->view.camera, draft->placed[id].ends[0]);
        SDL_Point place = app_window_point(app, at.x, at.y);
        visitor_swipe(app, place, place);
        inspect(app, format_text("editor-thing-%d", id).text);
    }
}

static void walk_analysis(App *app) {
    Error error;
    Document document = {0};
    assert_true(document_open(&document, SOURCE_DIR "/maps/duet.ini", &error));
    app_push(app, editor_screen_create(app, document));
    visitor_settle(app);
    visitor_click(app, "Analyze");
    inspect(app, "analysing");
    while (!visitor_sees(app, "Play more")) {
        SDL_Delay(50);
        visitor_settle(app);
    }
    inspect(app, "analysed");
}

static void keep_view(void *context, MatchView *view) {
    *(MatchView **)context = view;
}

static SDL_Point star_place(const MatchView *view, int32_t star) {
    Vec at = camera_project(&view->display.camera_control.camera,
                            match_sim(view->display.match)->stars[star].at);
    return app_window_point(view->display.app, at.x, at.y);
}

/* Paused at its start, with the briefing; and later with the forecast for the last star. */
static void walk_match(App *app, const Map *map, const char *name) {
    static MatchView *view; /* the match outlives this call */
    Match *match = match_flow_new_match(
        app, (MatchSetup){.map = map, .seed = 1, .players = {NULL, "human", "hard", "hard"}});
    match_pause(match, true);
    app->device = app->state->window.width < 1000 ? DEVICE_TOUCH : DEVICE_MOUSE;
    app_push(app,
             match_flow_create(app, match,
                               &(GameMode){.practice = true, .context = &view, .draw = keep_view}));
    inspect(app, name);
    view->opened -= 100;
    player_input_select_all(&view->people.players[0]);
    int32_t target = map->star_count - 1;
    while (match_sim(match)->stars[target].owner == 1) {
        target--;
    }
    SDL_Point at = star_place(view, target);
    if (app->device == DEVICE_TOUCH) {
        visitor_send_finger(app, at, 1, SDL_FINGERDOWN);
    } else {
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    }
    /* A short upright phone has no clear place left for a toast, or for the bar's extra rows. */
    bool crowded = app_is_narrow(app) && app->height < 700;
    (crowded ? inspect : inspect_with_toast)(app, format_text("%s-aim", name).text);
    visitor_send_touch_cancel(app, at, 1);
    if (app->thumb && !crowded && strcmp(name, "trefoil") == 0) {
        visitor_settle(app);
        for (int job = 0; job < 3; job++) {
            player_input_select_all(&view->people.players[0]);
            visitor_settle(app);
            view->people.players[0].latched.enough = true;
            visitor_swipe(app, star_place(view, target - job), star_place(view, target - job));
        }
        assert_true(visitor_sees(app, "Cancel plan 2"));
        player_input_select_all(&view->people.players[0]);
        visitor_settle(app);
        visitor_tap(app, "Half");
        visitor_tap(app, "More");
        inspect(app, "order-bar");
    }
}

/* An idle player's loss, with all that a level's results can hold. */
static void walk_review(App *app) {
    start_level(app, "daily/day-2027-03-14", DIFFICULTY_BRISK);
    Screen *flow = app_top(app);
    while (match_tick(match_flow_match(flow))) {
    }
    visitor_settle(app);
    skip_to_results(app);
    while (!visitor_sees(app, "Retry from here")) {
        visitor_settle(app);
    }
    inspect(app, "review");
    visitor_click(app, "Watch");
    while (!visitor_sees(app, "Retry from here")) {
        visitor_settle(app);
    }
    visitor_press(app, app->settings.bindings.keys[ACTION_PAUSE][0]);
    inspect(app, "turning-point");
    go_home(app);
    visit(app, "Map of the day");
    go_home(app);
}

static void walk_matches(App *app) {
    static const char *const names[] = {"ferry", "trefoil", "galaxy", "coronet"};
    Error error;
    for (int i = 0; i < COUNT_OF(names); i++) {
        Map *map = map_load(names[i], &error);
        walk_match(app, map, names[i]);
        map_destroy(map);
        go_home(app);
    }
    Map *map = map_parse(busy_map, strlen(busy_map), "busy", &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    walk_match(app, map, "busy");
    map_destroy(map);
    Screen *flow = app_top(app);
    app_toast(app, LONG_MESSAGE);
    inspect(app, "message");
    visitor_click(app, "Help");
    for (Device device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        app->device = device;
        inspect(app, format_text("help-%d", device).text);
        visitor_click(app, "More controls");
        app->device = device;
        inspect(app, format_text("more-help-%d", device).text);
        visitor_click(app, "The basics");
    }
    app_pop(app);
    visitor_settle(app);
    visit(app, "Menu");
    app_pop(app);
    match_order(match_flow_match(flow), &(Order){.kind = ORDER_RESIGN, .faction = 1});
    match_tick(match_flow_match(flow));
    inspect(app, "finale");
    match_flow_show_results(
        flow, app,
        (Results){.praise = {"Silver medal, within par  ·  A new constellation is open"},
                  .has_next_level = true});
    inspect(app, "results");
    go_home(app);
    walk_review(app);
    start_tutorial(app);
    inspect_with_toast(app, "tutorial");
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        app_push(app, lesson_flow_create(app, lesson, false));
        inspect_with_toast(app, lesson_title(lesson));
    }
    go_home(app);
    start_replay(app, SOURCE_DIR "/tests/golden/2/terrain.sbreplay");
    visitor_press(app, app->settings.bindings.keys[ACTION_FIT][0]);
    inspect(app, "replay");
    go_home(app);
    visit(app, "Replays");
}

static void walk_room(App *app) {
    Error error;
    Map *map = map_load("ferry", &error);
    Online *online = online_host(together_session_setup(), map, NULL,
                                 (ServerSetup){.address = "127.0.0.1"}, &error);
    map_destroy(map);
    assert_non_null(online);
    session_sit(online->session, 1);
    app_push(app, lobby_screen_create(online, (RoomStart){0}));
    for (int i = 0; i < 1000 && !visitor_sees(app, "Start"); i++) {
        SDL_Delay(10);
        visitor_settle(app);
    }
    inspect_with_toast(app, "lobby");
    visit(app, "Change map");
    app_pop(app);
    visitor_settle(app);
    visitor_click(app, "Start");
    for (int i = 0; i < 1000 && !visitor_sees(app, "Pause"); i++) {
        SDL_Delay(10);
        visitor_settle(app);
    }
    visitor_click(app, "Pause");
    inspect(app, "room");
}

static void menus_fit(void **state) {
    (void)state;
    at_every_size(walk_menus);
}

static void matches_fit(void **state) {
    (void)state;
    at_every_size(walk_matches);
}

static void an_analysis_fits_a_phone(void **state) {
    (void)state;
    App *app = visitor_open(true);
    faults = 0;
    visitor_hold_phone(app, 390, 844);
    walk_analysis(app);
    visitor_hold_phone(app, 844, 390);
    inspect(app, "analysed");
    app_destroy(app);
    assert_int_equal(faults, 0);
}

static void rooms_fit(void **state) {
    (void)state;
    at_every_size(walk_room);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(menus_fit), cmocka_unit_test(matches_fit),
                                       cmocka_unit_test(an_analysis_fits_a_phone),
                                       cmocka_unit_test(rooms_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
