#include "editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/commands.h"
#include "editor/file_dialogs.h"
#include "editor/gestures.h"
#include "editor/help_sheet.h"
#include "editor/map_view.h"
#include "editor/panel.h"
#include "editor/status_text.h"
#include "editor/timeline.h"
#include "ui/page.h"

static const float BAR_HEIGHT = 48, PANEL_WIDTH = 272, PANEL_HEIGHT = 416, MARGIN = 8;

/* Seconds between looks at the file, and between copies of unsaved work. */
static const double CHORE_PERIOD = 0.5;

static float bar_rows(const App *app) {
    return app_is_upright(app) ? 2 : 1;
}

static Box board_box(const App *app) {
    Box room = canvas_box(app->canvas);
    cut_top(&room, BAR_HEIGHT * bar_rows(app), MARGIN);
    page_aside(app, &room, PANEL_WIDTH, PANEL_HEIGHT, MARGIN);
    return room;
}

static Box panel_box(const App *app) {
    Box board = board_box(app);
    return app_is_upright(app)
               ? (Box){MARGIN, board.y + board.h, board.w - 2 * MARGIN, PANEL_HEIGHT}
               : (Box){board.w, board.y, PANEL_WIDTH, board.h - MARGIN};
}

static ButtonStyle style_of(const EditorState *editor, EditorCommand command) {
    const Draft *draft = editor->document.draft;
    if ((command == DO_UNDO && draft->step == 0 && !draft->touched) ||
        (command == DO_REDO && draft->step + 1 == draft->step_count)) {
        return BUTTON_DISABLED;
    }
    if ((command == DO_GRID && editor->snap.grid) || (command == DO_ANGLE && editor->snap.angle) ||
        (command == DO_REACH && editor->show_reach && !map_view_shows_heat(editor)) ||
        (command == DO_TIMES && editor->show_times) || (command == DO_HELP && editor->show_help)) {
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

static void draw_bar(EditorState *editor, App *app) {
    Box bar = {MARGIN, MARGIN, app->width - 2 * MARGIN, BAR_HEIGHT * bar_rows(app) - MARGIN};
    float across = ceilf(COUNT_OF(tools) / bar_rows(app));
    float step = float_min(76, (bar.w - 30) / across);
    float space = (bar.w - 8 - step * across) / 3, x = bar.x + 5;
    widget_panel(app->widgets, bar);
    for (EditorCommand command = 0; command <= DO_PLAY; command++) {
        if ((float)command == across) {
            x = bar.x + 5;
            bar.y += BAR_HEIGHT;
        }
        bool stop = command == DO_ANALYZE && editor->job && editor->job->running;
        x += command == DO_UNDO || command == DO_GRID || command == DO_HELP ? space : 0;
        Box box = {x, bar.y + (step < 64 ? 7 : 5), step - 2, step < 64 ? 26 : 30};
        if (widget_button(app->widgets, box, stop ? "Stop" : tools[command].label,
                          style_of(editor, command))) {
            editor_do(editor, app, command);
        }
        widget_tip(app->widgets, box, tools[command].tip);
        x += step;
    }
}

/* By tool. */
static const struct {
    const char *label, *tip, *advice;
} makers[TOOL_COUNT] = {
    {"Stars", "Place stars, and select anything (Escape)", NULL},
    {"Wall", "Troops go round it (W)", "Drag to draw a wall. Hold Shift to draw several."},
    {"Gate", "A wall that opens and shuts (D)", "Drag to draw a gate. Hold Shift to draw several."},
    {"Wormhole", "Two mouths with no distance between (H)", "Drag from one mouth to the other."},
    {"Nova", "Burns the troops in its circle, on the beat (N)",
     "Drag from the nova's centre to its rim."},
};

static void draw_tools(EditorState *editor, App *app, Box board) {
    Box strip = {MARGIN, board.y + 64, 92, 28.0f * TOOL_COUNT + 6};
    widget_panel(app->widgets, strip);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Box box = {strip.x + 4, strip.y + 4 + 28 * (float)tool, strip.w - 8, 26};
        if (widget_button(app->widgets, box, makers[tool].label,
                          tool == editor->tool ? BUTTON_SELECTED : BUTTON_QUIET)) {
            editor_do(editor, app, (EditorCommand)(DO_STAR + tool));
        }
    }
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        widget_tip(app->widgets,
                   (Box){strip.x + 4, strip.y + 4 + 28 * (float)tool, strip.w - 8, 26},
                   makers[tool].tip);
    }
}

static void draw_title(const EditorState *editor, App *app, Box box) {
    const Document *document = &editor->document;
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
    EditorState *editor = (EditorState *)screen;
    const Draft *draft = editor->document.draft;
    Box board = board_box(app);
    Box old = editor->camera.view;
    editor->camera.zoom *= float_min(board.w, board.h) / float_min(old.w, old.h);
    editor->camera.view = board;
    reach_update(editor->reach, &draft->layout, timeline_tick(editor));
    map_view_draw(editor, app);
    draw_title(editor, app, box_inset(board, MARGIN));
    Box room = box_inset(board, MARGIN);
    room.h -= timeline_draw(editor, app, room);
    status_text_status(app, room, &draft->layout, &draft->problems, makers[editor->tool].advice);
    draw_tools(editor, app, board);
    if (editor->show_help) {
        help_sheet_draw(app, board);
    }
    panel_draw(editor, app, panel_box(app));
    draw_bar(editor, app);
}

static void editor_update(Screen *screen, App *app) {
    EditorState *editor = (EditorState *)screen;
    if (!editor->greeted) {
        editor->greeted = true;
        file_dialogs_offer_recovery(editor, app);
        return;
    }
    if (editor->job && analysis_job_poll(editor->job)) {
        editor->show_heat = true;
        app_trace(app, "analysis %s", editor->job->verdict);
        if (editor->tab != TAB_ANALYSIS) {
            app_toast(app, "The analysis is ready.");
        }
    }
    timeline_update(editor, app);
    bool busy = editor->handling != HANDLING_NONE || widgets_typing(app->widgets);
    if (!busy) {
        draft_commit(editor->document.draft);
    }
    if (app->now >= editor->next_chores) {
        editor->next_chores = app->now + CHORE_PERIOD;
        file_dialogs_protect(editor, app);
        if (!busy) {
            file_dialogs_watch(editor, app);
        }
    }
}

static void editor_input(Screen *screen, App *app, const Input *input) {
    gestures_input((EditorState *)screen, app, input);
}

static bool editor_may_quit(Screen *screen, App *app) {
    EditorState *editor = (EditorState *)screen;
    draft_commit(editor->document.draft);
    if (editor->may_quit || !document_unsaved(&editor->document)) {
        return true;
    }
    app_pop_to(app, screen);
    file_dialogs_leave(editor, app, EXIT_QUIT);
    return false;
}

static void editor_keep(Screen *screen, App *app) {
    file_dialogs_protect((EditorState *)screen, app);
}

static void editor_destroy(Screen *screen, App *app) {
    (void)app;
    EditorState *editor = (EditorState *)screen;
    analysis_job_destroy(editor->job);
    document_close(&editor->document);
    autosave_release(&editor->found);
    sky_destroy(editor->sky);
    free(editor->reach);
    free(editor->save_path);
    free(editor);
}

Screen *editor_screen_create(App *app, Document document) {
    static const ScreenType type = {.name = "editor",
                                    .input = editor_input,
                                    .update = editor_update,
                                    .draw = editor_draw,
                                    .may_quit = editor_may_quit,
                                    .keep = editor_keep,
                                    .destroy = editor_destroy};
    EditorState *editor = memory_new(1, sizeof *editor);
    editor->screen.type = &type;
    editor->document = document;
    editor->sky = sky_create();
    editor->reach = reach_create();
    editor->show_reach = editor->show_times = true;
    editor->camera.view = board_box(app);
    map_view_fit(editor);
    return &editor->screen;
}

Screen *editor_screen_new(App *app) {
    Document document = {0};
    document_start_blank(&document, NULL);
    return editor_screen_create(app, document);
}
