/* The inside of a Match, for the files of this folder alone. */
#pragma once

#include "base/byte_stream.h"
#include "match/keyframes.h"
#include "match/order_log.h"
#include "match/peers.h"
#include "match/plan.h"
#include "match/seat.h"

typedef struct Match {
    MatchSetup setup; /* it points to the next three */
    struct Map *map;
    char *players[FACTION_SLOTS];
    char *tag;

    Sim *sim;
    Workers *workers;
    GroupList groups;

    Seat seats[FACTION_SLOTS];
    Plans plans[FACTION_SLOTS];
    Error notice; /* empty if there is none */

    OrderLog log; /* a follower's is the part of `followed` that it has played */
    int64_t last_tick;
    MatchClock clock; /* unless it has peers */

    MatchPeers peers;               /* all zero if it has none */
    int32_t awaited[FACTION_SLOTS]; /* orders sent to them that have not come back */

    const OrderLog *followed; /* NULL if it leads */
    Error fault;              /* empty while the play agrees with the log */
    Keyframes keyframes;

    int64_t troops_with_room; /* memory was found for so many */
    Error starvation;         /* empty until it has stopped for lack of memory */
    bool changing;            /* the Sim is ahead of the log, or half way through a tick */

    bool groups_current; /* nothing has happened since they were found */
    bool seats_asked;    /* at this tick */
    bool keeps_log;
    bool end_agrees; /* with that of the followed log */
} Match;

/* Gives a new match its own copy of a setup. */
void match_take_setup(Match *match, const MatchSetup *setup);

/* A match with nobody in its seats, at tick 0 or, given one, at a snapshot. NULL on error. */
Match *match_create_at(const MatchSetup *setup, ByteSource *snapshot, Error *error);

/* Replaces the Sim with a snapshot, a replica or, given neither, the start. Returns why not, or
 * NULL. The old one is gone either way. */
const char *match_place_sim(Match *match, ByteSource *snapshot, const Replica *replica);

/* Gives a faction to `who`, under that name. In an untrusted setup that is their stand-in. */
bool match_give_seat(Match *match, int32_t faction, const char *who, Error *error);
