#include "editor/screen/commands.h"

#include <stdlib.h>
#include <string.h>

#include "editor/model/clipboard.h"
#include "editor/model/edits.h"
#include "editor/model/value_edits.h"
#include "editor/screen/file_dialogs.h"
#include "editor/screen/framing.h"
#include "editor/screen/map_view.h"
#include "flow/match_flow.h"
#include "map/code.h"
#include "match/scenario_setup.h"
#include "ui/format.h"

void editor_check_room(App *app, bool had_room) {
    if (!had_room) {
        app_toast(app, "A map holds at most %d stars, %d walls, %d wormholes and %d novas.",
                  MAX_STARS, MAX_WALLS, MAX_WORMHOLES, MAX_NOVAS);
    }
}

/* The draft as a map, or NULL after saying what is in the way. */
static Map *playable_map(const Draft *draft, App *app) {
    for (int i = 0; i < draft->problems.count; i++) {
        if (!draft->problems.items[i].warning) {
            app_toast(app, "Not yet: %s.", draft->problems.items[i].text);
            return NULL;
        }
    }
    Error error;
    Map *map = map_parse(draft->text, strlen(draft->text), "this map", &error);
    if (!map) {
        app_report(app, &error);
    }
    return map;
}

/* The faction whose stars are selected, or else the scenario's. */
static int32_t seat_to_try(const Draft *draft, const Map *map) {
    int32_t owner = draft_shared_values(draft).star.owner;
    return owner > 0 ? owner : scenario_seat(&map->scenario, map->present);
}

static void draw_way_back(void *context, MatchView *view) {
    (void)context;
    const App *app = view->display.app;
    KeyLabel key = bindings_label(&app->settings.bindings, ACTION_MENU);
    canvas_text(app->canvas, (Vec){16, 68}, (TextStyle){.size = 13, .colour = COLOUR_ACCENT},
                format_text("%s returns to the editor", key.text).text);
}

/* A trial has no menu and no results. */
static bool return_at_once(void *context, App *app, Screen *flow, MatchRequest request) {
    (void)context;
    bool returns = request == REQUEST_MENU || request == REQUEST_RESULTS;
    if (returns) {
        match_flow_answer(flow, app, REQUEST_LEAVE);
    }
    return returns;
}

static void try_out(EditorState *editor, App *app, MatchSetup setup, int speed) {
    file_dialogs_protect(editor, app);
    Match *match = match_flow_new_match(app, setup);
    if (match) {
        GameMode trial = {.practice = true, .answer = return_at_once, .draw = draw_way_back};
        match_set_speed(match, speed);
        app_push(app, match_flow_create(app, match, &trial));
    }
}

static void play(EditorState *editor, App *app) {
    Map *map = playable_map(editor->document.draft, app);
    if (!map) {
        return;
    }
    const char *ai = *editor->ai ? editor->ai : NULL;
    MatchSetup setup = {.map = map, .seed = match_fresh_seed(), .players = {NULL, ai, ai, ai}};
    map->scenario.seat = seat_to_try(editor->document.draft, map);
    setup.players[map->scenario.seat] = PLAYER_HUMAN;
    try_out(editor, app, setup_with_scenario(setup), 1);
    map_destroy(map);
}

static bool copy(const Draft *draft, App *app) {
    char *text = draft_selection_size(draft) > 0 ? clipboard_copy(draft) : NULL;
    bool copied = text && SDL_SetClipboardText(text) == 0;
    if (text && !copied) {
        app_toast(app, "It could not be copied: %s", SDL_GetError());
    }
    free(text);
    return copied;
}

/* A code is a whole map, and comes in as it does anywhere. */
static void paste(EditorState *editor, App *app) {
    Error error;
    char *text = SDL_GetClipboardText();
    if (code_is(text, strlen(text)) && app->receive) {
        app->receive(app, text, false);
    } else if (clipboard_paste(editor->document.draft, text, &error)) {
        draft_commit(editor->document.draft);
        framing_show_selection(editor);
        editor->tab = TAB_SELECTION;
    } else {
        app_report(app, &error);
    }
    SDL_free(text);
}

static void analyze(EditorState *editor, App *app, int matches) {
    bool stopping = editor->job && editor->job->running;
    Map *map = stopping ? NULL : playable_map(editor->document.draft, app);
    if (!stopping && !map) {
        return;
    }
    AnalysisJob *before = analysis_job_retire(editor->job, &editor->document.draft->layout);
    editor->job = before;
    if (map) {
        editor->job = analysis_job_start(map, matches, *editor->ai ? editor->ai : "normal");
        editor->job->before = before;
    }
    editor->watched = 0;
    editor->tab = TAB_ANALYSIS;
}

static void edit_selection(EditorState *editor, App *app, EditorCommand command) {
    Draft *draft = editor->document.draft;
    Thing first = draft_first_held(draft);
    if (first.index == NO_THING) {
        return;
    }
    if (command == DO_DUPLICATE) {
        editor_check_room(app, edit_duplicate(draft));
        framing_show_selection(editor);
    } else if (command == DO_DELETE) {
        edit_delete(draft);
    } else if (command == DO_FREE && first.copy) {
        editor_check_room(app, edit_set_free(draft));
    } else if (command == DO_FREE) {
        edit_rejoin(draft);
    } else if (command == DO_NEXT_LEVEL) {
        edit_set_level(draft, first.star.level % MAX_LEVEL + 1);
    } else if (command == DO_NEXT_MAX_LEVEL) {
        edit_set_max_level(draft, first.star.max_level % MAX_LEVEL + 1);
    } else if (command == DO_CROWN) {
        edit_set_crown(draft, !first.star.crown);
    } else if (first.star.orbit.beats) {
        edit_set_orbit(draft, 0);
    } else {
        edit_start_orbit(draft);
    }
    draft_commit(draft);
}

bool *editor_switch(EditorState *editor, EditorCommand command) {
    return command == DO_GRID    ? &editor->snap.grid
           : command == DO_ANGLE ? &editor->snap.angle
           : command == DO_TIMES ? &editor->show_times
           : command == DO_HELP  ? &editor->show_help
           : command == DO_RUN   ? &editor->running
                                 : NULL;
}

void editor_do(EditorState *editor, App *app, EditorCommand command) {
    Draft *draft = editor->document.draft;
    draft_commit(draft);
    bool *on = editor_switch(editor, command);
    if (on) {
        *on = !*on;
        return;
    }
    if (command >= DO_STAR) {
        Tool tool = (Tool)(command - DO_STAR);
        editor->tool = editor->tool == tool ? TOOL_STAR : tool;
        return;
    }
    switch (command) {
    case DO_LEAVE:
        file_dialogs_leave(editor, app, EXIT_LEAVE);
        break;
    case DO_NEW:
        file_dialogs_leave(editor, app, EXIT_TO_NEW);
        break;
    case DO_OPEN:
        file_dialogs_leave(editor, app, EXIT_TO_OPEN);
        break;
    case DO_SAVE:
    case DO_SAVE_AS:
        file_dialogs_save(editor, app, command == DO_SAVE_AS);
        break;
    case DO_UNDO:
        draft_undo(draft);
        break;
    case DO_REDO:
        draft_redo(draft);
        break;
    case DO_REACH:
        editor->show_reach = !editor->show_reach || map_view_shows_heat(editor);
        editor->show_heat = false;
        break;
    case DO_ANALYZE:
        analyze(editor, app, ANALYSIS_JOB_MATCHES);
        break;
    case DO_ANALYZE_MORE:
        analyze(editor, app, min_i32(4 * editor->job->matches, ANALYSIS_MOST_MATCHES));
        break;
    case DO_PLAY:
        play(editor, app);
        break;
    case DO_WATCH:
        try_out(editor, app, analysis_job_match(editor->job, editor->watched), 4);
        break;
    case DO_COPY:
    case DO_CUT:
        if (copy(draft, app) && command == DO_CUT) {
            edit_selection(editor, app, DO_DELETE);
        }
        break;
    case DO_PASTE:
        paste(editor, app);
        break;
    case DO_SELECT_ALL:
        draft_select_all(draft);
        editor->tab = TAB_SELECTION;
        break;
    default:
        edit_selection(editor, app, command);
    }
}
