/* Whole files in and out, and the folders that hold them. Every change is on the disk by the time
 * its function returns. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "platform/durable.h"
#include "platform/file_info.h"

/* Reads a file of at most `limit` bytes into new memory, with a zero byte after it. NULL on error.
 */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Replaces or creates a file, as file_writer.h does: a failure leaves the old one whole. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

/* Lets nobody but its owner open a file or a folder. On Windows, the player's own folder sees to
 * that. */
void file_make_private(const char *path);

/* Copies a file to the first free name of NAME-edited.ini, NAME-edited-2.ini and so on, where
 * `mark` is "-edited" and `ending` ".ini". Returns that path as a new string, or NULL on error. */
char *file_copy_beside(const char *path, const char *mark, const char *ending, Error *error);

/* Call it before writing a text file back. If that is not UTF-8, its letters were only guessed at,
 * so it is copied to NAME.original. `kept` becomes that path, as a new string, or NULL. */
bool file_keep_if_guessed(const char *path, char **kept, Error *error);

bool file_exists(const char *path);

/* Whether it is an ordinary file of just these bytes. */
bool file_holds(const char *path, const void *bytes, size_t size);

/* The first of STEM, STEM-2 and so on, in a folder and with an ending, that is free or holds these
 * bytes already. It is a new string. */
char *file_place_for(const char *folder, const char *stem, const char *ending, const void *bytes,
                     size_t size);

/* Creates a folder and any that are missing above it. */
bool folder_create(const char *path, Error *error);

/* The visible files in `folder` whose names end in `suffix`, in any letter case, sorted by name.
 * A missing folder has none. */
FileList folder_list(const char *folder, const char *suffix);
