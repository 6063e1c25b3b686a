/* The battle that "A million troops" opens on, and that the README shows: three factions pour their
 * garrisons into the middle of the sky. */
#pragma once

#include "match/match.h"

enum { WAR_SWARM = 300, WAR_JOINED = 24 * TICKS_PER_BEAT };

/* The match at its start, with nobody in its seats. */
Match *war_begin(int32_t swarm, Error *error);

/* Gives the orders of one tick, and runs it. */
bool war_tick(Match *match);

/* The match once the battle is joined, with a person against two Easy. NULL on error. */
Match *war_match(Error *error);
