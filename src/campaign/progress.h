/* What the player has won in a pack, and the INI file that keeps it. */
#pragma once

#include "base/error.h"
#include "share/pack.h"

enum { MAX_RECORDS = 256 };

/* The level that teaches the game, in the shipped pack's progress. */
#define TUTORIAL_LEVEL "tutorial"

/* A win earns the medal of its difficulty, and those below. Brisk is the level as it is written. */
typedef enum Difficulty {
    DIFFICULTY_NONE,
    DIFFICULTY_CALM,
    DIFFICULTY_BRISK,
    DIFFICULTY_FIERCE,
} Difficulty;

typedef struct Record {
    char level[LEVEL_NAME_BYTES];
    int32_t wins;
    int32_t best_ticks;
    Difficulty medal;
} Record;

typedef struct Win {
    const char *level;
    int32_t ticks;
    Difficulty medal;
} Win;

/* Start from zero. It also keeps levels that this release does not have. */
typedef struct Progress {
    Record records[MAX_RECORDS];
    int count;
} Progress;

/* The record of a level that has been won, or NULL. */
const Record *progress_find(const Progress *progress, const char *level);

/* Counts a win. With no room, the oldest record goes. */
void progress_add(Progress *progress, Win win);

/* Reads the file of the pack with this id, as ui/settings/config_file.h describes. False if there
 * is something to report. */
bool progress_read(const char *pack, Progress *progress, Error *error);

/* Adds a win to that file, and keeps those that another copy of the game has added. */
bool progress_store_win(const char *pack, Win win, Error *error);
