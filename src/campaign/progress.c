#include "campaign/progress.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/typed_number.h"
#include "platform/file_lock.h"
#include "platform/paths.h"
#include "ui/settings/config_file.h"

static int index_of(const Progress *progress, const char *level) {
    int index = 0;
    while (index < progress->count && strcmp(progress->records[index].level, level) != 0) {
        index++;
    }
    return index;
}

const Record *progress_find(const Progress *progress, const char *level) {
    int index = index_of(progress, level);
    return index < progress->count ? &progress->records[index] : NULL;
}

/* NULL if there is no room, or the name could not be written as a heading. */
static Record *find_or_add(Progress *progress, const char *level) {
    int index = index_of(progress, level);
    size_t length = strlen(level);
    if (index == MAX_RECORDS || length == 0 || length >= sizeof progress->records[0].level ||
        strspn(level, "abcdefghijklmnopqrstuvwxyz0123456789-_") != length) {
        return NULL;
    }
    if (index == progress->count) {
        progress->records[progress->count++] = (Record){0};
        memcpy(progress->records[index].level, level, length);
    }
    return &progress->records[index];
}

bool progress_add_win(Progress *progress, const char *level, int32_t ticks) {
    Record *record = find_or_add(progress, level);
    if (!record) {
        return false;
    }
    bool faster = ticks < record->best_ticks;
    if (faster || record->best_ticks == 0) {
        record->best_ticks = ticks;
    }
    record->wins += record->wins < INT32_MAX;
    return faster;
}

static bool read_key(Progress *progress, const IniLine *line, const char *file, Error *error) {
    if (strcmp(line->section, "progress") == 0 && strcmp(line->key, "format") == 0) {
        return true;
    }
    bool wins = strcmp(line->key, "wins") == 0;
    if (strcmp(line->section, "level") != 0 || (!wins && strcmp(line->key, "best_ticks") != 0)) {
        return error_set(error, file, line->number,
                         "\"%s\" does not belong here: a [level NAME] has wins and best_ticks",
                         line->key);
    }
    Record *record = find_or_add(progress, line->label);
    if (!record) {
        return error_set(error, file, line->number,
                         "there may be %d levels, each with a short name in lower case",
                         MAX_RECORDS);
    }
    int64_t number = 0;
    if (!typed_whole(line->word, 0, INT32_MAX, &number)) {
        return error_set(error, file, line->number, "%s must be a whole number", line->key);
    }
    *(wins ? &record->wins : &record->best_ticks) = (int32_t)number;
    return true;
}

bool progress_parse(Progress *progress, const char *file, const char *text, size_t size,
                    Error *error) {
    IniText ini = ini_text_read(text, size);
    progress->count = 0;
    bool sound = config_file_check(&ini, file, "progress", PROGRESS_FORMAT, error);
    for (int i = 0; sound && i < ini.count; i++) {
        sound = ini.lines[i].kind != INI_KEY || read_key(progress, &ini.lines[i], file, error);
    }
    ini_text_free(&ini);
    progress->count = sound ? progress->count : 0;
    return sound;
}

char *progress_text(const Progress *progress) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fprintf(out, "[progress]\nformat = %d\n", PROGRESS_FORMAT);
    for (int i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        fprintf(out, "\n[level %s]\nwins = %d\nbest_ticks = %d\n", record->level, record->wins,
                record->best_ticks);
    }
    return text_stream_end(&stream);
}

static bool parse_stored(void *progress, const char *file, const char *text, size_t size,
                         Error *error) {
    return progress_parse(progress, file, text, size, error);
}

static const ConfigFile stored = {path_user_data, "progress.ini", parse_stored, sizeof(Progress)};

bool progress_load(Progress *progress, Error *error) {
    progress->count = 0;
    return config_file_load(&stored, progress, error);
}

bool progress_save(const Progress *progress, Error *error) {
    return config_file_save(&stored, progress_text(progress), error);
}

bool progress_save_win(const char *level, int32_t ticks, Error *error) {
    Progress progress = {0};
    int lock = config_file_begin_change(&stored, &progress);
    progress_add_win(&progress, level, ticks);
    bool saved = progress_save(&progress, error);
    file_lock_release(lock);
    return saved;
}
