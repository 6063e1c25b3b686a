/* What a match is made from: a map, a seed, a swarm factor and who plays each faction. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "sim/rules.h"

struct Map;

enum { MOST_EXTRA_TROOPS = 1000 };

/* A match copies all of this, the map included. Zero is a good default for all but the map. */
typedef struct MatchSetup {
    const struct Map *map;
    uint64_t seed;
    int32_t swarm; /* 0 means 1 */
    int threads;   /* 0 means every core; a small match uses one whatever this says */

    /* By faction: "human", "idle", a level, a personality's name or file, or "bot:COMMAND". NULL
     * means "normal". Those of factions that the map lacks are ignored. */
    const char *players[FACTION_SLOTS];

    /* Played in a window: it never waits for a bot, and it can be saved at any moment. */
    bool live;

    /* It will be stopped after `beats`, and so needs memory for no more. */
    bool stops;
    int32_t beats;

    /* The players were typed on the command line. Without this "bot:COMMAND" is refused. */
    bool commands_allowed;

    /* The players' names came from a file or the network. They are never run or opened. */
    bool untrusted;

    /* By faction: its player stands in for a rival of the map's that is not installed. */
    bool stands_in[FACTION_SLOTS];

    /* The caller's own note, such as a campaign level. Saves and replays keep it. May be NULL. */
    const char *tag;

    /* By faction: troops beyond the map's, shared among its first stars, before the swarm factor.
     */
    int32_t extra_troops[FACTION_SLOTS];
} MatchSetup;

static inline bool setup_has_extra_troops(const MatchSetup *setup) {
    return setup->extra_troops[1] || setup->extra_troops[2] || setup->extra_troops[3];
}

#define PLAYER_HUMAN "human"
#define PLAYER_BOT_PREFIX "bot:"

/* Both accept NULL. */
static inline bool player_is_human(const char *who) {
    return who && strcmp(who, PLAYER_HUMAN) == 0;
}

static inline bool player_is_bot(const char *who) {
    return who && strncmp(who, PLAYER_BOT_PREFIX, strlen(PLAYER_BOT_PREFIX)) == 0;
}
