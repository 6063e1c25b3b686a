#include "editor/editor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "editor/screen/captions.h"
#include "editor/screen/file_dialogs.h"
#include "editor/screen/framing.h"
#include "editor/screen/gestures.h"
#include "editor/screen/help_sheet.h"
#include "editor/screen/keys.h"
#include "editor/screen/map_view.h"
#include "editor/screen/panel.h"
#include "editor/screen/timeline.h"
#include "editor/screen/toolbar.h"
#include "platform/runtime.h"
#include "ui/page.h"

static const float PANEL_WIDTH = 272, PANEL_HEIGHT = 416, MARGIN = 8;

/* Seconds between looks at the file, and between copies of unsaved work. */
static const double CHORE_PERIOD = 0.5;

static void editor_draw(Screen *screen, App *app) {
    EditorState *editor = (EditorState *)screen;
    Box board = canvas_box(app->canvas);
    cut_top(&board, toolbar_height(app), MARGIN);
    float height = app->thumb ? float_min(app->height * 0.38f, PANEL_HEIGHT) : PANEL_HEIGHT;
    page_aside(app, &board, PANEL_WIDTH, height, MARGIN);
    Box panel = app_is_upright(app) ? (Box){MARGIN, board.y + board.h, board.w - 2 * MARGIN, height}
                                    : (Box){board.w, board.y, PANEL_WIDTH, board.h - MARGIN};
    /* Only a large board has room for the map to lie under the tools. */
    Box sight = board, tools = toolbar_cut_tools(app, &sight);
    board = app->thumb ? sight : board;
    sight = app_is_upright(app) ? sight : board;
    /* These are here and not in the update, so that they keep up under a dialog too. */
    framing_update(editor, app, sight);
    if (!reach_update(editor->reach, &editor->document.draft->layout, timeline_tick(editor))) {
        app_stir(app);
    }

    map_view_draw(editor, app);
    Box room = box_inset(board, MARGIN);
    room.h -= timeline_draw(editor, app, room);
    captions_draw(editor, app, room);
    toolbar_draw_tools(editor, app, tools);
    if (editor->show_help) {
        help_sheet_draw(app, board);
    }
    panel_draw(editor, app, panel);
    toolbar_draw_commands(editor, app);
}

static void take_analysis(EditorState *editor, App *app) {
    free(editor->heat);
    editor->heat = editor->job->analysis ? heat_image_create(&editor->job->analysis->heat) : NULL;
    editor->show_heat = true;
    app_stir(app);
    app_trace(app, "analysis %s", editor->job->verdict);
    if (editor->tab != TAB_ANALYSIS) {
        app_toast(app, "The analysis is ready.");
    }
}

static void editor_update(Screen *screen, App *app) {
    EditorState *editor = (EditorState *)screen;
    runtime_claim_shortcuts();
    if (!editor->greeted) {
        editor->greeted = true;
        file_dialogs_warn_of_encoding(editor, app);
        file_dialogs_offer_recovery(editor, app);
        return;
    }
    if (editor->storing) {
        file_dialogs_settle(editor, app);
        return;
    }
    if (editor->job && analysis_job_poll(editor->job)) {
        take_analysis(editor, app);
    }
    /* A second finger on a button must not change the map under the first. */
    if (app->widgets->held && editor->handling != HANDLING_NONE) {
        gestures_call_off(editor);
    }
    timeline_update(editor, app);
    if (editor->running || (editor->job && editor->job->running)) {
        app_stir(app);
    }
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
    EditorState *editor = (EditorState *)screen;
    if (input_is_back(input) && !input->repeat) {
        keys_go_back(editor, app);
    } else if (input->kind == INPUT_KEY_DOWN || input->kind == INPUT_KEY_UP) {
        keys_input(editor, app, input);
    } else {
        gestures_input(editor, app, input);
    }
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
    free(editor->heat);
    free(editor->reach);
    free(editor->save_path);
    free(editor);
}

Screen *editor_screen_create(App *app, Document document) {
    (void)app;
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
    framing_fit(editor);
    return &editor->screen;
}

Screen *editor_screen_new(App *app) {
    Document document = {0};
    document_start_blank(&document, NULL);
    return editor_screen_create(app, document);
}
