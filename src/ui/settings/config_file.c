#include "ui/settings/config_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "platform/file.h"
#include "platform/file_lock.h"
#include "platform/paths.h"

enum { STORED_LIMIT = 1 << 20 };

static bool sound_or_missing(const char *path, ConfigFileParser *parse, void *value, Error *error) {
    if (!file_exists(path)) {
        return true;
    }
    size_t size = 0;
    char *text = file_read(path, STORED_LIMIT, &size, error);
    bool sound = text && parse(value, path, text, size, error);
    free(text);
    return sound;
}

bool config_file_load(const ConfigFile *file, void *value, Error *error) {
    char *path = file->path(file->name);
    bool sound = sound_or_missing(path, file->parse, value, error);
    if (!sound || !file_exists(path)) {
        char *spare = text_format("%s.spare", path);
        Error second;
        sound = sound_or_missing(spare, file->parse, value, sound ? error : &second) && sound;
        free(spare);
    }
    free(path);
    return sound;
}

bool config_file_save(const ConfigFile *file, char *text, Error *error) {
    char *path = file->path(file->name);
    char *spare = text_format("%s.spare", path);
    char *folder = path_folder(path);
    void *scratch = memory_new(1, file->size);
    const char *target = sound_or_missing(path, file->parse, scratch, error)    ? path
                         : sound_or_missing(spare, file->parse, scratch, error) ? spare
                                                                                : NULL;
    bool saved =
        target && folder_create(folder, error) && file_write(target, text, strlen(text), error);
    free(scratch);
    free(folder);
    free(spare);
    free(path);
    free(text);
    return saved;
}

static bool read_if_sound(const ConfigFile *file, const char *path, void *value) {
    void *read = memory_new(1, file->size);
    Error error;
    bool sound = file_exists(path) && sound_or_missing(path, file->parse, read, &error);
    if (sound) {
        memcpy(value, read, file->size);
    }
    free(read);
    return sound;
}

int config_file_begin_change(const ConfigFile *file, void *value) {
    char *path = file->path(file->name);
    char *spare = text_format("%s.spare", path);
    char *folder = path_folder(path);
    int lock = file_lock_folder(folder);
    if (!read_if_sound(file, path, value)) {
        read_if_sound(file, spare, value);
    }
    free(folder);
    free(spare);
    free(path);
    return lock;
}

bool config_file_check(const IniText *ini, const char *file, const char *section, int format,
                       Error *error) {
    int64_t found = 0;
    for (int i = 0; i < ini->count; i++) {
        const IniLine *line = &ini->lines[i];
        if (line->kind != INI_KEY || strcmp(line->section, section) != 0 ||
            strcmp(line->key, "format") != 0) {
            continue;
        }
        if (!typed_whole(line->word, 1, INT32_MAX, &found)) {
            return error_set(error, file, line->number, "format must be a whole number from 1 up");
        }
        if (found > format) {
            return error_set(error, file, line->number,
                             "this is format %d, from a newer Starbeat; update the game to read it",
                             (int)found);
        }
    }
    for (int i = 0; i < ini->count; i++) {
        if (ini->lines[i].kind == INI_BAD) {
            return error_set(error, file, ini->lines[i].number, "%s", ini->lines[i].text);
        }
    }
    return found > 0 ||
           error_set(error, file, 1, "it must start with [%s] and format = %d; mend or delete it",
                     section, format);
}
