/* A small file that the game keeps for the player: settings, progress or skirmish choices. One that
 * is damaged, or comes from a newer release, is never touched. The game then keeps a spare beside
 * it ("progress.ini.spare"), so that what the player does next is not lost either. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/ini_text.h"

/* Fills `value` from the text of a file, or fails and leaves it as new. */
typedef bool ConfigFileParser(void *value, const char *file, const char *text, size_t size,
                              Error *error);

typedef struct ConfigFile {
    char *(*path)(const char *name); /* path_user_config or path_user_data */
    const char *name;
    ConfigFileParser *parse;
    size_t size; /* of the value that it holds */
} ConfigFile;

/* Reads the file or, if that is missing or bad, its spare. False if there is something to report.
 * With neither file, `value` is left alone. */
bool config_file_load(const ConfigFile *file, void *value, Error *error);

/* Writes `text` atomically to the file or, if that is bad, to its spare, and frees it. */
bool config_file_save(const ConfigFile *file, char *text, Error *error);

/* Starts a change that undoes none by another copy of the game: takes this copy's turn, and puts
 * what is stored now in `value`, unless nothing can be read. Save, and then pass the result to
 * file_lock_release. */
int config_file_begin_change(const ConfigFile *file, void *value);

/* Checks that a file's [`section`] has `format = ` a number no higher than `format`, and then that
 * every line can be read. */
bool config_file_check(const IniText *ini, const char *file, const char *section, int format,
                       Error *error);
