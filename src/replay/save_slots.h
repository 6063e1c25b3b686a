/* The player's saved matches. The one behind Continue is at save_path(). When another takes its
 * place it is set aside in the same folder, where deliberate ones stay for good, and so do the
 * latest few automatic ones. */
#pragma once

#include "platform/file.h"
#include "replay/save.h"

#define SAVE_SUFFIX ".sbsave"
#define SAVE_ASIDE "earlier-" /* and a number: the name of one that was set aside */

enum { SAVES_SET_ASIDE = 10 };

/* The file behind Continue, as a new string. */
char *save_path(void);
bool save_is_behind_continue(const char *path);

/* What one copy of the game knows of Continue while it plays a match. */
typedef struct Saver {
    bool continued; /* this match was saved before */
    uint64_t seen;  /* the moment that was behind Continue when the player last took it up */
    double watched; /* when saver_watch last looked */
} Saver;

/* Call it when the player takes up the match: at its start, and after a pause. True if Continue has
 * changed since the last call. */
bool saver_look(Saver *saver);

/* The same for a menu, on each frame: it looks only a few times a second. */
bool saver_watch(Saver *saver, double now);

/* Saves a match behind Continue, in place of an earlier moment of it. But an automatic save takes
 * the place of no deliberate one, is not made of a moment that is saved already, and is itself set
 * aside if another copy of the game has saved a later moment meanwhile. */
bool save_for_continue(const Match *match, SaveKind kind, Saver *saver, Error *error);

/* Takes a decided match from behind Continue, and deletes only an automatic save of it. After a
 * defeat, Continue has its last deliberate one. */
void save_drop_finished(const Match *match);

/* Puts a save behind Continue, and sets aside what is there. One with a name of its own is copied.
 */
bool save_bring_back(const char *path, Error *error);

/* Every save, that behind Continue included. */
FileList save_list(void);
