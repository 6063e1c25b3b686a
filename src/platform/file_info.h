/* What is known of files without reading them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum FileKind { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct FileInfo {
    FileKind kind;
    int64_t size;
    int64_t modified; /* in calendar seconds */
} FileInfo;

/* What a path leads to, through any links. */
FileInfo file_info(const char *path);

/* Whether two paths lead to one ordinary file. */
bool file_is_same(const char *a, const char *b);

typedef struct FileList {
    char **paths;
    int count;
} FileList;

void file_list_free(FileList *list);
