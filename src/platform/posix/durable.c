#include "platform/durable.h"

#include <fcntl.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/path_syntax.h"

/* The change is made already, so a folder that cannot be synced is no failure. */
static void sync_folder_of(const char *path) {
    char *name = path_folder(path);
    int folder = open(name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

static bool in_one_folder(const char *a, const char *b) {
    ptrdiff_t length = path_name(a) - a;
    return path_name(b) - b == length && strncmp(a, b, (size_t)length) == 0;
}

bool file_move(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    sync_folder_of(to);
    if (!in_one_folder(from, to)) {
        sync_folder_of(from);
    }
    return true;
}

bool file_delete(const char *path) {
    if (remove(path) != 0) {
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool durable_make_folder(const char *path) {
    if (mkdir(path, 0777) != 0) {
        return false;
    }
    sync_folder_of(path);
    return true;
}
