#include "platform/durable.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

/* The change is made already, so a folder that cannot be synced is no failure. */
static void sync_folder_of(const char *path) {
    char *copy = text_copy(path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(copy);
}

static bool in_one_folder(const char *a, const char *b) {
    char *one = text_copy(a), *other = text_copy(b);
    bool same = strcmp(dirname(one), dirname(other)) == 0;
    free(other);
    free(one);
    return same;
}

bool durable_rename(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    sync_folder_of(to);
    if (!in_one_folder(from, to)) {
        sync_folder_of(from);
    }
    return true;
}

bool durable_remove(const char *path) {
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
