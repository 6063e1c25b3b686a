/* Random clicks, keys, touches and controller buttons on every screen. Nothing may crash, hang or
 * leave a file that cannot be read. For a longer run: menus.random_input FIRST_SEED SEEDS. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/editor.h"
#include "flow/match_flow.h"
#include "flow/results_screen.h"
#include "flow/settings_screen.h"
#include "map/map.h"
#include "match/bout.h"
#include "menus/campaign_screen.h"
#include "menus/replay_list_screen.h"
#include "menus/skirmish_screen.h"
#include "menus/start_match.h"
#include "menus/title_screen.h"
#include "menus/visitor.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "share/progress.h"
#include "support/check.h"
#include "ui/app_state.h"
#include "ui/dialog.h"
#include "view/help_screen.h"

enum { DEEDS = 120, LONGEST_ABSENCE = 12 };

static uint64_t first_seed = 1, seeds = 1;

static SDL_Point some_place(const App *app, Random *random) {
    const Widgets *widgets = app->widgets;
    if (widgets->area_count > 0 && random_below(random, 2)) {
        Box box = widgets->areas[random_below(random, widgets->area_count)].box;
        return app_window_point(app, box.x + box.w * (float)random_below(random, 100) / 100,
                                box_centre(box).y);
    }
    int x = random_between(random, -20, app->state->window.width + 20);
    return (SDL_Point){x, random_between(random, -20, app->state->window.height + 20)};
}

static void send_key(Random *random) {
    static const SDL_Scancode common[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_UP,  SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_TAB, SDL_SCANCODE_E,    SDL_SCANCODE_LSHIFT};
    static const int modifiers[] = {0, 0, 0, KMOD_LCTRL, KMOD_LSHIFT};
    SDL_Scancode key = random_below(random, 3)
                           ? (SDL_Scancode)random_below(random, SDL_SCANCODE_KP_0)
                           : common[random_below(random, COUNT_OF(common))];
    int held = modifiers[random_below(random, COUNT_OF(modifiers))];
    visitor_send_key(key, true, held);
    if (random_below(random, 8)) {
        visitor_send_key(key, false, held);
    }
}

static void send_oddity(App *app, Random *random) {
    static const char *const texts[] = {"a", "Ж", "%n%s", "星", " ", "[x]", "; ="};
    SDL_Event event = {0};
    switch (random_below(random, 12)) {
    case 0:
        visitor_send_window(SDL_WINDOWEVENT_FOCUS_LOST);
        return;
    case 1: {
        int width = random_between(random, 480, 640);
        SDL_SetWindowSize(app->state->window.handle, width, random_between(random, 288, 400));
        return;
    }
    case 2:
    case 3:
    case 4:
        event.type = SDL_TEXTINPUT;
        SDL_strlcpy(event.text.text, texts[random_below(random, COUNT_OF(texts))],
                    sizeof event.text.text);
        break;
    case 5:
    case 6:
    case 7:
        event.type = SDL_MOUSEWHEEL;
        event.wheel.preciseY = (float)random_between(random, -30, 30) / 4;
        break;
    default:
        event.type = random_below(random, 3) ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
        event.cbutton.button = (Uint8)random_below(random, SDL_CONTROLLER_BUTTON_MAX);
    }
    SDL_PushEvent(&event);
}

static void send_deed(App *app, Random *random) {
    SDL_Point at = some_place(app, random);
    SDL_Point to = random_below(random, 3) ? at : some_place(app, random);
    int button = random_below(random, 2) ? SDL_BUTTON_LEFT : random_between(random, 1, 3);
    int kind = random_below(random, 10);
    bool finished = random_below(random, 8) > 0;
    if (kind < 4) {
        visitor_send_mouse(at, button, true);
        visitor_send_mouse(to, button, !finished);
    } else if (kind < 5) {
        visitor_send_finger(app, at, button, SDL_FINGERDOWN);
        visitor_send_finger(app, to, button, SDL_FINGERMOTION);
        visitor_send_finger(app, to, button, finished ? SDL_FINGERUP : SDL_FINGERMOTION);
    } else if (kind < 8) {
        send_key(random);
    } else {
        send_oddity(app, random);
    }
}

/* A short recorded match that has been won. */
static Match *finished_match(void) {
    Error error;
    Map *map = map_load("trefoil", &error);
    Match *match = match_create(
        &(MatchSetup){.map = map, .players = {[1] = "human"}, .live = true, .threads = 1}, &error);
    map_destroy(map);
    assert_non_null(match);
    for (int tick = 0; tick < 2000; tick++) {
        match_tick(match);
    }
    for (int32_t faction = 2; faction <= MAX_FACTIONS; faction++) {
        match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = faction});
    }
    match_tick(match);
    recorder_destroy(replay_library_record(match, false, &error));
    return match;
}

static Review *reviewed;
static int moment;

static void ignore_results(void *context, App *app, MatchRequest choice) {
    (void)context;
    (void)choice;
    app_pop(app);
}

static void open_screen(App *app, const char *name, Match *finished) {

    Error error;
    if (strcmp(name, "title") == 0) {
        app_push(app, title_screen_create(app));
    } else if (strcmp(name, "campaign") == 0) {
        app_push(app, campaign_screen_create(app, NULL));
    } else if (strcmp(name, "skirmish") == 0) {

        app_push(app, skirmish_screen_create(app));
    } else if (strcmp(name, "settings") == 0) {
        app_push(app, settings_screen_create());
    } else if (strcmp(name, "replays") == 0) {
        app_push(app, replay_list_screen_create(app));
    } else if (strcmp(name, "dialog") == 0) {
        dialog_open(app, &(Dialog){.title = "Name", .choices = {"Yes", "No"}, .entry = "a name"});
    } else if (strcmp(name, "results") == 0) {
        MatchSetup setup = match_setup(finished);
        review_destroy(reviewed);
        reviewed = review_create(&setup, match_log(finished), 1);
        review_work(reviewed, INFINITY);
        app_push(app,
                 results_screen_create(&(Results){finished, reviewed, .has_replay = true,
                                                  .choose = ignore_results, .moment = &moment}));
    } else if (strcmp(name, "replay") == 0) {
        app_push(app, match_flow_watch_file(app, bout_record(finished, "finished"), 1));
    } else if (strcmp(name, "editor") == 0) {
        app_push(app, editor_screen_new(app));
    } else if (strcmp(name, "open") == 0) {
        app_push(app, editor_screen_new(app));
        visitor_settle(app);
        visitor_click(app, "Open");
    } else if (strcmp(name, "rebind") == 0) {
        app_push(app, settings_screen_create());
        visitor_settle(app);
        visitor_click(app, "Set key");
    } else if (strcmp(name, "help") == 0) {
        app_push(app, help_screen_create(false, STAR_COST));
    } else if (strcmp(name, "tutorial") == 0) {
        start_tutorial(app);
    } else {
        start_level(app, "first-light", DIFFICULTY_BRISK);
    }
    if (strcmp(name, "pause") == 0) {
        visitor_settle(app);
        visitor_press(app, SDL_SCANCODE_ESCAPE);
    }
}

static void assert_files_sound(void) {
    Error error;
    Settings settings;
    Progress progress;
    assert_true(settings_load(&settings, &error) && progress_read(SHIPPED_PACK, &progress, &error));
    char *path = save_path();
    if (file_exists(path)) {
        Match *match = save_load(path, 1, &error);
        assert_non_null(match);
        match_destroy(match);
    }
    free(path);
    ReplayLibrary library = replay_library_list();
    for (int i = 0; i < library.count; i++) {
        assert_null(library.entries[i].problem);
    }
    replay_library_free(&library);
}

/* The deeds may lead anywhere, but are brought back if they stay away for long. */
static void batter(const char *name, uint64_t seed) {
    Random random = {seed};
    App *app = visitor_open(false);

    Match *finished = finished_match();
    const ScreenType *target = NULL;
    int absence = 0;
    for (int deed = 0; deed < DEEDS; deed++) {
        if (!app_top(app) || absence > LONGEST_ABSENCE) {
            app_pop_to(app, NULL);
            open_screen(app, name, finished);
            assert_string_equal(visitor_screen(app), strcmp(name, "tutorial") ? name : "match");
            target = app_top(app)->type;
        }
        send_deed(app, &random);
        while (app_frame(app) && SDL_HasEvents(SDL_QUIT, SDL_POLLSENTINEL - 1)) {
        }
        if (app_top(app) && visitor_sees(app, "Host")) {
            app_pop(app); /* chance must not choose where to listen or connect */
        }
        absence = app_top(app) && app_top(app)->type == target ? 0 : absence + 1;
    }
    app_quit(app);
    app_destroy(app);
    match_destroy(finished);
    assert_files_sound();
}

static void survives_random_input(void **state) {
    for (uint64_t seed = first_seed; seed < first_seed + seeds; seed++) {
        batter(*state, seed);
    }
}

#define SCREEN(name)                                                                               \
    { name, survives_random_input, NULL, NULL, name }

int main(int argc, char **argv) {
    if (argc == 3) {
        first_seed = strtoull(argv[1], NULL, 10);
        seeds = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        SCREEN("title"),   SCREEN("campaign"), SCREEN("skirmish"), SCREEN("settings"),
        SCREEN("replays"), SCREEN("dialog"),   SCREEN("match"),    SCREEN("tutorial"),
        SCREEN("pause"),   SCREEN("results"),  SCREEN("replay"),   SCREEN("editor"),
        SCREEN("open"),    SCREEN("rebind"),   SCREEN("help"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
