/* A match: a Sim together with its players. It asks each AI and bot for orders once a beat, takes a
 * person's orders at any time, and keeps the history and the order log. */
#pragma once

#include "base/error.h"
#include "match/history.h"
#include "match/plan.h"
#include "match/setup.h"
#include "sim/groups.h"
#include "sim/order.h"

/* A headless match is a timeout after this long, unless told otherwise. */
enum { MATCH_DEFAULT_BEATS = 3600 };

typedef struct Match Match;

/* Loads the players and starts any bots. NULL on error. */
Match *match_create(const MatchSetup *setup, Error *error);

/* Finishes the recording, if there is one, and ends the bots. NULL is allowed. */
void match_destroy(Match *match);

/* Gives the players their turn if a beat starts now, then advances one tick. The tick's events are
 * then in the Sim. Once the match is over it does nothing and returns false. */
bool match_tick(Match *match);

/* Carries out and records an order and returns NULL, or says why it is illegal. */
const char *match_order(Match *match, const Order *order);

/* Whether an order that was accepted is still on its way through another machine. */
bool match_awaits_orders(const Match *match);

const Sim *match_sim(const Match *match);

/* The same Sim, for the sim_use_... calls and for nothing else. */
Sim *match_tune(Match *match);

const struct Map *match_map(const Match *match);

/* A setup for playing the same match again. It points into `match`, so create the new match before
 * destroying this one. */
MatchSetup match_setup(const Match *match);

/* Who plays a faction, as the setup named them; "" for a faction that the map lacks. */
const char *match_player(const Match *match, int32_t faction);

/* The first faction that a person plays at this machine, or 0. */
int32_t match_human(const Match *match);

/* Whether a person at this machine plays that faction, and how many do. */
bool match_has_person(const Match *match, int32_t faction);
int match_people(const Match *match);

/* The faction of the one person at this machine; 0 if there is none, or there are several. */
int32_t match_sole_person(const Match *match);

/* The groups in flight right now. After any tick or order it reads every troop again. */
const GroupList *match_groups(Match *match);

/* What the person who plays a faction has planned. The match only keeps it, for its saves. */
Plans *match_plans(Match *match, int32_t faction);

const History *match_history(const Match *match);

/* Hands over, once, the latest thing that the player should be told, such as a bot that died or a
 * recording that failed. Bots are also reported on standard error. */
bool match_take_notice(Match *match, Error *notice);

/* A seed for a match that nobody chose one for: different each time, and short enough to type. */
uint64_t match_fresh_seed(void);
