#include "campaign/progress.h"

#include <stdlib.h>
#include <string.h>

#include "platform/paths.h"
#include "ui/settings/config_file.h"

enum { PROGRESS_FORMAT = 2 };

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

/* A new record has `medal`. NULL if there is no room, or the name could not be a heading. */
static Record *find_or_add(Progress *progress, const char *level, Difficulty medal) {
    int index = index_of(progress, level);
    if (index == MAX_RECORDS || !pack_is_level_name(level)) {
        return NULL;
    }
    if (index == progress->count) {
        progress->records[progress->count++] = (Record){.medal = medal};
        memcpy(progress->records[index].level, level, strlen(level) + 1);
    }
    return &progress->records[index];
}

void progress_add(Progress *progress, Win win) {
    if (index_of(progress, win.level) == MAX_RECORDS) {
        memmove(progress->records, progress->records + 1, --progress->count * sizeof(Record));
    }
    Record *record = find_or_add(progress, win.level, win.medal);
    if (!record) {
        return;
    }
    if (win.ticks < record->best_ticks || record->best_ticks == 0) {
        record->best_ticks = win.ticks;
    }
    record->medal = win.medal > record->medal ? win.medal : record->medal;
    record->wins += record->wins < INT32_MAX;
}

static const char *medal_word(int medal) {
    static const char *const words[] = {"bronze", "silver", "gold"};
    return words[medal - DIFFICULTY_CALM];
}

static const KeyRule progress_rules[] = {
    {"format", &key_format, .low = 1, PROGRESS_FORMAT, .required = true},
};
static const KeyRule level_rules[] = {
    {"wins", &key_whole, KEY_IN(Record, wins), 0, INT32_MAX},
    {"best_ticks", &key_whole, KEY_IN(Record, best_ticks), 0, INT32_MAX},
    {"medal", &key_word, KEY_IN(Record, medal), DIFFICULTY_CALM, DIFFICULTY_FIERCE,
     .word = medal_word},
};

/* A level that names no medal was won as it is written. */
static KeyRecord add_level(void *progress, const IniLine *heading, Problems *problems) {
    Record *record = find_or_add(progress, heading->label, DIFFICULTY_BRISK);
    if (!record) {
        problems_error(problems, heading->number,
                       "there may be %d levels, each with a short name in lower case", MAX_RECORDS);
    }
    return (KeyRecord){record, NULL};
}

enum { PROGRESS, LEVEL };
static const KeySection sections[] = {
    [PROGRESS] = {KEY_TABLE("progress", progress_rules), NULL},
    [LEVEL] = {KEY_TABLE("level", level_rules), add_level},
};

static void reset(void *progress) {
    ((Progress *)progress)->count = 0;
}

static void write_progress(FILE *out, const void *value) {
    const Progress *progress = value;
    key_table_write(out, &sections[PROGRESS].table, "", progress, progress);
    for (int i = 0; i < progress->count; i++) {
        const Record *record = &progress->records[i];
        fputc('\n', out);
        key_table_write(out, &sections[LEVEL].table, record->level, record, progress);
    }
}

static char *path_of_pack(const char *pack) {
    char *name = strcmp(pack, SHIPPED_PACK) == 0 ? text_copy("progress.ini")
                                                 : text_format("progress/%s.ini", pack);
    char *path = path_user_data(name);
    free(name);
    return path;
}

static ConfigFile file_of(const char *pack) {
    return (ConfigFile){path_of_pack,     pack,  sections,      COUNT_OF(sections),
                        sizeof(Progress), reset, write_progress};
}

bool progress_read(const char *pack, Progress *progress, Error *error) {
    ConfigFile file = file_of(pack);
    return config_file_load(&file, progress, error);
}

bool progress_store_win(const char *pack, Win win, Error *error) {
    ConfigFile file = file_of(pack);
    Progress progress = {0};
    int lock = config_file_begin_change(&file, &progress);
    progress_add(&progress, win);
    return config_file_end_change(&file, lock, &progress, error);
}
