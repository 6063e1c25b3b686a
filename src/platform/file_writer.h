/* A file that is written piece by piece under a temporary name, and renamed once it is whole. So a
 * crash or a full disk leaves the old file as it was. A link is followed, and the old file's
 * permissions are kept. A pipe or a device is written to directly. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "base/error.h"

typedef struct FileWriter {
    FILE *file;
    char *path;               /* as it was given, for messages */
    char *target, *temporary; /* both NULL for a pipe or a device */
    int cause;                /* the errno of the first failure */
} FileWriter;

/* On false there is nothing to finish or abandon. */
bool file_writer_open(FileWriter *writer, const char *path, Error *error);

/* A failure is kept for file_writer_finish to report. */
void file_writer_put(FileWriter *writer, const void *bytes, size_t size);

/* Goes back to write over the first bytes. False for a pipe or a device. */
bool file_writer_rewind(FileWriter *writer);

/* Puts the file in place, and frees the writer either way. */
bool file_writer_finish(FileWriter *writer, Error *error);

/* Frees the writer, and keeps nothing of what it wrote. */
void file_writer_abandon(FileWriter *writer);
