/* Whoever plays one faction. A seat with neither an AI nor a bot gives no orders by itself: it is
 * a person's, idle, or played from a recording. */
#pragma once

#include "ai/ai.h"
#include "bots/bot.h"
#include "match/setup.h"

typedef struct Seat {
    Ai *ai;
    Bot *bot;
} Seat;

/* Seats the player that the setup names for `faction`. */
bool seat_fill(Seat *seat, const MatchSetup *setup, const Sim *sim, int32_t faction, Error *error);
void seat_clear(Seat *seat);

/* Finds early a name that seat_fill would refuse. It starts no bot. */
bool seat_check(const char *who, Error *error);

/* Who may sit down in place of a player named in a file: the same, if that is "human", "idle" or
 * the name of an installed personality, and otherwise "normal". Never a command or a path. */
const char *seat_stand_in(const char *who);
