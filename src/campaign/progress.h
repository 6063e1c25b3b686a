/* What the player has won, and the INI file that keeps it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PROGRESS_FORMAT = 1, MAX_RECORDS = 256 };

/* The level that teaches the game. The others go by their map's name. */
#define TUTORIAL_LEVEL "tutorial"

typedef struct Record {
    char level[48];
    int32_t wins;
    int32_t best_ticks;
} Record;

/* Start from zero. It also keeps levels that this release does not have. */
typedef struct Progress {
    Record records[MAX_RECORDS];
    int count;
} Progress;

/* The record of a level that has been won, or NULL. */
const Record *progress_find(const Progress *progress, const char *level);

/* Counts a win. True if it beats an earlier best time. */
bool progress_add_win(Progress *progress, const char *level, int32_t ticks);

/* Reads the text of a progress file. On an error `progress` is empty. */
bool progress_parse(Progress *progress, const char *file, const char *text, size_t size,
                    Error *error);

/* The text of the file, as a new string. */
char *progress_text(const Progress *progress);

/* Reads the player's file, as ui/settings/config_file.h describes. False if there is something to
 * report. */
bool progress_load(Progress *progress, Error *error);
bool progress_save(const Progress *progress, Error *error);

/* Adds a win to the file, and keeps those that another copy of the game has added. */
bool progress_save_win(const char *level, int32_t ticks, Error *error);
