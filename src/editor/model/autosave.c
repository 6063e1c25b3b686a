#include "editor/model/autosave.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/design.h"
#include "platform/file.h"
#include "platform/file_lock.h"
#include "platform/paths.h"

static const char heading[] = "# Unsaved work on: ";

/* Returns what file_lock_try does. */
static int claim(Autosave *autosave, const char *file) {
    char *path = text_format("%s.lock", file);
    int lock = file_lock_try(path);
    free(path);
    if (lock >= 0) {
        autosave->file = text_copy(file);
        autosave->lock = lock;
    }
    return lock;
}

static bool claim_new_file(Autosave *autosave, Error *error) {
    char *folder = path_user_data("recovery");
    bool good = folder_create(folder, error);
    for (int number = 1; good && !autosave->file; number++) {
        char *file = text_format("%s/map-%d.ini", folder, number);
        if (!file_exists(file) && claim(autosave, file) == FILE_LOCK_FAILED) {
            good = error_set(error, file, 0, "cannot keep a copy of unsaved work here: %s",
                             strerror(errno));
        }
        free(file);
    }
    free(folder);
    return good;
}

bool autosave_store(Autosave *autosave, const char *origin, const char *text, Error *error) {
    if (autosave->stored && !file_exists(autosave->file)) {
        autosave_release(autosave); /* its lock may have gone with it */
    }
    free(autosave->text);
    autosave->text = text_copy(text);
    autosave->stored = false;
    if (!autosave->file && !claim_new_file(autosave, error)) {
        return false;
    }
    char *whole = origin ? path_absolute(origin) : NULL;
    char *bytes =
        text_format("%s%s\n%s", heading, whole && !strchr(whole, '\n') ? whole : "", text);
    autosave->stored = file_write(autosave->file, bytes, strlen(bytes), error);
    free(bytes);
    free(whole);
    return autosave->stored;
}

bool autosave_holds(const Autosave *autosave, const char *text) {
    return autosave->text && strcmp(autosave->text, text) == 0 &&
           (!autosave->stored || file_exists(autosave->file));
}

static bool read_back(Autosave *autosave) {
    size_t size;
    Error error;
    char *bytes = file_read(autosave->file, 2 * MAP_SIZE_LIMIT, &size, &error);
    char *end = bytes && strncmp(bytes, heading, strlen(heading)) == 0 ? strchr(bytes, '\n') : NULL;
    if (end) {
        *end = '\0';
        autosave->origin = bytes[strlen(heading)] ? text_copy(bytes + strlen(heading)) : NULL;
        autosave->text = text_copy(end + 1);
        autosave->stored = true;
    }
    free(bytes);
    return end != NULL;
}

bool autosave_find(Autosave *autosave) {
    char *folder = path_user_data("recovery");
    FileList files = folder_list(folder, ".ini");
    for (int i = files.count - 1; i >= 0 && !autosave->file; i--) {
        if (claim(autosave, files.paths[i]) >= 0 && !read_back(autosave)) {
            autosave_release(autosave);
        }
    }
    file_list_free(&files);
    free(folder);
    return autosave->file != NULL;
}

void autosave_release(Autosave *autosave) {
    if (autosave->file) {
        file_lock_release(autosave->lock);
    }
    free(autosave->file);
    free(autosave->origin);
    free(autosave->text);
    memset(autosave, 0, sizeof *autosave);
}

void autosave_discard(Autosave *autosave) {
    if (autosave->file) {
        char *lock = text_format("%s.lock", autosave->file);
        file_delete(autosave->file);
        file_delete(lock);
        free(lock);
    }
    autosave_release(autosave);
}
