/* The first release's campaign: its thirty levels, as they were measured then. */
#pragma once

#include "campaign/campaign.h"
#include "ui/screen.h"

typedef struct Level {
    const char *map;
    const char *rivals[2]; /* the second is "" on a map for two */
    int win_rate;          /* the share of its trials that AIs won in the player's seat, in % */
    uint64_t winning_seed; /* the first with which Hard won */
} Level;

/* Outside the campaign: at MILLION_SWARM it starts with over a million troops. */
extern const Level million_level;

int campaign_level_count(void);
const Level *campaign_level(int index);
int campaign_constellation_count(void);

/* The level that is played on a map, or NO_LEVEL. */
int campaign_find(const char *map);

/* How many levels of a constellation have been won. */
int campaign_wins(const Progress *progress, int constellation);

/* A constellation opens after WINS_TO_OPEN wins in the one before it, and never shuts again. */
bool campaign_is_open(const Progress *progress, int constellation);

/* The next open level after `level` that is still to be won, going round, or NO_LEVEL. */
int campaign_next(const Progress *progress, int level);

/* The match of a level on its loaded map, with `player` in the first seat. Its tag is the level. */
MatchSetup campaign_setup(const Level *level, const Map *map, const char *player, uint64_t seed);

/* The shipped map of a level, whatever lies in the present folder. NULL on error. */
Map *campaign_load_map(const Level *level, Error *error);

void host_start_level(App *app, int level);
