#include "share/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "platform/paths.h"
#include "ui/settings/config_file.h"

enum { PROGRESS_FORMAT = 3 };

static int index_of(const Progress *progress, const char *level, MapMark mark) {
    int index = 0;
    while (index < progress->count &&
           (strcmp(progress->records[index].level, level) != 0 ||
            memcmp(&progress->records[index].mark, &mark, sizeof mark) != 0)) {
        index++;
    }
    return index;
}

const Record *progress_find(const Progress *progress, const char *level) {
    int index = index_of(progress, level, (MapMark){0});
    return index < progress->count ? &progress->records[index] : NULL;
}

/* A new record has `medal`. NULL if there is no room, or the name could not be a heading. */
static Record *find_or_add(Progress *progress, const char *level, MapMark mark, Difficulty medal) {
    int index = index_of(progress, level, mark);
    if (index == MAX_RECORDS || !pack_is_level_name(level)) {
        return NULL;
    }
    if (index == progress->count) {
        progress->records[progress->count++] = (Record){.medal = medal, .mark = mark};
        memcpy(progress->records[index].level, level, strlen(level) + 1);
    }
    return &progress->records[index];
}

void progress_merge(Progress *progress, const Record *record) {
    if (index_of(progress, record->level, record->mark) == MAX_RECORDS) {
        memmove(progress->records, progress->records + 1, --progress->count * sizeof(Record));
    }
    Record *sum = find_or_add(progress, record->level, record->mark, record->medal);
    if (!sum) {
        return;
    }
    if (sum->best_ticks == 0 || (record->best_ticks > 0 && record->best_ticks < sum->best_ticks)) {
        sum->best_ticks = record->best_ticks;
    }
    sum->medal = record->medal > sum->medal ? record->medal : sum->medal;
    sum->wins += min_i32(record->wins, INT32_MAX - sum->wins);
}

Record progress_record_of(Win win) {
    Record record = {.wins = 1, .best_ticks = win.ticks, .medal = win.medal};
    snprintf(record.level, sizeof record.level, "%s", win.level);
    return record;
}

void progress_add(Progress *progress, Win win) {
    Record record = progress_record_of(win);
    progress_merge(progress, &record);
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

/* The heading is [level NAME] or [level NAME MARK]. One that names no medal was won as written. */
static KeyRecord add_level(void *progress, const IniLine *heading, Problems *problems) {
    char *name = text_copy(heading->label), *digits = strchr(name, ' ');
    MapMark mark = {0};
    if (digits && strlen(digits + 1) == 32 && strspn(digits + 1, "0123456789abcdef") == 32) {
        uint64_t rest = strtoull(digits + 17, NULL, 16);
        digits[0] = digits[17] = '\0';
        mark = (MapMark){strtoull(digits + 1, NULL, 16), (uint32_t)(rest >> 32), (uint32_t)rest};
    }
    Record *record = find_or_add(progress, name, mark, DIFFICULTY_BRISK);
    free(name);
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
        MapMark mark = record->mark;
        char *label = mark.map ? text_format("%s %016" PRIx64 "%08" PRIx32 "%08" PRIx32,
                                             record->level, mark.map, mark.title, mark.terms)
                               : text_copy(record->level);
        fputc('\n', out);
        key_table_write(out, &sections[LEVEL].table, label, record, progress);
        free(label);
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

int progress_begin_change(const char *pack, Progress *progress) {
    ConfigFile file = file_of(pack);
    return config_file_begin_change(&file, progress);
}

bool progress_end_change(const char *pack, int lock, const Progress *progress, Error *error) {
    ConfigFile file = file_of(pack);
    return config_file_end_change(&file, lock, progress, error);
}

bool progress_store(const char *pack, Record record, Error *error) {
    Progress *progress = memory_new(1, sizeof *progress);
    int lock = progress_begin_change(pack, progress);
    progress_merge(progress, &record);
    bool stored = progress_end_change(pack, lock, progress, error);
    free(progress);
    return stored;
}

bool progress_store_win(const char *pack, Win win, Error *error) {
    return progress_store(pack, progress_record_of(win), error);
}

char *progress_text(const Progress *progress) {
    ConfigFile file = file_of(SHIPPED_PACK);
    return config_file_text(&file, progress);
}

bool progress_adopt(const char *pack, const char *text, size_t size, Error *error) {
    ConfigFile file = file_of(pack);
    Progress *theirs = memory_new(2, sizeof *theirs), *ours = theirs + 1;
    bool done = config_file_parse(&file, theirs, text, size, "the backup's progress", error);
    if (done) {
        int lock = progress_begin_change(pack, ours);
        for (Record *record = theirs->records; record < theirs->records + theirs->count; record++) {
            int index = index_of(ours, record->level, record->mark);
            record->wins -=
                index < ours->count ? min_i32(record->wins, ours->records[index].wins) : 0;
            progress_merge(ours, record);
        }
        done = progress_end_change(pack, lock, ours, error);
    }
    free(theirs);
    return done;
}

/* A spare may be all that is left of a file. */
FileList progress_list(void) {
    char *folder = path_user_data("progress");
    FileList files = folder_list(folder, "");
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        char *path = files.paths[i], *ending = strrchr(path, '.');
        bool spare = ending && strcmp(ending, ".spare") == 0;
        if (spare) {
            *ending = '\0';
            ending = strrchr(path, '.');
        }
        if (ending && strcmp(ending, ".ini") == 0 && !(spare && file_exists(path))) {
            files.paths[count++] = path_stem(path);
        }
        free(path);
    }
    files.count = count;
    free(folder);
    return files;
}
