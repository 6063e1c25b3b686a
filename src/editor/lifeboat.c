#include "editor/lifeboat.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/paths.h"
#include "base/text.h"
#include "map/design.h"

static const char heading[] = "# Unsaved work on: ";

static bool claim(Lifeboat *lifeboat, const char *file) {
    char *path = text_format("%s.lock", file);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    free(path);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) {
        lifeboat->file = text_copy(file);
        lifeboat->lock = lock;
        return true;
    }
    if (lock >= 0) {
        close(lock);
    }
    return false;
}

static bool launch(Lifeboat *lifeboat, Error *error) {
    char *folder = path_user_data("recovery");
    bool launched = folder_create(folder, error);
    for (int number = 1; launched && !lifeboat->file; number++) {
        char *file = text_format("%s/map-%d.ini", folder, number);
        if (!file_exists(file) && !claim(lifeboat, file) && errno != EWOULDBLOCK) {
            launched = error_set(error, file, 0, "cannot keep a copy of unsaved work here: %s",
                                 strerror(errno));
        }
        free(file);
    }
    free(folder);
    return launched;
}

bool lifeboat_store(Lifeboat *lifeboat, const char *origin, const char *text, Error *error) {
    free(lifeboat->text);
    lifeboat->text = text_copy(text);
    if (!lifeboat->file && !launch(lifeboat, error)) {
        return false;
    }
    char *whole = origin ? realpath(origin, NULL) : NULL;
    char *bytes =
        text_format("%s%s\n%s", heading, whole && !strchr(whole, '\n') ? whole : "", text);
    bool stored = file_write(lifeboat->file, bytes, strlen(bytes), error);
    free(bytes);
    free(whole);
    return stored;
}

static bool board(Lifeboat *lifeboat) {
    size_t size;
    Error error;
    char *bytes = file_read(lifeboat->file, 2 * MAP_SIZE_LIMIT, &size, &error);
    char *end = bytes && strncmp(bytes, heading, strlen(heading)) == 0 ? strchr(bytes, '\n') : NULL;
    if (end) {
        *end = '\0';
        lifeboat->origin = bytes[strlen(heading)] ? text_copy(bytes + strlen(heading)) : NULL;
        lifeboat->text = text_copy(end + 1);
    }
    free(bytes);
    return end != NULL;
}

bool lifeboat_find(Lifeboat *lifeboat) {
    char *folder = path_user_data("recovery");
    FileList files = folder_list(folder, ".ini");
    for (int i = files.count - 1; i >= 0 && !lifeboat->file; i--) {
        if (claim(lifeboat, files.paths[i]) && !board(lifeboat)) {
            lifeboat_release(lifeboat);
        }
    }
    file_list_free(&files);
    free(folder);
    return lifeboat->file != NULL;
}

void lifeboat_release(Lifeboat *lifeboat) {
    if (lifeboat->file) {
        close(lifeboat->lock);
    }
    free(lifeboat->file);
    free(lifeboat->origin);
    free(lifeboat->text);
    memset(lifeboat, 0, sizeof *lifeboat);
}

void lifeboat_scuttle(Lifeboat *lifeboat) {
    if (lifeboat->file) {
        char *lock = text_format("%s.lock", lifeboat->file);
        unlink(lifeboat->file);
        unlink(lock);
        free(lock);
    }
    lifeboat_release(lifeboat);
}
