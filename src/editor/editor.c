#include "editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/board.h"
#include "editor/commands.h"
#include "editor/filing.h"
#include "editor/gestures.h"
#include "editor/help_sheet.h"
#include "editor/panel.h"
#include "editor/readout.h"

static const float BAR_HEIGHT = 48, PANEL_WIDTH = 272, MARGIN = 8;

/* Seconds between looks at the file, and between copies of unsaved work. */
static const double CHORE_PERIOD = 0.5;

static Box board_box(const App *app) {
    return (Box){0, BAR_HEIGHT + MARGIN, app->width - PANEL_WIDTH - MARGIN,
                 app->height - BAR_HEIGHT - MARGIN};
}

static ButtonStyle style_of(const Studio *studio, StudioCommand command) {
    const Draft *draft = studio->document.draft;
    if ((command == DO_UNDO && draft->step == 0 && !draft->touched) ||
        (command == DO_REDO && draft->step + 1 == draft->step_count)) {
        return BUTTON_DISABLED;
    }
    if ((command == DO_GRID && studio->snap.grid) || (command == DO_ANGLE && studio->snap.angle) ||
        (command == DO_REACH && studio->show_reach && !board_shows_heat(studio)) ||
        (command == DO_TIMES && studio->show_times) || (command == DO_HELP && studio->show_help)) {
        return BUTTON_SELECTED;
    }
    return command == DO_PLAY      ? BUTTON_PRIMARY
           : command == DO_ANALYZE ? BUTTON_PLAIN
                                   : BUTTON_QUIET;
}

/* By command. */
static const struct {
    const char *label, *tip;
} tools[] = {
    {"Leave", "Close the editor (Escape)"},
    {"New", "An empty or a random map (Ctrl+N)"},
    {"Open", "One of your maps, or a copy of a shipped one (Ctrl+O)"},
    {"Save", "Ctrl+S"},
    {"Save as", "Ctrl+Shift+S"},
    {"Undo", "Ctrl+Z"},
    {"Redo", "Ctrl+Y"},
    {"Grid", "Snap stars to a grid of 50 units (G)"},
    {"Angle", "Snap stars to spokes 15° apart (A)"},
    {"Reach", "Shade the sky by who gets there first (R)"},
    {"Times", "Show the beats of flight from a star (T)"},
    {"Help", "List the controls (F1)"},
    {"Analyze", "Let the AI judge fairness and deadlock (F6)"},
    {"Play", "Try it, as the owner of the selected star (F5)"},
};

static void draw_bar(Studio *studio, App *app) {
    Box bar = {MARGIN, MARGIN, app->width - 2 * MARGIN, BAR_HEIGHT - MARGIN};
    float step = float_min(76, (bar.w - 30) / COUNT_OF(tools));
    float space = (bar.w - 8 - step * COUNT_OF(tools)) / 3, x = bar.x + 5;
    widget_panel(app->widgets, bar);
    for (StudioCommand command = 0; command <= DO_PLAY; command++) {
        bool stop = command == DO_ANALYZE && studio->trial && studio->trial->running;
        x += command == DO_UNDO || command == DO_GRID || command == DO_HELP ? space : 0;
        Box box = {x, bar.y + (step < 64 ? 7 : 5), step - 2, step < 64 ? 26 : 30};
        if (widget_button(app->widgets, box, stop ? "Stop" : tools[command].label,
                          style_of(studio, command))) {
            studio_do(studio, app, command);
        }
        widget_tip(app->widgets, box, tools[command].tip);
        x += step;
    }
}

static void draw_title(const Studio *studio, App *app, Box box) {
    const Document *document = &studio->document;
    const char *name = document->draft->design.name, *path = document->path;
    const char *file = !path ? "no file yet" : strchr(path, '/') ? strrchr(path, '/') + 1 : path;
    int stars = document->draft->layout.count;
    char *text = text_format("%d star%s · %s%s", stars, stars == 1 ? "" : "s", file,
                             document_unsaved(document) ? " · unsaved" : "");
    canvas_text(app->canvas, (Vec){box.x + 10, box.y + 12},
                (TextStyle){.size = 20, .colour = COLOUR_TEXT, .max_width = box.w - 20},
                *name ? name : "Untitled");
    canvas_text(app->canvas, (Vec){box.x + 10, box.y + 36},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .max_width = box.w - 20}, text);
    free(text);
}

static void editor_draw(Screen *screen, App *app) {
    Studio *studio = (Studio *)screen;
    const Draft *draft = studio->document.draft;
    Box board = board_box(app);
    Box old = studio->camera.view;
    studio->camera.zoom *= float_min(board.w, board.h) / float_min(old.w, old.h);
    studio->camera.view = board;
    board_draw(studio, app);
    draw_title(studio, app, box_inset(board, MARGIN));
    readout_status(app, box_inset(board, MARGIN), &draft->layout, &draft->problems);
    if (studio->show_help) {
        help_sheet_draw(app, board);
    }
    panel_draw(studio, app, (Box){board.w, board.y, PANEL_WIDTH, board.h - MARGIN});
    draw_bar(studio, app);
}

static void editor_update(Screen *screen, App *app) {
    Studio *studio = (Studio *)screen;
    if (!studio->greeted) {
        studio->greeted = true;
        filing_offer_recovery(studio, app);
        return;
    }
    if (studio->trial && trial_poll(studio->trial)) {
        studio->show_heat = true;
        app_trace(app, "analysis %s", studio->trial->verdict);
        if (studio->tab != TAB_ANALYSIS) {
            app_toast(app, "The analysis is ready.");
        }
    }
    bool busy = studio->handling != HANDLING_NONE || widgets_typing(app->widgets);
    if (!busy) {
        draft_commit(studio->document.draft);
    }
    if (app->now >= studio->next_chores) {
        studio->next_chores = app->now + CHORE_PERIOD;
        filing_protect(studio, app);
        if (!busy) {
            filing_watch(studio, app);
        }
    }
}

static void editor_input(Screen *screen, App *app, const Input *input) {
    gestures_input((Studio *)screen, app, input);
}

static bool editor_may_quit(Screen *screen, App *app) {
    Studio *studio = (Studio *)screen;
    draft_commit(studio->document.draft);
    if (studio->may_quit || !document_unsaved(&studio->document)) {
        return true;
    }
    app_pop_to(app, screen);
    filing_set_out(studio, app, EXIT_QUIT);
    return false;
}

static void editor_destroy(Screen *screen, App *app) {
    (void)app;
    Studio *studio = (Studio *)screen;
    trial_destroy(studio->trial);
    document_close(&studio->document);
    lifeboat_release(&studio->found);
    sky_destroy(studio->sky);
    free(studio->save_path);
    free(studio);
}

Screen *editor_screen_create(App *app, Document document) {
    static const ScreenType type = {.name = "editor",
                                    .input = editor_input,
                                    .update = editor_update,
                                    .draw = editor_draw,
                                    .may_quit = editor_may_quit,
                                    .destroy = editor_destroy};
    Studio *studio = memory_new(1, sizeof *studio);
    studio->screen.type = &type;
    studio->document = document;
    studio->sky = sky_create();
    studio->show_reach = studio->show_times = true;
    studio->camera.view = board_box(app);
    board_fit(studio);
    return &studio->screen;
}

Screen *editor_screen_new(App *app) {
    Document document = {0};
    document_start_blank(&document, NULL);
    return editor_screen_create(app, document);
}
