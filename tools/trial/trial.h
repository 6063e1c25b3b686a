/* One match played to measure a map: who won, when, and when the fighting began. One seat may be
 * played by the charge, which is "select all, send at the nearest enemy" and nothing else. */
#pragma once

#include "map/map.h"
#include "match/match.h"

/* The fighting has begun once this many troops, at swarm 1, have died by other troops. */
enum { FIGHT_TROOPS = 20 };

typedef struct Trial {
    MatchSetup setup;
    int32_t seat;         /* the trial ends when this faction is out; 0 to play on */
    int32_t charge_beats; /* the seat charges once in so many beats; 0 leaves it to its player */
    int32_t beats;        /* the limit */
} Trial;

typedef struct TrialResult {
    int32_t winner; /* 0 for none */
    int32_t beats;
    int32_t fight_beat; /* the limit, if there was no fight */
} TrialResult;

/* `player` takes the scenario's seat at Brisk: an AI, or charge-N to charge every N beats. With
 * `alike`, Normal plays every seat, and with `gold`, Master takes the seat at Fierce. */
Trial trial_of(const Map *map, const char *player);

/* False if the match cannot be set up. */
bool trial_play(Trial trial, TrialResult *result, Error *error);
