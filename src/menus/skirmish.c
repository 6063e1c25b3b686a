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
#include "play/match_display.h"
#include "ui/settings/config_file.h"

Skirmish skirmish_default(void) {
    return (Skirmish){
        .players = {{""}, {PLAYER_HUMAN}, {"easy"}, {"easy"}}, .swarm = 1, .speed = 1};
}

static bool read_key(Skirmish *skirmish, const IniLine *line) {
    static const char *const seats[FACTION_SLOTS] = {"", "faction_1", "faction_2", "faction_3"};
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (strcmp(line->key, seats[faction]) == 0) {
            skirmish->players[faction] = format_text("%s", line->text);
            return true;
        }
    }
    int64_t number = 0;
    if (strcmp(line->key, "map") == 0) {
        SDL_utf8strlcpy(skirmish->map, line->text, sizeof skirmish->map);
    } else if (strcmp(line->key, "swarm") == 0 && typed_whole(line->word, 1, MAX_SWARM, &number)) {
        skirmish->swarm = (int)number;
    } else if (strcmp(line->key, "speed") == 0 &&
               typed_whole(line->word, 1, FASTEST_SPEED, &number) && FASTEST_SPEED % number == 0) {
        skirmish->speed = (int)number;
    } else {
        return strcmp(line->key, "format") == 0;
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
                          "a skirmish has map, faction_1 to faction_3, swarm (1 to %d) and speed "
                          "(1, 2, 4 or 8)",
                          MAX_SWARM);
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
    fprintf(out, "[skirmish]\nformat = %d\n", SKIRMISH_FORMAT);
    write_name(out, "map", skirmish->map);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        write_name(out, format_text("faction_%d", faction).text, skirmish->players[faction].text);
    }
    fprintf(out, "swarm = %d\nspeed = %d\n", skirmish->swarm, skirmish->speed);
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
    }
    merged.swarm = skirmish->swarm != before->swarm ? skirmish->swarm : merged.swarm;
    merged.speed = skirmish->speed != before->speed ? skirmish->speed : merged.speed;
    bool saved = skirmish_save(&merged, error);
    file_lock_release(lock);
    return saved;
}
