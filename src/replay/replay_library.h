/* The player's replays. Automatic ones lie in the data folder's `replays`, where the oldest are
 * pruned; kept ones lie in `replays/kept`, and never are. */
#pragma once

#include "replay/recorder.h"
#include "replay/replay.h"

enum { REPLAY_LIBRARY_AUTOMATIC_LIMIT = 30 };

typedef struct ReplayLibraryEntry {
    char *path;
    int64_t time; /* when it was last written, in seconds since 1970 */
    bool kept;
    bool saved;           /* it is a saved match, and no replay */
    bool behind_continue; /* it is the save that Continue opens, and comes first */
    char *problem;        /* why it cannot be played, such as a newer format, or NULL */
    ReplayInfo info;      /* all zero if there is a problem */
} ReplayLibraryEntry;

typedef struct ReplayLibrary {
    ReplayLibraryEntry *entries; /* the saves and then the replays, each the newest first */
    int count;
} ReplayLibrary;

/* Starts recording a match as a new automatic replay, and prunes the old ones. That of a
 * `continued` match takes the place of the one that it had so far. NULL on error. */
Recorder *replay_library_record(Match *match, bool continued, Error *error);

/* The same for a match that has been played again from its start, as far as it had come before. */
void replay_library_merge(const Match *match, const Recorder *recorder);

/* The replays, and the saved matches too. */
ReplayLibrary replay_library_list(void);
void replay_library_free(ReplayLibrary *library);

/* Moves a replay among the kept ones, or back, and returns its new path. NULL on error. */
char *replay_library_keep(const char *path, bool keep, Error *error);

bool replay_library_delete(const char *path, Error *error);

/* Removes all but the `limit` automatic replays that were recorded last. A file that the game did
 * not name, cannot read or is still writing is left in place. */
void replay_library_prune(int limit);
