/* Whoever plays one faction at this machine. An empty seat is idle, or is played
 * elsewhere. */
#pragma once

#include "ai/ai.h"
#include "bots/bot.h"
#include "match/setup.h"

typedef struct Seat {
    bool person;
    Ai *ai;
    Bot *bot;
} Seat;

/* Seats `who`, in a seat that is empty. On true, `error` holds a warning or is empty. */
bool seat_fill(Seat *seat, const char *who, const MatchSetup *setup, const Sim *sim,
               int32_t faction, Error *error);
void seat_clear(Seat *seat);

/* Finds early a name that seat_fill would refuse. It starts no bot. */
bool seat_check(const char *who, Error *error);

/* Who may sit down in place of a player named in a file or by a peer: the same, if that is "human",
 * "idle" or the name of an installed personality, and otherwise "normal". Never a command or a
 * path. */
const char *seat_stand_in(const char *who);
