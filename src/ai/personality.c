#include "ai/personality.h"

#include <stdlib.h>
#include <string.h>

#include "base/key_file.h"
#include "platform/paths.h"

enum { TRAIT_COUNT = sizeof(Traits) / sizeof(int32_t) };

// clang-format off
#define TRAIT(key, low, high, usual) \
    {#key, &key_whole, KEY_IN(Personality, traits.key), low, high, usual}
#define HABIT(key, usual) {#key, &key_flag, KEY_IN(Personality, traits.key), 0, 1, usual}

static const KeyRule heading[] = {
    {"format", &key_format, .low = 1, PERSONALITY_FORMAT},
    {"name", &key_text, KEY_IN(Personality, name)},
    {"about", &key_text, KEY_IN(Personality, about)},
};

/* The usual values are Normal's. */
static const KeyRule skill[] = {
    TRAIT(pause, 1, 60, 6),
    TRAIT(gather, 1, MAX_GATHER, 3),
    TRAIT(foresight, 0, 200, 5),
    TRAIT(whim, 0, 90, 15),
    TRAIT(search, 0, 40, 0),
};
static const KeyRule weights[] = {
    TRAIT(build, 0, 1000, 100),
    TRAIT(upgrade, 0, 1000, 100),
    TRAIT(capture, 0, 1000, 100),
    TRAIT(raid, 0, 1000, 100),
    TRAIT(pounce, 0, 1000, 0),
    TRAIT(punish, 0, 1000, 0),
};
static const KeyRule behaviours[] = {
    HABIT(defend, true), HABIT(recall, true), HABIT(dodge, true), HABIT(advance, true),
    HABIT(resign, true), HABIT(chip, false), HABIT(feint, false), HABIT(bait, false),
    HABIT(wary, false), HABIT(swerve, false), HABIT(loiter, false), HABIT(probe, false),
};
static const KeyRule temper[] = {
    TRAIT(margin, 0, 300, 50),
    TRAIT(reserve, 0, 1000, 15),
    TRAIT(respect, 0, 300, 60),
    TRAIT(demand, 0, 1000, 100),
    TRAIT(balance, 0, 500, 50),
    TRAIT(patience, 10, 100000, 200),
    TRAIT(truce, 0, 100000, 0),
    TRAIT(lead, 0, 1000, 0),
    TRAIT(endgame, 0, 100000, 450),
};
// clang-format on

static const KeySection sections[] = {
    {KEY_TABLE("personality", heading), NULL}, {KEY_TABLE("skill", skill), NULL},
    {KEY_TABLE("weights", weights), NULL},     {KEY_TABLE("behaviours", behaviours), NULL},
    {KEY_TABLE("temper", temper), NULL},
};

static Personality usual_personality(void) {
    Personality personality = {0};
    for (int i = 0; i < COUNT_OF(sections); i++) {
        key_table_reset(&sections[i].table, &personality);
    }
    return personality;
}

Personality *personality_parse(const char *file, const char *text, size_t size, Error *error) {
    static const KeyFile keys = {sections, COUNT_OF(sections), KEYS_STRICT};
    Personality *personality = memory_new(1, sizeof *personality);
    *personality = usual_personality();
    if (!key_file_read(&keys, personality, file, text, size, error)) {
        free(personality);
        return NULL;
    }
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

void personality_write(const Personality *personality, Bytes *bytes) {
    int32_t values[TRAIT_COUNT];
    memcpy(values, &personality->traits, sizeof values);
    bytes_put_text(bytes, personality->name);
    bytes_put_text(bytes, personality->about);
    bytes_put_i32(bytes, TRAIT_COUNT);
    for (int i = 0; i < TRAIT_COUNT; i++) {
        bytes_put_i32(bytes, values[i]);
    }
}

static void read_stored_words(Reader *reader, char *words, size_t size) {
    char *text = reader_text(reader);
    reader->failed |= text_utf8_prefix(text, size - 1) != strlen(text);
    snprintf(words, size, "%s", text);
    free(text);
}

static bool in_range(const Personality *personality, const KeyTable *table) {
    bool within = true;
    for (const KeyRule *rule = table->rules; rule < table->rules + table->count; rule++) {
        int32_t value = *(const int32_t *)key_field(rule, personality, personality).at;
        within &= value >= rule->low && value <= rule->high;
    }
    return within;
}

/* A save of version 1 lacks the last traits, which are then the usual ones. */
void personality_read(Personality *personality, Reader *reader) {
    *personality = usual_personality();
    read_stored_words(reader, personality->name, NAME_BYTES);
    read_stored_words(reader, personality->about, ABOUT_BYTES);
    int32_t values[TRAIT_COUNT];
    int32_t count = reader_between(reader, 0, TRAIT_COUNT);
    for (int i = 0; i < count; i++) {
        values[i] = reader_i32(reader);
    }
    memcpy(&personality->traits, values, (size_t)count * sizeof *values);
    for (int i = 1; i < COUNT_OF(sections); i++) {
        reader->failed |= !in_range(personality, &sections[i].table);
    }
}
