/* Plays some players against each other on every map, in every seating, with every seed. Each match
 * depends only on those three, so a range of seeds can run on its own and be merged later. */
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "map/map.h"

enum { TOURNAMENT_MAX_PLAYERS = 16, TOURNAMENT_MAX_MATCHES = 1000000 };

/* How one match went. It owns all that it points to. */
typedef struct MatchResult {
    char *map;
    char *players[FACTION_SLOTS]; /* NULL for a faction that the map lacks */
    int64_t seed;
    int32_t swarm;
    Outcome outcome; /* OUTCOME_PLAYING is a timeout */
    int32_t winner, beats;
    json_t *faults; /* as json_bot_faults lists them, or NULL for none */
    char *replay;   /* its path, or NULL */
} MatchResult;

/* Start from `MatchResults results = {0}`. */
typedef struct MatchResults {
    MatchResult *items;
    int count, capacity;
} MatchResults;

typedef struct Tournament {
    Map *const *maps;
    int map_count;

    /* A name given twice may take two seats. The last name fills any seats left over. */
    const char *const *players;
    int player_count;

    int64_t first_seed, last_seed;
    int32_t swarm, beats;
    int threads; /* 0 means every core */
    bool commands_allowed;
    const char *record; /* the folder for every match's replay, or NULL */

    /* Optional: called after each match, one call at a time. */
    void (*progress)(void *context, int done, int total);
    void *context;
} Tournament;

/* Adds every match to `results`, in an order that does not depend on the threads. On error it adds
 * none, unless all that failed was the writing of a replay. */
bool tournament_play(const Tournament *tournament, MatchResults *results, Error *error);

/* Adds `count` zeroed results and returns the first. */
MatchResult *match_results_extend(MatchResults *results, int count);
void match_results_free(MatchResults *results);
