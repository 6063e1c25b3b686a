/* What was chosen last for a skirmish, and the INI file that remembers it. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "map/generate.h"
#include "ui/format.h"

enum { SKIRMISH_FORMAT = 2 }; /* the newest; a file with no troops and no recipe is written as 1 */

typedef struct Skirmish {
    char map[256]; /* as a MapList knows it; "" is the random map */
    ShortText players[FACTION_SLOTS];
    int swarm, speed;
    int troops[FACTION_SLOTS]; /* extra, at the start */
    Recipe recipe;             /* of the random map; its seed is not remembered */
} Skirmish;

Skirmish skirmish_default(void);

/* Reads the text of the file. What it leaves out keeps its default; on an error, all does. */
bool skirmish_parse(Skirmish *skirmish, const char *file, const char *text, size_t size,
                    Error *error);

/* The text of the file, as a new string. */
char *skirmish_text(const Skirmish *skirmish);

/* Reads the player's file, as ui/settings/config_file.h describes. False if there is something to
 * report. */
bool skirmish_load(Skirmish *skirmish, Error *error);
bool skirmish_save(const Skirmish *skirmish, Error *error);

/* Saves only what differs from `before`, and so keeps what another copy of the game has changed. */
bool skirmish_save_changes(const Skirmish *before, const Skirmish *skirmish, Error *error);
