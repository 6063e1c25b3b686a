#include "menus/skirmish.h"

#include "base/typed_number.h"
#include "match/match.h"
#include "platform/paths.h"
#include "ui/settings/config_file.h"

enum { SKIRMISH_FORMAT = 2 };

/* A name that is too long is cut, and so is merely not on offer. */
static bool read_name(KeyField field, const IniLine *line, Problems *problems) {
    (void)problems;
    int length = (int)text_utf8_prefix(line->text, field.rule->size - 1);
    snprintf(field.at, field.rule->size, "%.*s", length, line->text);
    return true;
}

static bool read_speed(KeyField field, const IniLine *line, Problems *problems) {
    int64_t speed = 0;
    return typed_whole(line->word, 1, FASTEST_SPEED, &speed) && FASTEST_SPEED % speed == 0
               ? key_whole.read(field, line, problems)
               : key_refuse(line, problems, "make it 1, 2, 4 or 8");
}

static bool read_stars(KeyField field, const IniLine *line, Problems *problems) {
    int64_t stars = 0;
    return typed_whole(line->word, 1, GENERATE_LEAST_STARS - 1, &stars)
               ? key_refuse(line, problems, "make it 0, or at least %d", GENERATE_LEAST_STARS)
               : key_whole.read(field, line, problems);
}

static const KeyKind key_name = {read_name, key_write_text};
static const KeyKind key_speed = {read_speed, key_write_number};
static const KeyKind key_stars = {read_stars, key_write_number};

static const KeyRule rules[] = {
    {"format", &key_format, .low = 1, SKIRMISH_FORMAT, .required = true},
    {"map", &key_name, KEY_IN(Skirmish, map)},
    {"faction_1", &key_name, KEY_IN(Skirmish, players[1].text)},
    {"faction_2", &key_name, KEY_IN(Skirmish, players[2].text)},
    {"faction_3", &key_name, KEY_IN(Skirmish, players[3].text)},
    {"swarm", &key_whole, KEY_IN(Skirmish, swarm), 1, MAX_SWARM},
    {"speed", &key_speed, KEY_IN(Skirmish, speed), 1, FASTEST_SPEED},
    {"troops_1", &key_whole, KEY_IN(Skirmish, troops[1]), 0, MOST_EXTRA_TROOPS},
    {"troops_2", &key_whole, KEY_IN(Skirmish, troops[2]), 0, MOST_EXTRA_TROOPS},
    {"troops_3", &key_whole, KEY_IN(Skirmish, troops[3]), 0, MOST_EXTRA_TROOPS},
    {"stars", &key_stars, KEY_IN(Skirmish, recipe.stars), 0, GENERATE_MOST_STARS},
    {"symmetry", &key_word, KEY_IN(Skirmish, recipe.symmetry), 0, SYMMETRY_COUNT - 1,
     .word = symmetry_name},
    {"terrain", &key_flag, KEY_IN(Skirmish, recipe.terrain)},
};
static const KeySection section = {KEY_TABLE("skirmish", rules), NULL};

static void reset(void *skirmish) {
    *(Skirmish *)skirmish =
        (Skirmish){.players = {{""}, {PLAYER_HUMAN}, {"easy"}, {"easy"}}, .swarm = 1, .speed = 1};
}

static void write_skirmish(FILE *out, const void *skirmish) {
    key_table_write(out, &section.table, "", skirmish, skirmish);
}

static const ConfigFile file = {path_user_config, "skirmish.ini", &section,      1,
                                sizeof(Skirmish), reset,          write_skirmish};

bool skirmish_load(Skirmish *skirmish, Error *error) {
    return config_file_load(&file, skirmish, error);
}

bool skirmish_save_changes(const Skirmish *before, const Skirmish *skirmish, Error *error) {
    Skirmish stored = *before;
    int lock = config_file_begin_change(&file, &stored);
    key_table_merge(&section.table, &stored, before, skirmish);
    return config_file_end_change(&file, lock, &stored, error);
}
