#include "flow/match_keeper.h"

#include <stdio.h>

#include "match/resume.h"
#include "platform/runtime.h"
#include "replay/replay_library.h"

/* A match plays on while a copy of it is saved, unless just making that would stall the window. */
enum { COPIED_TROOPS = 2000000 };

static const char SAVING[] = "Saving…";

static void write_save(void *context) {
    Saving *saving = context;
    saving->saved = save_for_continue(saving->match, saving->kind, &saving->saver, &saving->error);
    match_destroy(saving->copy);
}

static Saving *begin_save(MatchKeeper *keeper, SaveKind kind, Match *copy) {
    const Match *match = copy ? copy : keeper->view->display.match;
    keeper->saving = (Saving){.match = match,
                              .copy = copy,
                              .kind = kind,
                              .saver = keeper->saver,
                              .tick = match_sim(match)->tick};
    return &keeper->saving;
}

static bool end_save(MatchKeeper *keeper) {
    const Saving *saving = &keeper->saving;
    App *app = keeper->view->display.app;
    if (saving->saved) {
        keeper->saver = saving->saver;
        app_trace(app, "saved at tick %d", saving->tick);
    } else {
        app_report(app, &saving->error);
    }
    if (saving->saved && keeper->stays) {
        app_confirm_stored(app, "Saved. Continue will return to this moment");
    }
    keeper->stays = false;
    return saving->saved;
}

static void finish_task(void *task) {
    task_finish(task);
}

/* Sees out a save that was left to itself. */
static void await_save(MatchKeeper *keeper) {
    if (keeper->stays) {
        app_await(keeper->view->display.app, SAVING, finish_task, &keeper->saving.task);
        end_save(keeper);
    }
}

/* It draws nothing and starts no thread, for which there may be no memory. */
static bool save_in_need(MatchKeeper *keeper) {
    task_finish(&keeper->saving.task);
    match_keeper_watch_save(keeper);
    if (!match_keeper_saves(keeper)) {
        return false;
    }
    write_save(begin_save(keeper, SAVE_AUTOMATIC, NULL));
    return end_save(keeper);
}

static void rescue(void *keeper) {
    if (save_in_need(keeper)) {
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
    await_save(keeper);
    memory_remove_rescue(&keeper->rescue);
    recorder_destroy(keeper->recorder);
}

void match_keeper_discard(MatchKeeper *keeper) {
    Error error;
    if (keeper->recorder && !(recorder_finish(keeper->recorder, &error) &&
                              replay_library_delete(recorder_path(keeper->recorder), &error))) {
        app_report(keeper->view->display.app, &error);
    }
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
    MatchClock clock = match_clock(display->match);
    bool paused = clock.paused;
    /* Someone who comes back to a room plays through the match again. */
    keeper->rejoined = keeper->rejoined ? keeper->rejoined : clock.horizon;
    if (keeper->recorder && keeper->rejoined > 0 &&
        (match_sim(display->match)->tick >= keeper->rejoined ||
         match_is_finished(display->match))) {
        replay_library_merge(display->match, keeper->recorder);
        keeper->rejoined = -1;
    }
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
    await_save(keeper);
    app_await(keeper->view->display.app, SAVING, write_save, begin_save(keeper, kind, NULL));
    return end_save(keeper);
}

void match_keeper_save_and_stay(MatchKeeper *keeper) {
    const MatchDisplay *display = &keeper->view->display;
    await_save(keeper);
    bool copies =
        !runtime_is_browser() && sim_troops_alive(match_sim(display->match)) <= COPIED_TROOPS;
    Match *copy = copies ? match_copy_to_save(display->match) : NULL;
    Saving *saving = begin_save(keeper, SAVE_DELIBERATE, copy);
    keeper->stays = true;
    if (copy) {
        task_start(&saving->task, write_save, saving);
    } else {
        app_await(display->app, SAVING, write_save, saving);
    }
}

void match_keeper_watch_save(MatchKeeper *keeper) {
    if (keeper->stays && task_wait(&keeper->saving.task, 0)) {
        end_save(keeper);
    }
}

static void drop_save(void *match) {
    save_drop_finished(match);
}

void match_keeper_drop_save(MatchKeeper *keeper) {
    await_save(keeper);
    if (keeper->saver.continued) {
        app_await(keeper->view->display.app, SAVING, drop_save, keeper->view->display.match);
    }
}

const char *match_keeper_store_starved(MatchKeeper *keeper) {
    Error error;
    bool recorded = keeper->recorder && recorder_finish(keeper->recorder, &error);
    if (save_in_need(keeper)) {
        return "The match has stopped, and is saved. Close other programs, and Continue returns "
               "to it.";
    }
    return recorded ? "The match has stopped, and is under Replays. Close other programs, and "
                      "you can take it over from there."
                    : "The match has stopped. Close other programs, or use a smaller swarm factor.";
}
