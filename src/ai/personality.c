#include "ai/personality.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "platform/paths.h"

enum { SCRIPT_FORMAT = 2, FORMAT_1_TRAITS = 27 };

/* One key of a script. One that ranges from 0 to 1 is written as yes or no. */
typedef struct Trait {
    const char *section, *key;
    size_t offset;
    int32_t low, high, usual;
} Trait;

#define TRAIT(section, key, low, high, usual)                                                      \
    { section, #key, offsetof(Traits, key), low, high, usual }

/* The usual values are Normal's. Saves hold the traits in this order, so add new ones last. */
static const Trait traits[] = {
    TRAIT("skill", pause, 1, 60, 6),          TRAIT("skill", gather, 1, MAX_GATHER, 3),
    TRAIT("skill", foresight, 0, 200, 5),     TRAIT("skill", whim, 0, 90, 15),
    TRAIT("weights", build, 0, 1000, 100),    TRAIT("weights", upgrade, 0, 1000, 100),
    TRAIT("weights", capture, 0, 1000, 100),  TRAIT("weights", raid, 0, 1000, 100),
    TRAIT("weights", pounce, 0, 1000, 0),     TRAIT("weights", punish, 0, 1000, 0),
    TRAIT("behaviours", defend, 0, 1, 1),     TRAIT("behaviours", recall, 0, 1, 1),
    TRAIT("behaviours", dodge, 0, 1, 1),      TRAIT("behaviours", advance, 0, 1, 1),
    TRAIT("behaviours", resign, 0, 1, 1),     TRAIT("behaviours", chip, 0, 1, 0),
    TRAIT("behaviours", feint, 0, 1, 0),      TRAIT("behaviours", bait, 0, 1, 0),
    TRAIT("temper", margin, 0, 300, 50),      TRAIT("temper", reserve, 0, 1000, 15),
    TRAIT("temper", respect, 0, 300, 60),     TRAIT("temper", demand, 0, 1000, 100),
    TRAIT("temper", balance, 0, 500, 50),     TRAIT("temper", patience, 10, 100000, 200),
    TRAIT("temper", truce, 0, 100000, 0),     TRAIT("temper", lead, 0, 1000, 0),
    TRAIT("temper", endgame, 0, 100000, 450), TRAIT("skill", search, 0, 40, 0),
    TRAIT("behaviours", wary, 0, 1, 0),       TRAIT("behaviours", swerve, 0, 1, 0),
    TRAIT("behaviours", loiter, 0, 1, 0),     TRAIT("behaviours", probe, 0, 1, 0),
};

/* A script as it is being read. */
typedef struct Script {
    const char *file;
    Error *error;
    Personality personality;
} Script;

static int32_t *value_of(Traits *values, const Trait *trait) {
    return (int32_t *)((char *)values + trait->offset);
}

static bool read_words(Script *script, const IniLine *line, char *words, size_t size) {
    if (strlen(line->text) >= size) {
        return error_set(script->error, script->file, line->number,
                         "%s is too long: keep it under %zu bytes", line->key, size);
    }
    snprintf(words, size, "%s", line->text);
    return true;
}

static bool read_heading_key(Script *script, const IniLine *line) {
    int64_t format = 0;
    if (strcmp(line->key, "name") == 0) {
        return read_words(script, line, script->personality.name, NAME_BYTES);
    }
    if (strcmp(line->key, "about") == 0) {
        return read_words(script, line, script->personality.about, ABOUT_BYTES);
    }
    if (strcmp(line->key, "format") != 0) {
        return error_set(script->error, script->file, line->number,
                         "[personality] has no key \"%s\": use format, name or about", line->key);
    }
    return typed_whole(line->word, 1, SCRIPT_FORMAT, &format) ||
           error_set(script->error, script->file, line->number,
                     "this version of Starbeat reads formats 1 to %d, not \"%s\"", SCRIPT_FORMAT,
                     line->value);
}

static bool read_trait(Script *script, const IniLine *line, const Trait *trait) {
    int32_t *value = value_of(&script->personality.traits, trait);
    if (strcmp(line->section, trait->section) != 0) {
        return error_set(script->error, script->file, line->number, "%s belongs under [%s]",
                         trait->key, trait->section);
    }
    bool flag = false;
    int64_t number = 0;
    if (trait->high == 1 && !ini_text_flag(line->word, &flag)) {
        return error_set(script->error, script->file, line->number,
                         "%s must be yes or no, not \"%s\"", trait->key, line->value);
    }
    if (trait->high > 1 && !typed_whole(line->word, trait->low, trait->high, &number)) {
        return error_set(script->error, script->file, line->number,
                         "%s must be a whole number from %d to %d, not \"%s\"", trait->key,
                         trait->low, trait->high, line->value);
    }
    *value = trait->high == 1 ? flag : (int32_t)number;
    return true;
}

/* Writes the keys of a section as a list, which is empty if there is no such section. */
static void list_keys(const char *section, char *list, size_t size) {
    list[0] = '\0';
    for (int i = 0; i < COUNT_OF(traits); i++) {
        if (strcmp(traits[i].section, section) == 0) {
            size_t used = strlen(list);
            snprintf(list + used, size - used, "%s%s", used ? ", " : "", traits[i].key);
        }
    }
}

static bool read_key(Script *script, const IniLine *line) {
    if (line->section[0] == '\0') {
        return error_set(script->error, script->file, line->number,
                         "this key is under no heading: start the script with [personality]");
    }
    if (strcmp(line->section, "personality") == 0) {
        return read_heading_key(script, line);
    }
    SpellingGuess guess = {.typed = line->key};
    for (int i = 0; i < COUNT_OF(traits); i++) {
        if (strcmp(traits[i].key, line->key) == 0) {
            return read_trait(script, line, &traits[i]);
        }
        spelling_offer(&guess, traits[i].key);
    }
    char keys[256];
    list_keys(line->section, keys, sizeof keys);
    return error_set(script->error, script->file, line->number,
                     "[%s] has no key \"%s\": %s%s%suse one of %s", line->section, line->key,
                     *guess.best ? "did you mean " : "", guess.best,
                     *guess.best ? "? If not, " : "", keys);
}

static bool read_section(Script *script, const IniLine *line) {
    char keys[256];
    list_keys(line->section, keys, sizeof keys);
    return (!line->label[0] && (keys[0] || strcmp(line->section, "personality") == 0)) ||
           error_set(script->error, script->file, line->number,
                     "unknown heading: use [personality], [skill], [weights], [behaviours] or "
                     "[temper]");
}

/* Every key before this line was a known one and was new, so this looks back only so often. */
static bool is_new_key(Script *script, const IniText *ini, const IniLine *line) {
    for (const IniLine *earlier = ini->lines; earlier < line; earlier++) {
        if (earlier->kind == INI_KEY && strcmp(earlier->key, line->key) == 0) {
            return error_set(script->error, script->file, line->number,
                             "%s was already given on line %d: remove one", line->key,
                             earlier->number);
        }
    }
    return true;
}

static bool read_lines(Script *script, const IniText *ini) {
    bool headed = false;
    for (int i = 0; i < ini->count; i++) {
        const IniLine *line = &ini->lines[i];
        if (line->kind == INI_BAD) {
            return error_set(script->error, script->file, line->number, "%s", line->text);
        }
        if ((line->kind == INI_SECTION && !read_section(script, line)) ||
            (line->kind == INI_KEY && !(is_new_key(script, ini, line) && read_key(script, line)))) {
            return false;
        }
        headed |= line->kind == INI_SECTION;
    }
    return headed || error_set(script->error, script->file, 1,
                               "the script is empty: start it with [personality]");
}

Personality *personality_parse(const char *file, const char *text, size_t size, Error *error) {
    Script script = {.file = file, .error = error};
    for (int i = 0; i < COUNT_OF(traits); i++) {
        *value_of(&script.personality.traits, &traits[i]) = traits[i].usual;
    }
    IniText ini = ini_text_read(text, size);
    bool ok = read_lines(&script, &ini);
    ini_text_free(&ini);
    if (!ok) {
        return NULL;
    }
    Personality *personality = memory_new(1, sizeof *personality);
    *personality = script.personality;
    if (personality->name[0] == '\0') {
        char *stem = path_stem(file ? file : "Nameless");
        memcpy(personality->name, stem, text_utf8_prefix(stem, NAME_BYTES - 1));
        free(stem);
    }
    return personality;
}

void personality_destroy(Personality *personality) {
    free(personality);
}

const char *personality_name(const Personality *personality) {
    return personality->name;
}

const char *personality_about(const Personality *personality) {
    return personality->about;
}

int personality_format(const Personality *personality) {
    Traits values = personality->traits;
    for (int i = FORMAT_1_TRAITS; i < COUNT_OF(traits); i++) {
        if (*value_of(&values, &traits[i]) != traits[i].usual) {
            return 2;
        }
    }
    return 1;
}

void personality_write(const Personality *personality, Bytes *bytes) {
    Traits values = personality->traits;
    bytes_put_text(bytes, personality->name);
    bytes_put_text(bytes, personality->about);
    int count = personality_format(personality) == 1 ? FORMAT_1_TRAITS : COUNT_OF(traits);
    bytes_put_i32(bytes, count);
    for (int i = 0; i < count; i++) {
        bytes_put_i32(bytes, *value_of(&values, &traits[i]));
    }
}

static void read_stored_words(Reader *reader, char *words, size_t size) {
    char *text = reader_text(reader);
    reader->failed |= text_utf8_prefix(text, size - 1) != strlen(text);
    snprintf(words, size, "%s", text);
    free(text);
}

void personality_read(Personality *personality, Reader *reader) {
    read_stored_words(reader, personality->name, NAME_BYTES);
    read_stored_words(reader, personality->about, ABOUT_BYTES);
    int32_t count = reader_between(reader, 0, COUNT_OF(traits));
    for (int i = 0; i < COUNT_OF(traits); i++) {
        const Trait *trait = &traits[i];
        *value_of(&personality->traits, trait) =
            i < count ? reader_between(reader, trait->low, trait->high) : trait->usual;
    }
}
