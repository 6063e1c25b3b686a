/* What was chosen last for a skirmish, and the INI file that remembers it. */
#pragma once

#include "base/error.h"
#include "map/generate/generate.h"
#include "ui/format.h"

typedef struct Skirmish {
    char map[256]; /* as a MapList knows it; "" is the random map */
    ShortText players[FACTION_SLOTS];
    int swarm, speed;
    int troops[FACTION_SLOTS]; /* extra, at the start */
    Recipe recipe;             /* of the random map; its seed is not remembered */
} Skirmish;

/* Reads the player's file, as ui/settings/config_file.h describes. False if there is something to
 * report. */
bool skirmish_load(Skirmish *skirmish, Error *error);

/* Saves only what differs from `before`, and so keeps what another copy of the game has changed. */
bool skirmish_save_changes(const Skirmish *before, const Skirmish *skirmish, Error *error);
