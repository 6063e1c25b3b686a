/* Keeps a match in the window from being lost: it is recorded as it goes, and saved when the player
 * asks, when the window closes, and when memory runs out. */
#pragma once

#include "base/memory.h"
#include "replay/recorder.h"
#include "replay/save_slots.h"
#include "view/match_view.h"

/* Start from zero, which keeps nothing. */
typedef struct MatchKeeper {
    const MatchView *view;
    Recorder *recorder; /* or NULL */
    Saver saver;
    bool paused; /* as it was at the last update */
    MemoryRescue rescue;
} MatchKeeper;

/* Starts to keep the view's match, with its replay at `record`, or with NULL among the player's.
 * `continued` says that it comes from a save. */
void match_keeper_open(MatchKeeper *keeper, const MatchView *view, const char *record,
                       bool continued);
void match_keeper_close(MatchKeeper *keeper);

/* Call it after any ticks. */
void match_keeper_update(MatchKeeper *keeper);

/* Whether the match is one that can be continued. */
bool match_keeper_saves(const MatchKeeper *keeper);

/* Saves it for Continue, if it is. A failure is reported to the player and gives false. */
bool match_keeper_save(MatchKeeper *keeper, SaveKind kind);

/* Stores a match that has stopped for lack of memory. Returns what to tell the player. */
const char *match_keeper_store_starved(MatchKeeper *keeper);
