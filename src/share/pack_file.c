/* A pack's INI file: its keys, and reading and writing by them. */
#include <stdlib.h>
#include <string.h>

#include "base/key_file.h"
#include "base/memory.h"
#include "share/pack.h"

enum { PACK_FORMAT = 2 };

static bool read_after(KeyField field, const IniLine *line, Problems *problems) {
    const Pack *pack = field.file;
    for (int i = pack->constellation_count - 2; i >= 0; i--) {
        if (strcmp(pack->constellations[i].name, line->text) == 0) {
            *(int *)field.at = i;
            return true;
        }
    }
    return key_refuse(line, problems, "name a constellation that comes earlier");
}

static char *write_after(KeyField field) {
    const Pack *pack = field.file;
    int after = *(int *)field.at;
    return after == NO_CONSTELLATION ? NULL : text_copy(pack->constellations[after].name);
}

static bool read_code(KeyField field, const IniLine *line, Problems *problems) {
    (void)problems;
    *(char **)field.at = text_copy(line->word);
    return true;
}

static char *write_code(KeyField field) {
    const char *code = *(char **)field.at;
    return code ? text_copy(code) : NULL;
}

static const KeyKind key_after = {read_after, write_after};
static const KeyKind key_code = {read_code, write_code};

static const KeyRule pack_rules[] = {
    {"format", &key_format, .low = PACK_FORMAT, PACK_FORMAT, .required = true},
    {"name", &key_string, KEY_IN(Pack, name), .required = true},
    {"author", &key_string, KEY_IN(Pack, author)},
    {"about", &key_string, KEY_IN(Pack, about)},
};
static const KeyRule constellation_rules[] = {
    {"about", &key_string, KEY_IN(Constellation, about)},
    {"after", &key_after, KEY_IN(Constellation, after)},
};
static const KeyRule level_rules[] = {
    SCENARIO_RULES(PackLevel),
    {"code", &key_code, KEY_IN(PackLevel, code)},
};

static KeyRecord add_constellation(void *file, const IniLine *heading, Problems *problems) {
    Pack *pack = file;
    if (!*heading->label || !pack_add_constellation(pack, heading->label)) {
        problems_error(problems, heading->number,
                       "a constellation needs a name, and a pack has up to %d levels",
                       MAX_PACK_LEVELS);
        return (KeyRecord){0};
    }
    Constellation *added = &pack->constellations[pack->constellation_count - 1];
    added->line = heading->number;
    return (KeyRecord){added, NULL};
}

/* Levels are cut into sixes only until the first constellation that has a heading. */
static KeyRecord add_level(void *file, const IniLine *heading, Problems *problems) {
    Pack *pack = file;
    int count = pack->constellation_count;
    PackLevel *level = pack_add_level(pack, heading->label);
    if (!level) {
        problems_error(problems, heading->number,
                       "a pack has up to %d levels, each with its own name of up to %d letters "
                       "from a-z, 0-9, - and _; mend `%.*s`",
                       MAX_PACK_LEVELS, LEVEL_NAME_BYTES - 1, QUOTE(heading->label));
        return (KeyRecord){0};
    }
    if (count > 0 && pack->constellations[count - 1].line && pack->constellation_count > count) {
        problems_error(problems, heading->number,
                       "a constellation has up to %d levels; start another [constellation NAME]",
                       CONSTELLATION_SIZE);
    }
    level->line = heading->number;
    return (KeyRecord){level, level->lines};
}

enum { PACK, CONSTELLATION, LEVEL };
static const KeySection sections[] = {
    [PACK] = {KEY_TABLE("pack", pack_rules), NULL},
    [CONSTELLATION] = {KEY_TABLE("constellation", constellation_rules), add_constellation},
    [LEVEL] = {KEY_TABLE("level", level_rules), add_level},
};

static bool check_filled(const Pack *pack, Error *error) {
    for (int i = 0; i < pack->constellation_count; i++) {
        if (pack->constellations[i].count == 0) {
            return error_set(error, pack->file, pack->constellations[i].line,
                             "this constellation has no level; add a [level NAME] or remove it");
        }
    }
    return (*pack->name && pack->level_count > 0) ||
           error_set(error, pack->file, 1, "a pack needs a name and a [level NAME]");
}

Pack *pack_parse(const char *text, size_t size, const char *file, Error *error) {
    static const KeyFile keys = {sections, COUNT_OF(sections), KEYS_STRICT};
    Pack *pack = pack_create("", file);
    bool read = key_file_read(&keys, pack, file, text, size, error);
    pack->warning = *error;
    if (!read || !check_filled(pack, error)) {
        pack_destroy(pack);
        return NULL;
    }
    return pack;
}

Pack *pack_load(const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, MAP_SIZE_LIMIT, &size, error);
    Pack *pack = text ? pack_parse(text, size, path, error) : NULL;
    free(text);
    return pack;
}

char *pack_write(const Pack *pack) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    key_table_write(out, &sections[PACK].table, "", pack, pack);
    for (int i = 0; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        const Constellation *group = &pack->constellations[level->constellation];
        if (i == group->first) {
            fputc('\n', out);
            key_table_write(out, &sections[CONSTELLATION].table, group->name, group, pack);
        }
        fputc('\n', out);
        key_table_write(out, &sections[LEVEL].table, level->name, level, pack);
    }
    return text_stream_end(&stream);
}
