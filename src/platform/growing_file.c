#include "platform/growing_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/file.h"
#include "platform/file_name.h"
#include "platform/paths.h"

struct GrowingFile {
    int descriptor;
    const char *what;
    char *path;     /* the file that grows */
    char *replaces; /* the older file that it becomes once whole, or NULL */
};

static bool refuse(const GrowingFile *file, const char *path, Error *error) {
    return error_set(error, path, 0, "cannot write the %s: %s", file->what, strerror(errno));
}

static bool begin(GrowingFile *file, const char *path, const Bytes *start, Error *error) {
    FileInfo old = file_info(path);
    if (old.kind == FILE_ORDINARY && old.size > 0) {
        file->replaces = path_absolute(path);
        if (!file->replaces || access(path, W_OK) != 0) {
            return refuse(file, path, error);
        }
    }
    file->path = file->replaces ? file_name_with_ending(file->replaces, ".part") : text_copy(path);
    /* A pipe must be opened only once. */
    bool ordinary = old.kind == FILE_MISSING || old.kind == FILE_ORDINARY;
    if (ordinary && !file_write(file->path, start->data, start->size, error)) {
        return false;
    }
    file->descriptor = disk_open_to_add(file->path, ordinary);
    if (file->descriptor < 0) {
        return refuse(file, file->path, error);
    }
    return ordinary || growing_file_append(file, start, error);
}

GrowingFile *growing_file_open(const char *path, const char *what, const Bytes *start,
                               Error *error) {
    GrowingFile *file = memory_new(1, sizeof *file);
    *file = (GrowingFile){.descriptor = -1, .what = what};
    if (!begin(file, path, start, error)) {
        growing_file_close(file);
        return NULL;
    }
    return file;
}

bool growing_file_append(GrowingFile *file, const Bytes *bytes, Error *error) {
    for (size_t done = 0; done < bytes->size;) {
        size_t left = bytes->size - done;
        ssize_t written =
            write(file->descriptor, bytes->data + done, left < INT_MAX ? (unsigned)left : INT_MAX);
        if (written < 0 && errno != EINTR) {
            return refuse(file, file->path, error);
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool growing_file_finish(GrowingFile *file, Error *error) {
    if (!disk_sync(file->descriptor)) {
        return refuse(file, file->path, error);
    }
    return !file->replaces || file_move(file->path, file->replaces) ||
           refuse(file, file->replaces, error);
}

void growing_file_close(GrowingFile *file) {
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    free(file->replaces);
    free(file->path);
    free(file);
}

bool growing_file_is_open(const char *path) {
    return disk_is_marked(path);
}
