#include "menus/skirmish.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/typed_number.h"
#include "map/design.h"
#include "match/setup.h"
#include "platform/file_lock.h"
#include "platform/paths.h"
#include "ui/settings/config_file.h"
#include "view/match_display.h"

Skirmish skirmish_default(void) {
    return (Skirmish){
        .players = {{""}, {PLAYER_HUMAN}, {"easy"}, {"easy"}}, .swarm = 1, .speed = 1};
}

static bool read_recipe(Recipe *recipe, const IniLine *line) {
    int64_t stars = 0;
    if (strcmp(line->key, "stars") == 0 &&
        typed_whole(line->word, 0, GENERATE_MOST_STARS, &stars)) {
        recipe->stars = (int)stars;
        return stars == 0 || stars >= GENERATE_LEAST_STARS;
    }
    return (strcmp(line->key, "symmetry") == 0 &&
            symmetry_from_name(line->word, &recipe->symmetry)) ||
           (strcmp(line->key, "terrain") == 0 && ini_text_flag(line->word, &recipe->terrain));
}

static bool read_key(Skirmish *skirmish, const IniLine *line) {
    static const char *const seats[FACTION_SLOTS] = {"", "faction_1", "faction_2", "faction_3"};
    int64_t number = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (strcmp(line->key, seats[faction]) == 0) {
            skirmish->players[faction] = format_text("%s", line->text);
            return true;
        }
        if (strcmp(line->key, format_text("troops_%d", faction).text) == 0 &&
            typed_whole(line->word, 0, MOST_EXTRA_TROOPS, &number)) {
            skirmish->troops[faction] = (int)number;
            return true;
        }
    }
    if (strcmp(line->key, "map") == 0) {
        SDL_utf8strlcpy(skirmish->map, line->text, sizeof skirmish->map);
    } else if (strcmp(line->key, "swarm") == 0 && typed_whole(line->word, 1, MAX_SWARM, &number)) {
        skirmish->swarm = (int)number;
    } else if (strcmp(line->key, "speed") == 0 &&
               typed_whole(line->word, 1, FASTEST_SPEED, &number) && FASTEST_SPEED % number == 0) {
        skirmish->speed = (int)number;
    } else {
        return strcmp(line->key, "format") == 0 || read_recipe(&skirmish->recipe, line);
    }
    return true;
}

bool skirmish_parse(Skirmish *skirmish, const char *file, const char *text, size_t size,
                    Error *error) {
    IniText ini = ini_text_read(text, size);
    Skirmish read = skirmish_default();
    bool sound = config_file_check(&ini, file, "skirmish", SKIRMISH_FORMAT, error);
    for (int i = 0; sound && i < ini.count; i++) {
        sound = ini.lines[i].kind != INI_KEY || read_key(&read, &ini.lines[i]) ||
                error_set(error, file, ini.lines[i].number,
                          "a skirmish has map, faction_1 to faction_3, swarm (1 to %d), speed "
                          "(1, 2, 4 or 8), troops_1 to troops_3 (0 to %d), stars (0, or %d to %d), "
                          "symmetry and terrain",
                          MAX_SWARM, MOST_EXTRA_TROOPS, GENERATE_LEAST_STARS, GENERATE_MOST_STARS);
    }
    ini_text_free(&ini);
    *skirmish = sound ? read : skirmish_default();
    return sound;
}

/* The names come from files, and so may hold what a line cannot. */
static void write_name(FILE *out, const char *key, const char *name) {
    char *line = NULL;
    design_set_text(&line, name);
    fprintf(out, "%s = %s\n", key, line);
    free(line);
}

char *skirmish_text(const Skirmish *skirmish) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    const int *troops = skirmish->troops;
    Recipe recipe = skirmish->recipe;
    bool newer =
        troops[1] || troops[2] || troops[3] || recipe.stars || recipe.symmetry || recipe.terrain;
    fprintf(out, "[skirmish]\nformat = %d\n", newer ? 2 : 1);
    write_name(out, "map", skirmish->map);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        write_name(out, format_text("faction_%d", faction).text, skirmish->players[faction].text);
    }
    fprintf(out, "swarm = %d\nspeed = %d\n", skirmish->swarm, skirmish->speed);
    if (newer) {
        fprintf(out, "troops_1 = %d\ntroops_2 = %d\ntroops_3 = %d\n", troops[1], troops[2],
                troops[3]);
        fprintf(out, "stars = %d\nsymmetry = %s\nterrain = %s\n", recipe.stars,
                symmetry_name(recipe.symmetry), recipe.terrain ? "yes" : "no");
    }
    return text_stream_end(&stream);
}

static bool parse_stored(void *skirmish, const char *file, const char *text, size_t size,
                         Error *error) {
    return skirmish_parse(skirmish, file, text, size, error);
}

static const ConfigFile stored = {path_user_config, "skirmish.ini", parse_stored, sizeof(Skirmish)};

bool skirmish_load(Skirmish *skirmish, Error *error) {
    *skirmish = skirmish_default();
    return config_file_load(&stored, skirmish, error);
}

bool skirmish_save(const Skirmish *skirmish, Error *error) {
    return config_file_save(&stored, skirmish_text(skirmish), error);
}

bool skirmish_save_changes(const Skirmish *before, const Skirmish *skirmish, Error *error) {
    Skirmish merged = *before;
    int lock = config_file_begin_change(&stored, &merged);
    if (strcmp(skirmish->map, before->map) != 0) {
        memcpy(merged.map, skirmish->map, sizeof merged.map);
    }
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (strcmp(skirmish->players[faction].text, before->players[faction].text) != 0) {
            merged.players[faction] = skirmish->players[faction];
        }
        if (skirmish->troops[faction] != before->troops[faction]) {
            merged.troops[faction] = skirmish->troops[faction];
        }
    }
    Recipe recipe = skirmish->recipe;
    if (recipe.stars != before->recipe.stars || recipe.symmetry != before->recipe.symmetry ||
        recipe.terrain != before->recipe.terrain) {
        merged.recipe = recipe;
    }
    merged.swarm = skirmish->swarm != before->swarm ? skirmish->swarm : merged.swarm;
    merged.speed = skirmish->speed != before->speed ? skirmish->speed : merged.speed;
    bool saved = skirmish_save(&merged, error);
    file_lock_release(lock);
    return saved;
}
