#include "editor/commands.h"

#include <string.h>

#include "editor/board.h"
#include "editor/edits.h"
#include "editor/filing.h"
#include "play/match_screen.h"
#include "ui/wording.h"

void studio_check_room(App *app, bool had_room) {
    if (!had_room) {
        app_toast(app, "A map holds at most %d stars.", MAX_STARS);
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

/* The faction whose stars are selected, or else the map's first. */
static int32_t seat_to_try(const Draft *draft, const Map *map) {
    int32_t owner = draft_selected_count(draft) > 0 ? draft_shared_values(draft).owner : 0;
    return owner > 0 ? owner : map->present[1] ? 1 : 2;
}

static void draw_way_back(void *context, App *app, const MatchView *view) {
    (void)context, (void)view;
    KeyLabel key = bindings_label(&app->settings.bindings, ACTION_MENU);
    canvas_text(app->canvas, (Vec){16, 68}, (TextStyle){.size = 13, .colour = COLOUR_ACCENT},
                phrase("%s returns to the editor", key.text).text);
}

static void play(Studio *studio, App *app) {
    Map *map = playable_map(studio->document.draft, app);
    if (!map) {
        return;
    }
    filing_protect(studio, app);
    MatchSetup setup = {.map = map, .seed = match_fresh_seed(), .live = true};
    setup.players[seat_to_try(studio->document.draft, map)] = PLAYER_HUMAN;
    Error error;
    Match *match = match_create(&setup, &error);
    if (match) {
        app_push(app, match_screen_create(app, match,
                                          &(MatchHost){.throwaway = true, .draw = draw_way_back}));
    } else {
        app_report(app, &error);
    }
    map_destroy(map);
}

static void analyze(Studio *studio, App *app, int matches) {
    bool stopping = studio->trial && studio->trial->running;
    Map *map = stopping ? NULL : playable_map(studio->document.draft, app);
    if (!stopping && !map) {
        return;
    }
    trial_destroy(studio->trial);
    studio->trial = map ? trial_start(map, matches) : NULL;
    studio->tab = TAB_ANALYSIS;
    if (map && !studio->trial) {
        app_toast(app, "The analysis could not start: the system has no thread to spare.");
    }
}

static void edit_selection(Draft *draft, App *app, StudioCommand command) {
    int first = draft_first_selected(draft);
    if (first < 0) {
        return;
    }
    const DesignStar *star = &draft->design.stars[first];
    if (command == DO_DUPLICATE) {
        studio_check_room(app, edit_duplicate(draft));
    } else if (command == DO_DELETE) {
        edit_delete(draft);
    } else if (command == DO_NEXT_LEVEL) {
        edit_set_level(draft, star->level % MAX_LEVEL + 1);
    } else if (command == DO_NEXT_MAX_LEVEL) {
        edit_set_max_level(draft, star->max_level % MAX_LEVEL + 1);
    } else if (star->copy) {
        studio_check_room(app, edit_set_free(draft));
    } else {
        edit_rejoin(draft);
    }
    draft_commit(draft);
}

void studio_do(Studio *studio, App *app, StudioCommand command) {
    Draft *draft = studio->document.draft;
    draft_commit(draft);
    switch (command) {
    case DO_LEAVE:
        filing_set_out(studio, app, EXIT_LEAVE);
        break;
    case DO_NEW:
        filing_set_out(studio, app, EXIT_TO_NEW);
        break;
    case DO_OPEN:
        filing_set_out(studio, app, EXIT_TO_OPEN);
        break;
    case DO_SAVE:
    case DO_SAVE_AS:
        filing_save(studio, app, command == DO_SAVE_AS);
        break;
    case DO_UNDO:
        draft_undo(draft);
        break;
    case DO_REDO:
        draft_redo(draft);
        break;
    case DO_GRID:
        studio->snap.grid = !studio->snap.grid;
        break;
    case DO_ANGLE:
        studio->snap.angle = !studio->snap.angle;
        break;
    case DO_REACH:
        studio->show_reach = !studio->show_reach || board_shows_heat(studio);
        studio->show_heat = false;
        break;
    case DO_TIMES:
        studio->show_times = !studio->show_times;
        break;
    case DO_HELP:
        studio->show_help = !studio->show_help;
        break;
    case DO_ANALYZE:
        analyze(studio, app, TRIAL_MATCHES);
        break;
    case DO_ANALYZE_MORE:
        analyze(studio, app, min_i32(4 * studio->trial->matches, ANALYSIS_MOST_MATCHES));
        break;
    case DO_PLAY:
        play(studio, app);
        break;
    case DO_FIT:
        board_fit(studio);
        break;
    case DO_SELECT_ALL:
        for (int i = 0; i < draft->design.count; i++) {
            draft->grips[i] = max_i32(draft->grips[i], 0);
        }
        studio->tab = TAB_STAR;
        break;
    default:
        edit_selection(draft, app, command);
        if (command == DO_DUPLICATE) {
            board_show_selection(studio);
        }
    }
}
