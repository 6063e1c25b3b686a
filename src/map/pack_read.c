/* From text to a Pack. It stops at the first mistake. */
#include <stdlib.h>
#include <string.h>

#include "base/typed_number.h"
#include "map/pack.h"
#include "map/value_read.h"

enum { MOST_KEYS = SCENARIO_KEYS + 1 };

typedef struct PackReader {
    Pack *pack;
    Problems problems;
    const IniLine *heading;          /* the one in force */
    const IniLine *given[MOST_KEYS]; /* its keys so far */
    int given_count;
    const IniLine *empty; /* the heading of a constellation that has no level yet */
    bool named, has_format;
} PackReader;

static bool is(const char *word, const char *wanted) {
    return strcmp(word, wanted) == 0;
}

static void check_filled(PackReader *reader) {
    if (reader->empty) {
        problems_error(&reader->problems, reader->empty->number,
                       "this constellation has no level; add a [level NAME] or remove it");
    }
}

static void begin_level(PackReader *reader, const IniLine *line) {
    Pack *pack = reader->pack;
    int before = pack->constellation_count;
    PackLevel *level = pack_add_level(pack, line->label);
    reader->empty = NULL;
    if (!level) {
        problems_error(&reader->problems, line->number,
                       "a pack has up to %d levels, each with its own name of up to %d letters "
                       "from a-z, 0-9, - and _; mend `%.*s`",
                       MAX_PACK_LEVELS, LEVEL_NAME_BYTES - 1, QUOTE(line->label));
    } else if (reader->named && pack->constellation_count > before) {
        problems_error(&reader->problems, line->number,
                       "a constellation has up to %d levels; start another [constellation NAME]",
                       CONSTELLATION_SIZE);
    } else {
        level->line = line->number;
    }
}

static void begin_section(PackReader *reader, const IniLine *line) {
    if (is(line->section, "pack") == (reader->heading != NULL)) {
        problems_error(&reader->problems, line->number, "a pack starts with [pack], and has one");
    } else if (is(line->section, "level")) {
        begin_level(reader, line);
    } else if (is(line->section, "constellation")) {
        check_filled(reader);
        if (!*line->label || !pack_add_constellation(reader->pack, line->label)) {
            problems_error(&reader->problems, line->number,
                           "a constellation needs a name, and a pack has up to %d levels",
                           MAX_PACK_LEVELS);
        }
        reader->empty = line;
        reader->named = true;
    } else if (reader->heading) {
        problems_error(&reader->problems, line->number,
                       "unknown heading `%.*s`; write [constellation NAME] or [level NAME]",
                       QUOTE(line->section));
    }
    reader->heading = line;
    reader->given_count = 0;
}

/* Each of these returns the keys that its section takes, if the line has none of them. */

static const char *read_pack_key(PackReader *reader, const IniLine *line) {
    Pack *pack = reader->pack;
    char **text = is(line->key, "name")     ? &pack->name
                  : is(line->key, "author") ? &pack->author
                  : is(line->key, "about")  ? &pack->about
                                            : NULL;
    int64_t format = 0;
    if (text) {
        design_set_text(text, line->text);
    } else if (!is(line->key, "format")) {
        return "format, name, author and about";
    } else if (!typed_whole(line->word, PACK_FORMAT, INT64_MAX, &format)) {
        problems_error(&reader->problems, line->number, "format is `%.*s`; make it %d",
                       QUOTE(line->value), PACK_FORMAT);
    } else if (format > PACK_FORMAT) {
        problems_error(&reader->problems, line->number,
                       "this pack comes from a newer Starbeat; update the game");
    }
    reader->has_format |= !text;
    return NULL;
}

static const char *read_constellation_key(PackReader *reader, const IniLine *line) {
    Constellation *all = reader->pack->constellations;
    int last = reader->pack->constellation_count - 1;
    if (is(line->key, "about")) {
        design_set_text(&all[last].about, line->text);
        return NULL;
    }
    if (!is(line->key, "after")) {
        return "about and after";
    }
    for (int i = 0; i < last; i++) {
        all[last].after = is(all[i].name, line->text) ? i : all[last].after;
    }
    if (all[last].after == NO_CONSTELLATION) {
        problems_error(&reader->problems, line->number,
                       "after is `%.*s`; name a constellation that comes earlier",
                       QUOTE(line->text));
    }
    return NULL;
}

static const char *read_level_key(PackReader *reader, const IniLine *line) {
    PackLevel *level = &reader->pack->levels[reader->pack->level_count - 1];
    if (is(line->key, "code")) {
        level->code = text_copy(line->word);
        return NULL;
    }
    for (int key = 0; key < SCENARIO_KEYS; key++) {
        if (is(line->key, scenario_keys[key])) {
            scenario_read(&level->scenario, key, line, &reader->problems);
            level->scenario_lines[key] = line->number;
            return NULL;
        }
    }
    return "seat, rivals, swarm, par and code";
}

static void read_key(PackReader *reader, const IniLine *line) {
    for (int i = 0; i < reader->given_count; i++) {
        if (is(reader->given[i]->key, line->key)) {
            problems_error(&reader->problems, line->number,
                           "`%s` is given twice, here and on line %d; remove one", line->key,
                           reader->given[i]->number);
            return;
        }
    }
    const char *keys = is(line->section, "pack")    ? read_pack_key(reader, line)
                       : is(line->section, "level") ? read_level_key(reader, line)
                                                    : read_constellation_key(reader, line);
    if (keys) {
        problems_error(&reader->problems, line->number, "unknown key `%.*s`; a %s takes %s",
                       QUOTE(line->key), line->section, keys);
    } else {
        reader->given[reader->given_count++] = line;
    }
}

Pack *pack_parse(const char *text, size_t size, const char *file, Error *error) {
    PackReader reader = {.pack = pack_create("", file)};
    IniText ini = ini_text_read(text, size);
    for (int i = 0; i < ini.count && !reader.problems.errors; i++) {
        const IniLine *line = &ini.lines[i];
        if (line->kind == INI_BAD) {
            problems_error(&reader.problems, line->number, "%s", line->text);
        } else if (line->kind == INI_SECTION) {
            begin_section(&reader, line);
        } else if (line->kind == INI_KEY && reader.heading) {
            read_key(&reader, line);
        } else if (line->kind == INI_KEY) {
            problems_error(&reader.problems, line->number, "a pack starts with [pack]");
        }
    }
    if (!reader.problems.errors) {
        check_filled(&reader);
    }
    if (!reader.problems.errors &&
        (!reader.has_format || !*reader.pack->name || !reader.pack->level_count)) {
        problems_error(&reader.problems, 1,
                       "a pack needs [pack] with `format = %d` and a name, and a [level NAME]",
                       PACK_FORMAT);
    }
    if (reader.problems.errors) {
        problems_summarise(&reader.problems, file, 1, error);
        pack_destroy(reader.pack);
        reader.pack = NULL;
    }
    problems_free(&reader.problems);
    ini_text_free(&ini);
    return reader.pack;
}
