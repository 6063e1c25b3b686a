#include "flow/match_keeper.h"

#include <stdio.h>

#include "replay/replay_library.h"

static void rescue(void *context) {
    MatchKeeper *keeper = context;
    if (match_keeper_saves(keeper) && match_keeper_save(keeper, SAVE_AUTOMATIC)) {
        fputs("starbeat: the match is saved, and Continue returns to it\n", stderr);
    }
}

void match_keeper_open(MatchKeeper *keeper, const MatchView *view, const char *record,
                       bool continued) {
    Match *match = view->display.match;
    Error error;
    *keeper = (MatchKeeper){.view = view,
                            .recorder = record ? recorder_create(match, record, &error)
                                               : replay_library_record(match, continued, &error),
                            .saver = {.continued = continued},
                            .rescue = {.run = rescue, .context = keeper}};
    if (!keeper->recorder) {
        app_report(view->display.app, &error);
    }
    saver_look(&keeper->saver);
    memory_add_rescue(&keeper->rescue);
}

void match_keeper_close(MatchKeeper *keeper) {
    memory_remove_rescue(&keeper->rescue);
    recorder_destroy(keeper->recorder);
}

void match_keeper_update(MatchKeeper *keeper) {
    if (!keeper->view) {
        return;
    }
    const MatchDisplay *display = &keeper->view->display;
    Error error;
    if (!recorder_update(keeper->recorder, &error)) {
        app_report(display->app, &error);
    }
    bool paused = match_clock(display->match).paused;
    if (keeper->paused && !paused) {
        saver_look(&keeper->saver);
    }
    keeper->paused = paused;
}

bool match_keeper_saves(const MatchKeeper *keeper) {
    return keeper->view && match_view_in_command(keeper->view) &&
           match_is_intact(keeper->view->display.match);
}

bool match_keeper_save(MatchKeeper *keeper, SaveKind kind) {
    if (!match_keeper_saves(keeper)) {
        return true;
    }
    const MatchDisplay *display = &keeper->view->display;
    Error error;
    if (!save_for_continue(display->match, kind, &keeper->saver, &error)) {
        app_report(display->app, &error);
        return false;
    }
    app_trace(display->app, "saved at tick %d", match_sim(display->match)->tick);
    return true;
}

const char *match_keeper_store_starved(MatchKeeper *keeper) {
    Error error;
    bool recorded = keeper->recorder && recorder_finish(keeper->recorder, &error);
    if (match_keeper_saves(keeper) && match_keeper_save(keeper, SAVE_AUTOMATIC)) {
        return "The match has stopped, and is saved. Close other programs, and Continue returns "
               "to it.";
    }
    return recorded ? "The match has stopped, and is under Replays. Close other programs, and "
                      "you can take it over from there."
                    : "The match has stopped. Close other programs, or use a smaller swarm factor.";
}
