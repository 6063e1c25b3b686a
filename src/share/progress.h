/* What the player has won in a pack, and the INI file that keeps it. The game's own levels keep
 * their names and maps for good, so their wins go by name; others go as pack_progress.h says. */
#pragma once

#include "base/error.h"
#include "share/map_mark.h"
#include "share/pack.h"

enum { MAX_RECORDS = 2048 };

/* The level that teaches the game, in the shipped pack's progress. */
#define TUTORIAL_LEVEL "tutorial"

/* A win earns the medal of its difficulty, and those below. Brisk is the level as it is written. */
typedef enum Difficulty {
    DIFFICULTY_NONE,
    DIFFICULTY_CALM,
    DIFFICULTY_BRISK,
    DIFFICULTY_FIERCE,
} Difficulty;

static inline const char *difficulty_name(Difficulty difficulty) {
    return (const char *[]){"", "Calm", "Brisk", "Fierce"}[difficulty];
}

static inline const char *medal_name(Difficulty medal) {
    return (const char *[]){"", "Bronze", "Silver", "Gold"}[medal];
}

typedef struct Record {
    char level[LEVEL_NAME_BYTES];
    int32_t wins;
    int32_t best_ticks;
    Difficulty medal;
    MapMark mark; /* or none, if it goes by its level's name */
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

/* The record that goes by this name, or NULL. */
const Record *progress_find(const Progress *progress, const char *level);

/* Adds a record's wins to those of the same level and mark. With no room, the oldest goes. */
void progress_merge(Progress *progress, const Record *record);

/* One win as a record with no mark. */
Record progress_record_of(Win win);

/* Merges that record. */
void progress_add(Progress *progress, Win win);

/* Reads the file of the pack with this id, as ui/settings/config_file.h describes. False if there
 * is something to report. */
bool progress_read(const char *pack, Progress *progress, Error *error);

/* These add to that file, and keep the wins that another copy of the game has added. */
bool progress_store(const char *pack, Record record, Error *error);
bool progress_store_win(const char *pack, Win win, Error *error);

/* These go round any other change to that file, as in ui/settings/config_file.h. */
int progress_begin_change(const char *pack, Progress *progress);
bool progress_end_change(const char *pack, int lock, const Progress *progress, Error *error);

/* As its file has it, in a new string. */
char *progress_text(const Progress *progress);

/* Stores the better of each record here and in such a text. To do it twice adds nothing. */
bool progress_adopt(const char *pack, const char *text, size_t size, Error *error);

/* The ids of the packs that have a file, but for the shipped one. */
FileList progress_list(void);
