/* The player's saved matches. The one behind Continue is at save_path(). When another match takes
 * its place it is set aside in the same folder, where the latest few stay. */
#pragma once

#include "platform/file.h"
#include "replay/save.h"

#define SAVE_SUFFIX ".sbsave"

enum { SAVES_SET_ASIDE = 10 };

/* The file behind Continue, as a new string. */
char *save_path(void);
bool save_is_behind_continue(const char *path);

/* Saves a match behind Continue. With `continued`, what is there is replaced if it is still an
 * earlier part of this match: another copy of the game may have saved since. */
bool save_for_continue(const Match *match, bool continued, Error *error);

/* Deletes the save behind Continue, if it is an earlier part of this match. */
void save_drop_finished(const Match *match);

/* Puts a save that was set aside behind Continue again, and sets aside what is there. */
bool save_bring_back(const char *path, Error *error);

/* Every save, that behind Continue included. */
FileList save_list(void);
