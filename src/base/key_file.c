#include "base/key_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

typedef struct KeyReader {
    const KeyFile *keys;
    void *file;
    Problems problems;
    const IniLine *heading; /* the last one, or NULL */
    int section;            /* the one that is open, or -1 */
    KeyRecord open;
    int lines[MOST_SECTIONS][MOST_KEYS];
} KeyReader;

static int find_section(const KeyFile *keys, const char *heading) {
    int section = keys->count - 1;
    while (section >= 0 && strcmp(keys->sections[section].table.heading, heading) != 0) {
        section--;
    }
    return section;
}

static void report_unknown_heading(KeyReader *reader, const IniLine *line) {
    const char *headings[MOST_SECTIONS];
    for (int i = 0; i < reader->keys->count; i++) {
        headings[i] = reader->keys->sections[i].table.heading;
    }
    char *list = text_list(headings, reader->keys->count, "or");
    problems_error(&reader->problems, line->number, "unknown heading `%.*s`; make it %s",
                   QUOTE(line->section), list);
    free(list);
}

static void open_section(KeyReader *reader, int section) {
    const KeySection *opened = &reader->keys->sections[section];
    assert(section < MOST_SECTIONS && opened->table.count <= MOST_KEYS);
    reader->section = section;
    reader->open = (KeyRecord){reader->file, NULL};
    if (opened->add) {
        memset(reader->lines[section], 0, sizeof reader->lines[section]);
        reader->open = opened->add(reader->file, reader->heading, &reader->problems);
    }
    reader->open.lines = reader->open.lines ? reader->open.lines : reader->lines[section];
}

static void read_heading(KeyReader *reader, const IniLine *line) {
    int section = find_section(reader->keys, line->section);
    reader->heading = line;
    if (reader->keys->strictness == KEYS_LAX) {
        reader->section = -1;
    } else if (section < 0) {
        report_unknown_heading(reader, line);
    } else {
        open_section(reader, section);
    }
}

static void report_unknown_key(KeyReader *reader, const IniLine *line) {
    const KeySection *sections = reader->keys->sections;
    for (int other = 0; other < reader->keys->count; other++) {
        if (key_find(&sections[other].table, line->key) >= 0) {
            problems_error(&reader->problems, line->number, "`%s` belongs under [%s]", line->key,
                           sections[other].table.heading);
            return;
        }
    }
    key_report_unknown(&sections[reader->section].table, line, &reader->problems);
}

/* False if the line is to be passed over. */
static bool open_for_key(KeyReader *reader, const IniLine *line) {
    const KeyFile *keys = reader->keys;
    int section = find_section(keys, line->section);
    if (section < 0 && keys->strictness == KEYS_STRICT) {
        problems_error(&reader->problems, line->number,
                       "`%.*s` comes before any heading; put [%s] above it", QUOTE(line->key),
                       keys->sections[0].table.heading);
    } else if (section < 0 && keys->strictness == KEYS_LAX && strcmp(line->key, "format") == 0) {
        return false; /* it is some other section's */
    } else if (reader->section < 0) {
        open_section(reader, section < 0 ? 0 : section);
    }
    return !reader->problems.errors;
}

static void read_key(KeyReader *reader, const IniLine *line) {
    const KeyTable *table = &reader->keys->sections[reader->section].table;
    int key = key_find(table, line->key);
    if (key < 0) {
        report_unknown_key(reader, line);
    } else if (reader->keys->strictness != KEYS_STRICT ||
               key_is_new(line, reader->open.lines[key], &reader->problems)) {
        reader->open.lines[key] = line->number;
        key_read(key_field(&table->rules[key], reader->open.record, reader->file), line,
                 &reader->problems);
    }
}

static void check_required(KeyReader *reader) {
    const KeyTable *first = &reader->keys->sections[0].table;
    if (!reader->heading && reader->keys->strictness != KEYS_LENIENT) {
        problems_error(&reader->problems, 1, "there is no [%s] section; start the file with it",
                       first->heading);
    }
    for (int key = 0; key < first->count; key++) {
        if (first->rules[key].required && !reader->lines[0][key]) {
            problems_error(&reader->problems, 1, "[%s] has no `%s`; add that line", first->heading,
                           first->rules[key].name);
        }
    }
}

bool key_file_read(const KeyFile *keys, void *file, const char *name, const char *text, size_t size,
                   Error *error) {
    KeyReader reader = {keys, file, .section = -1};
    IniText ini = ini_text_read(text, size, QUOTES_DROPPED);
    *error = encoding_warning(ini.encoding, name);
    for (int i = 0; i < ini.count && !reader.problems.errors; i++) {
        const IniLine *line = &ini.lines[i];
        if (line->kind == INI_BAD) {
            problems_error(&reader.problems, line->number, "%s", line->text);
        } else if (line->kind == INI_SECTION) {
            read_heading(&reader, line);
        } else if (line->kind == INI_KEY && open_for_key(&reader, line)) {
            read_key(&reader, line);
        }
    }
    check_required(&reader);
    bool read = problems_pass(&reader.problems, name, error);
    problems_free(&reader.problems);
    ini_text_free(&ini);
    return read;
}
