/* The maps and players that the AI is fitted and tuned against. */
#pragma once

#include "ai/ai.h"
#include "map/map.h"
#include "match/match.h"

typedef struct League {
    Map **maps;
    int map_count;
    const char *const *players;
    int player_count;
} League;

/* Takes every map in a folder. */
bool league_open(League *league, const char *folder, Error *error);
void league_close(League *league);

/* A match that depends only on its number. Two times in three all its players are alike. */
MatchSetup league_draw(const League *league, int number);

/* It ends the program if the match cannot start. */
Match *league_start(const MatchSetup *setup);

/* Plays a beat. False once the match is over, or has timed out. */
bool league_play_beat(Match *match);

/* A match in which one seat is played by an AI that is on trial. */
typedef struct Bout {
    Match *match;
    Ai *ai;
    int32_t seat;
} Bout;

Bout league_enter(const League *league, int number, const Personality *personality);
void league_leave(Bout bout);

/* Plays until the match is over, the AI is out, or so many beats have gone. */
void league_play_out(Bout bout, int beats);

/* Calls `work` for each number from `first` up to `end`, on every core. */
void league_share(void (*work)(void *context, int number), void *context, int first, int end);
