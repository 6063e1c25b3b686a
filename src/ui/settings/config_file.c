#include "ui/settings/config_file.h"

#include <stdlib.h>
#include <string.h>

#include "platform/file.h"
#include "platform/file_lock.h"
#include "platform/paths.h"

enum { STORED_LIMIT = 1 << 20 };

typedef enum Copy { COPY_MAIN, COPY_SPARE } Copy;
typedef enum Found { FOUND_NOTHING, FOUND_BAD, FOUND_GOOD } Found;

static char *path_of(const ConfigFile *file, Copy copy) {
    char *path = file->path(file->name);
    char *whole = text_format("%s%s", path, copy == COPY_SPARE ? ".spare" : "");
    free(path);
    return whole;
}

char *config_file_text(const ConfigFile *file, const void *value) {
    TextStream stream;
    file->write(text_stream_begin(&stream), value);
    return text_stream_end(&stream);
}

bool config_file_parse(const ConfigFile *file, void *value, const char *text, size_t size,
                       const char *place, Error *error) {
    KeyFile keys = {file->sections, file->count, KEYS_LAX};
    file->reset(value);
    return key_file_read(&keys, value, place, text, size, error);
}

/* Only a good copy changes `value`, which may be NULL. `report` is empty if there is none. */
static Found read_copy(const ConfigFile *file, Copy copy, void *value, Error *report) {
    char *path = path_of(file, copy);
    Found found = FOUND_NOTHING;
    *report = (Error){""};
    if (file_exists(path)) {
        size_t size = 0;
        char *text = file_read(path, STORED_LIMIT, &size, report);
        void *read = memory_new(1, file->size);
        bool good = text && config_file_parse(file, read, text, size, path, report);
        if (good && value) {
            memcpy(value, read, file->size);
        }
        found = good ? FOUND_GOOD : FOUND_BAD;
        free(read);
        free(text);
    }
    free(path);
    return found;
}

static void read_either(const ConfigFile *file, void *value, Error *report) {
    Error second;
    if (read_copy(file, COPY_MAIN, value, report) != FOUND_GOOD) {
        read_copy(file, COPY_SPARE, value, *report->text ? &second : report);
    }
}

bool config_file_load(const ConfigFile *file, void *value, Error *error) {
    file->reset(value);
    read_either(file, value, error);
    return !*error->text;
}

int config_file_begin_change(const ConfigFile *file, void *value) {
    char *path = path_of(file, COPY_MAIN), *folder = path_folder(path);
    int lock = file_lock_folder(folder);
    Error unheard;
    read_either(file, value, &unheard);
    free(folder);
    free(path);
    return lock;
}

static bool write_copy(const ConfigFile *file, Copy copy, const void *value, Error *error) {
    char *text = config_file_text(file, value);
    char *path = path_of(file, copy), *folder = path_folder(path);
    bool written = folder_create(folder, error) && file_write(path, text, strlen(text), error);
    free(folder);
    free(path);
    free(text);
    return written;
}

bool config_file_end_change(const ConfigFile *file, int lock, const void *value, Error *error) {
    bool saved = false;
    if (read_copy(file, COPY_MAIN, NULL, error) != FOUND_BAD) {
        saved = write_copy(file, COPY_MAIN, value, error);
    } else if (read_copy(file, COPY_SPARE, NULL, error) != FOUND_BAD) {
        saved = write_copy(file, COPY_SPARE, value, error);
    }
    file_lock_release(lock);
    return saved;
}
