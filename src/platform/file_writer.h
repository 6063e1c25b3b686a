/* The one way that a file is written: piece by piece under a temporary name of this writer's own,
 * and renamed once it is whole. So a crash or a full disk leaves the old file as it was, and of two
 * writers at once one's file stands whole. What content.h knows never replaces another kind.
 *
 * A link is followed, and the old file's permissions are kept. A pipe, a device and the program's
 * own standard output are written to directly. */
#pragma once

#include <stddef.h>

#include "platform/content.h"

/* All zeroes is none. */
typedef struct FileWriter {
    char *path;      /* as it was given, for messages */
    char *target;    /* where that leads; NULL if it is written to directly */
    char *temporary; /* NULL if that is so, or once the file has its name */
    int descriptor;
    int cause; /* the errno of the first failure */
} FileWriter;

/* Finds what would stop a file of that content from being written, ahead of the work that makes
 * it. It changes nothing. */
bool file_writer_check(const char *path, Content content, Error *error);

/* Whether two paths would be written as one ordinary file. */
bool file_writer_clash(const char *a, const char *b);

/* On false there is nothing to finish or abandon. */
bool file_writer_open(FileWriter *writer, const char *path, Error *error);

/* Says that exactly so many bytes will be put. A page's file would be copied each time it grew. */
void file_writer_expect(FileWriter *writer, size_t size);

/* Hands the bytes to the system at once. False if this or an earlier step has failed, which
 * file_writer_finish reports. */
bool file_writer_put(FileWriter *writer, const void *bytes, size_t size);

/* For a file of which any beginning is of use: it takes its name already, unless a file has that.
 */
void file_writer_show(FileWriter *writer);

/* Goes back to write over the first bytes. False if it is written to directly. */
bool file_writer_rewind(FileWriter *writer);

/* Puts the file in place, and frees the writer either way. */
bool file_writer_finish(FileWriter *writer, Error *error);

/* Frees the writer, and keeps nothing that it has not shown. */
void file_writer_abandon(FileWriter *writer);

/* Whether any copy of the game is still writing a file that it has shown. */
bool file_writer_is_busy(const char *path);

/* Removes the temporary files of this program's writers. It is safe in a signal's handler. */
void file_writer_tidy(void);
