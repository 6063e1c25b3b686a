/* The player's replays. Automatic ones lie in the data folder's `replays`, where the oldest are
 * pruned; kept ones lie in `replays/kept`, and never are. */
#pragma once

#include "match/match.h"
#include "match/replay.h"

enum { SHELF_AUTOMATIC_LIMIT = 30 };

typedef struct ShelfEntry {
    char *path;
    int64_t time; /* when it was last written, in seconds since 1970 */
    bool kept;
    bool saved;           /* it is a saved match, and no replay */
    bool behind_continue; /* it is the save that Continue opens, and comes first */
    char *problem;        /* why it cannot be played, such as a newer format, or NULL */
    ReplayInfo info;      /* all zero if there is a problem */
} ShelfEntry;

typedef struct Shelf {
    ShelfEntry *entries; /* the saves and then the replays, each the newest first */
    int count;
} Shelf;

/* Starts recording a match as a new automatic replay, and prunes the old ones. Call it for every
 * match played in the window: new, continued or taken over. */
bool shelf_record(Match *match, Error *error);

/* The replays, and the saved matches too. */
Shelf shelf_list(void);
void shelf_free(Shelf *shelf);

/* Moves a replay among the kept ones, or back, and returns its new path. NULL on error. */
char *shelf_keep(const char *path, bool keep, Error *error);

bool shelf_delete(const char *path, Error *error);

/* Removes all but the newest `limit` automatic replays. A file that the game did not name, or that
 * it cannot read, is left in place. */
void shelf_prune(int limit);
