/* A small file that the game keeps for the player: settings, progress or skirmish choices. One that
 * is damaged, or comes from a newer release, is never touched. The game then keeps a spare beside
 * it ("progress.ini.spare"), so that what the player does next is not lost either. */
#pragma once

#include "base/key_file.h"

typedef struct ConfigFile {
    char *(*path)(const char *name); /* such as path_user_config */
    const char *name;
    const KeySection *sections;
    int count;
    size_t size;                /* of the value that it holds */
    void (*reset)(void *value); /* to what an empty file gives */
    void (*write)(FILE *out, const void *value);
} ConfigFile;

/* Reads the file or, if that is missing or bad, its spare; with neither, `value` is reset. False if
 * there is something to report: a bad file, or a good one that is not UTF-8. */
bool config_file_load(const ConfigFile *file, void *value, Error *error);

/* The text of such a file, as a new string, and back. `place` is for messages. */
char *config_file_text(const ConfigFile *file, const void *value);
bool config_file_parse(const ConfigFile *file, void *value, const char *text, size_t size,
                       const char *place, Error *error);

/* Starts a change that undoes none by another copy of the game: takes this copy's turn, and puts
 * what is stored in `value`, unless nothing can be read. Returns the lock. */
int config_file_begin_change(const ConfigFile *file, void *value);

/* Writes `value` atomically to the file or, if that is bad, to its spare, and releases the lock. */
bool config_file_end_change(const ConfigFile *file, int lock, const void *value, Error *error);
