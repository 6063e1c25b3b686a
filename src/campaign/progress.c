#include "campaign/progress.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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

bool progress_add(Progress *progress, Win win) {
    if (index_of(progress, win.level) == MAX_RECORDS) {
        memmove(progress->records, progress->records + 1, --progress->count * sizeof(Record));
    }
    bool first = !progress_find(progress, win.level);
    Record *record = find_or_add(progress, win.level);
    if (!record) {
        return false;
    }
    bool faster = win.ticks < record->best_ticks;
    if (faster || record->best_ticks == 0) {
        record->best_ticks = win.ticks;
    }
    record->medal = first || win.medal > record->medal ? win.medal : record->medal;
    record->wins += record->wins < INT32_MAX;
    return faster;
}

bool progress_add_win(Progress *progress, const char *level, int32_t ticks) {
    return progress_add(progress, (Win){level, ticks, 0});
}

static const char *const medal_names[] = {"bronze", "silver", "gold"};

static bool read_medal(Record *record, const IniLine *line, const char *file, Error *error) {
    for (int medal = -1; medal <= 1; medal++) {
        if (strcasecmp(line->word, medal_names[medal + 1]) == 0) {
            record->medal = medal;
            return true;
        }
    }
    return error_set(error, file, line->number, "medal must be bronze, silver or gold");
}

static bool read_key(Progress *progress, const IniLine *line, const char *file, Error *error) {
    if (strcmp(line->section, "progress") == 0 && strcmp(line->key, "format") == 0) {
        return true;
    }
    bool wins = strcmp(line->key, "wins") == 0, medal = strcmp(line->key, "medal") == 0;
    if (strcmp(line->section, "level") != 0 ||
        (!wins && !medal && strcmp(line->key, "best_ticks") != 0)) {
        return error_set(
            error, file, line->number,
            "\"%s\" does not belong here: a [level NAME] has wins, best_ticks and medal",
            line->key);
    }
    Record *record = find_or_add(progress, line->label);
    if (!record) {
        return error_set(error, file, line->number,
                         "there may be %d levels, each with a short name in lower case",
                         MAX_RECORDS);
    }
    if (medal) {
        return read_medal(record, line, file, error);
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
    bool medals = false;
    for (int i = 0; i < progress->count; i++) {
        medals |= progress->records[i].medal != 0;
    }
    fprintf(out, "[progress]\nformat = %d\n", medals ? 2 : 1);
    for (int i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        fprintf(out, "\n[level %s]\nwins = %d\nbest_ticks = %d\n", record->level, record->wins,
                record->best_ticks);
        if (record->medal) {
            fprintf(out, "medal = %s\n", medal_names[record->medal + 1]);
        }
    }
    return text_stream_end(&stream);
}

static bool parse_stored(void *progress, const char *file, const char *text, size_t size,
                         Error *error) {
    return progress_parse(progress, file, text, size, error);
}

static ConfigFile stored_as(const char *name) {
    return (ConfigFile){path_user_data, name, parse_stored, sizeof(Progress)};
}

bool progress_load_from(const char *name, Progress *progress, Error *error) {
    ConfigFile stored = stored_as(name);
    progress->count = 0;
    return config_file_load(&stored, progress, error);
}

bool progress_load(Progress *progress, Error *error) {
    return progress_load_from(PROGRESS_FILE, progress, error);
}

bool progress_save(const Progress *progress, Error *error) {
    ConfigFile stored = stored_as(PROGRESS_FILE);
    return config_file_save(&stored, progress_text(progress), error);
}

bool progress_save_to(const char *name, Win win, Error *error) {
    ConfigFile stored = stored_as(name);
    Progress progress = {0};
    int lock = config_file_begin_change(&stored, &progress);
    progress_add(&progress, win);
    bool saved = config_file_save(&stored, progress_text(&progress), error);
    file_lock_release(lock);
    return saved;
}

bool progress_save_win(const char *level, int32_t ticks, Error *error) {
    return progress_save_to(PROGRESS_FILE, (Win){level, ticks, 0}, error);
}
