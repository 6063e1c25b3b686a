/* What the player has won, and the INI file that keeps it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PROGRESS_FORMAT = 2, MAX_RECORDS = 256 };

/* Of the shipped campaign, in the data folder. */
#define PROGRESS_FILE "progress.ini"

/* The level that teaches the game. The others go by their map's name. */
#define TUTORIAL_LEVEL "tutorial"

typedef struct Record {
    char level[48];
    int32_t wins;
    int32_t best_ticks;
    int32_t medal; /* -1 for bronze, 0 for silver as every win of format 1 is, and 1 for gold */
} Record;

typedef struct Win {
    const char *level;
    int32_t ticks, medal;
} Win;

/* Start from zero. It also keeps levels that this release does not have. */
typedef struct Progress {
    Record records[MAX_RECORDS];
    int count;
} Progress;

/* The record of a level that has been won, or NULL. */
const Record *progress_find(const Progress *progress, const char *level);

/* Counts a win. True if it beats an earlier best time. With no room, the oldest record goes. */
bool progress_add(Progress *progress, Win win);

/* The same for a silver one. */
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

/* The same two for any pack: `name` is its file in the data folder. */
bool progress_load_from(const char *name, Progress *progress, Error *error);
bool progress_save_to(const char *name, Win win, Error *error);
