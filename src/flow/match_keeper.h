/* Keeps a match in the window from being lost: it is recorded as it goes, and saved when the player
 * asks, when the window closes, and when memory runs out. */
#pragma once

#include "base/memory.h"
#include "platform/task.h"
#include "replay/recorder.h"
#include "replay/save_slots.h"
#include "view/match_view.h"

/* A save on its way to the disk. Until its task has ended, all of it is the task's. */
typedef struct Saving {
    Task task;
    const Match *match;
    Match *copy; /* the same, if the match has been left to play on */
    SaveKind kind;
    Saver saver;
    int32_t tick;
    bool saved;
    Error error;
} Saving;

/* Start from zero, which keeps nothing. */
typedef struct MatchKeeper {
    const MatchView *view;
    Recorder *recorder; /* or NULL */
    Saver saver;
    bool paused;      /* as it was at the last update */
    int32_t rejoined; /* the tick that its room was first heard to be at, or -1 once it is there */
    Saving saving;
    bool stays; /* the player has yet to hear how that has ended */
    MemoryRescue rescue;
} MatchKeeper;

/* Starts to keep the view's match, with its replay at `record`, or with NULL among the player's.
 * `continued` says that it comes from a save. */
void match_keeper_open(MatchKeeper *keeper, const MatchView *view, const char *record,
                       bool continued);
void match_keeper_close(MatchKeeper *keeper);

/* Deletes its replay. */
void match_keeper_discard(MatchKeeper *keeper);

/* Call it after any ticks. */
void match_keeper_update(MatchKeeper *keeper);

/* Whether the match is one that can be continued. */
bool match_keeper_saves(const MatchKeeper *keeper);

/* Saves it for Continue, if it is. A failure is reported to the player and gives false. */
bool match_keeper_save(MatchKeeper *keeper, SaveKind kind);

/* The same deliberately, while the match plays on. match_keeper_watch_save, which is for every
 * frame, tells the player when it is done. */
void match_keeper_save_and_stay(MatchKeeper *keeper);
void match_keeper_watch_save(MatchKeeper *keeper);

/* For a match that is decided: see save_drop_finished. */
void match_keeper_drop_save(MatchKeeper *keeper);

/* Stores a match that has stopped for lack of memory. Returns what to tell the player. */
const char *match_keeper_store_starved(MatchKeeper *keeper);
