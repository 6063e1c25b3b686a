#include "flow/pause_screen.h"

#include "base/memory.h"
#include "flow/settings_screen.h"
#include "map/map.h"
#include "ui/dialog.h"
#include "ui/format.h"
#include "ui/page.h"

/* A match shorter than this is restarted or left without a question. */
enum { WORTH_ASKING_TICKS = 30 * TICKS_PER_SECOND };

typedef struct PauseScreen {
    Screen screen;
    PauseMenu menu;
} PauseScreen;

static void pause_input(Screen *screen, App *app, const Input *input) {
    if (input_action(input) == ACTION_MENU || input_button(input) == SDL_CONTROLLER_BUTTON_START) {
        audio_cue(app->audio, CUE_BACK, 0);
        app_pop(app);
    } else {
        page_input(screen, app, input);
    }
}

static void answer_restart(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const PauseMenu *menu = context;
    if (choice == 0) {
        menu->choose(menu->context, app, REQUEST_RESTART);
    }
}

static void answer_quit(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const PauseMenu *menu = context;
    if (choice == 0 || choice == 1) {
        menu->choose(menu->context, app, choice == 0 ? REQUEST_SAVE_AND_QUIT : REQUEST_LEAVE);
    }
}

static bool worth_asking(const PauseMenu *menu) {
    return menu->saves && match_sim(menu->match)->tick >= WORTH_ASKING_TICKS;
}

static void restart(PauseMenu *menu, App *app) {
    if (!worth_asking(menu)) {
        menu->choose(menu->context, app, REQUEST_RESTART);
        return;
    }
    dialog_open(app, &(Dialog){.title = "Start this match again?",
                               .text = "What you have played so far stays among the replays.",
                               .choices = {"Restart", "Cancel"},
                               .answer = answer_restart,
                               .context = menu});
}

static void save_and_quit(PauseScreen *pause, App *app) {
    PauseMenu *menu = &pause->menu;
    menu->choose(menu->context, app, REQUEST_SAVE_AND_QUIT);
    if (app_top(app) == &pause->screen) {
        dialog_open(app, &(Dialog){.title = "The match could not be saved",
                                   .choices = {"Try again", "Quit unsaved", "Cancel"},
                                   .answer = answer_quit,
                                   .context = menu});
    }
}

static void leave(PauseMenu *menu, App *app) {
    if (!worth_asking(menu)) {
        menu->choose(menu->context, app, REQUEST_LEAVE);
        return;
    }
    dialog_open(app, &(Dialog){.title = "Leave this match?",
                               .text = "What you have played so far stays among the replays.",
                               .choices = {"Save and quit", "Quit unsaved", "Cancel"},
                               .answer = answer_quit,
                               .context = menu});
}

static void pause_draw(Screen *screen, App *app) {
    PauseScreen *pause = (PauseScreen *)screen;
    PauseMenu *menu = &pause->menu;
    page_dim(app, app_top(app) == screen ? 0.6f : 0.88f);
    if (app_top(app) != screen) {
        return;
    }
    float height = menu->saves ? 382 : 330;
    Box panel = page_sheet(app, 340, height - (app_is_low(app) ? 32 : 0));
    widget_panel(app->widgets, panel);
    Box room = widget_scroll_begin(
        app->widgets, app_is_low(app) ? page_inside(app, panel, 28) : box_inset(panel, 28),
        height - 56);
    page_text(app->canvas, cut_top(&room, 30, 0), 26, COLOUR_TEXT, ALIGN_CENTRE, "Paused");
    page_text(app->canvas, cut_top(&room, 26, 18), 15, COLOUR_TEXT_DIM, ALIGN_CENTRE,
              format_text("%s  ·  %s", format_cut(match_map(menu->match)->name, 300).text,
                          format_duration(match_sim(menu->match)->tick).text)
                  .text);
    if (widget_button(app->widgets, cut_top(&room, 44, 8), "Resume", BUTTON_PRIMARY)) {
        app_pop(app);
    }
    if (widget_button(app->widgets, cut_top(&room, 44, 8), "Restart", BUTTON_PLAIN)) {
        restart(menu, app);
    }
    if (widget_button(app->widgets, cut_top(&room, 44, 8), "Settings", BUTTON_PLAIN)) {
        app_push(app, settings_screen_create());
    }
    if (menu->saves) {
        Box row = cut_top(&room, 44, 8);
        if (widget_button(app->widgets, cut_left(&row, 100, 8), "Save", BUTTON_PLAIN)) {
            menu->choose(menu->context, app, REQUEST_SAVE);
        }
        if (widget_button(app->widgets, row, "Save and quit", BUTTON_PLAIN)) {
            save_and_quit(pause, app);
        }
    }
    Box row = cut_top(&room, 44, 8);
    if (menu->saves &&
        widget_button(app->widgets, cut_left(&row, 100, 8), "Resign", BUTTON_PLAIN)) {
        menu->choose(menu->context, app, REQUEST_RESIGN);
    }
    if (widget_button(app->widgets, row, "Quit", BUTTON_PLAIN)) {
        leave(menu, app);
    }
    widget_scroll_end(app->widgets);
}

static const ScreenType pause_type = {.name = "pause",
                                      .overlay = true,
                                      .menu = true,
                                      .input = pause_input,
                                      .draw = pause_draw,
                                      .destroy = page_destroy};

Screen *pause_screen_create(const PauseMenu *menu) {
    PauseScreen *pause = memory_new(1, sizeof *pause);
    *pause = (PauseScreen){{&pause_type}, *menu};
    return &pause->screen;
}
