/* Whole files in and out, and the folders that hold them. Every change is on the disk by the time
 * its function returns. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Reads a file of at most `limit` bytes into new memory, with a zero byte after it. NULL on error.
 */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Replaces or creates a file, as file_writer.h does: a failure leaves the old one whole. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

bool file_exists(const char *path);

typedef enum FileKind { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct FileInfo {
    FileKind kind;
    int64_t size;
    int64_t modified; /* in calendar seconds */
} FileInfo;

/* What a path leads to, through any links. */
FileInfo file_info(const char *path);

/* Renames a file, over any that has the new name. On false, errno has the cause. */
bool file_move(const char *from, const char *to);

/* On false, errno has the cause. */
bool file_delete(const char *path);

/* Whether two paths lead to one ordinary file. */
bool file_is_same(const char *a, const char *b);

/* Creates a folder and any that are missing above it. */
bool folder_create(const char *path, Error *error);

/* Paths, sorted by name. */
typedef struct FileList {
    char **paths;
    int count;
} FileList;

/* The visible files in `folder` whose names end in `suffix`, in any letter case. A missing folder
 * has none. */
FileList folder_list(const char *folder, const char *suffix);
void file_list_free(FileList *list);
