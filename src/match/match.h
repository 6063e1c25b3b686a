/* A match: a Sim, its players and the log of their orders, which is the only way to drive it.
 *
 * A match that *leads* collects orders from its people, AIs and bots, and appends them to its log.
 * With *peers* they go round by the room first, so that every machine logs the same. One that
 * *follows* plays a replay's log, and checks each hash in it. Taking over a replay and carrying on
 * without a room both make a match lead alone. Whichever it does, match_tick runs it. */
#pragma once

#include "base/error.h"
#include "match/order_log.h"
#include "match/peers.h"
#include "match/plan.h"
#include "match/setup.h"
#include "sim/groups.h"

/* A headless match is a timeout after this long, unless told otherwise. */
enum { MATCH_DEFAULT_BEATS = 3600 };

enum { FASTEST_SPEED = 8 };

typedef struct Match Match;

/* A match that leads, with the setup's players in their seats. NULL on error. */
Match *match_create(const MatchSetup *setup, Error *error);

/* Finds early what would stop its troops from being placed, such as too little memory. */
bool match_check_start(const MatchSetup *setup, Error *error);

/* A match with nobody in its seats. It follows `log`, which must outlive it, or with NULL it leads.
 * NULL on error. */
Match *match_create_unseated(const MatchSetup *setup, const OrderLog *log, Error *error);

/* Ends its bots too. NULL is allowed. */
void match_destroy(Match *match);

/* Has `who` play a faction at this machine, in place of whoever does. Its name stays. */
bool match_seat(Match *match, int32_t faction, const char *who, Error *error);

/* Goes on alone from this moment, as a leader with no peers and no tag. `who` plays `faction`,
 * unless that is 0. Every other seat that is empty goes back to its player, or if that was a person
 * to Normal. */
bool match_lead(Match *match, int32_t faction, const char *who, Error *error);

/* Driving it. */

/* Gives an order and returns NULL, or says why not. With peers it takes hold once it has
 * been agreed on. */
const char *match_order(Match *match, const Order *order);

/* Gives the players their turn if a beat starts now, and advances one tick, whose events are then
 * in the Sim. False if there is no tick to run: for good, or until the peers allow one. */
bool match_tick(Match *match);

/* Makes a leader stop after so many beats from the start. */
void match_stop_after(Match *match, int32_t beats);

/* Whether it will never run another tick. */
bool match_is_finished(const Match *match);

/* Why it has stopped for lack of memory, or NULL. It does so between two ticks, when it sees that
 * the next would not fit, or when it is told to. */
const char *match_starvation(const Match *match);
void match_starve(Match *match);

/* False if memory ran out within a tick or an order. Only its log is then of any use. */
bool match_is_intact(const Match *match);

/* How a follower has parted from its log, naming the tick, or NULL. It stops there. */
const char *match_fault(const Match *match);

/* Pause and speed are for whoever keeps its time, and never change what a tick does. With peers
 * these only ask; the second returns NULL, or why not. */
void match_pause(Match *match, bool paused);
const char *match_set_speed(Match *match, int32_t speed);
MatchClock match_clock(const Match *match);

/* Makes a match that is not live keep its log. False if it has already begun without. */
bool match_keep_log(Match *match);

/* The log up to this moment. */
const OrderLog *match_log(const Match *match);

/* The log that it follows, or NULL if it leads. */
const OrderLog *match_followed(const Match *match);

/* Playing it with other machines. */

/* Without its peers it stops, until match_lead. */
void match_join_peers(Match *match, const MatchPeers *peers);
void match_leave_peers(Match *match);
bool match_has_peers(const Match *match);

/* Does all that can be done without a tick: the players take their turn, and the orders that have
 * come take hold. */
void match_settle(Match *match);

/* Whether a beat starts now, and all its players here have given their orders for it. */
bool match_has_had_turn(const Match *match);

/* Whether an order of that faction's is still on its way; and gives up on all of them. */
bool match_awaits_orders(const Match *match, int32_t faction);
void match_stop_awaiting(Match *match);

/* The name of the person who plays a faction in its room, or NULL. */
const char *match_name_in_room(const Match *match, int32_t faction);

/* Reading it. */

/* A seek replaces the Sim, so ask again after one. */
const Sim *match_sim(const Match *match);

/* A copy of the Sim to try things in, or NULL if there is too little memory. Destroy it. */
Sim *match_copy_sim(const Match *match);

/* The same Sim, for the sim_use_... calls and for nothing else. */
Sim *match_tune(Match *match);

const struct Map *match_map(const Match *match);

/* The setup for playing the same match again. It points into `match`, so create the new match
 * before destroying this one. */
MatchSetup match_setup(const Match *match);

/* Who plays a faction, by name; "" for a faction that the map lacks. */
const char *match_player(const Match *match, int32_t faction);

/* Whether a person at this machine plays that faction, and how many do. */
bool match_has_person(const Match *match, int32_t faction);
int match_people(const Match *match);

/* The first faction that a person plays at this machine, or 0. */
int32_t match_human(const Match *match);

/* The faction of the one person at this machine; 0 if there is none, or there are several. */
int32_t match_sole_person(const Match *match);

/* The groups in flight right now. After any tick or order it reads every troop again. */
const GroupList *match_groups(Match *match);

/* What the person who plays a faction has planned. The match only keeps it, for its saves. */
Plans *match_plans(Match *match, int32_t faction);

/* Hands over, once, the latest news of its players: a warning about a personality's file, or a bot
 * that has failed, which is also on standard error. */
bool match_take_notice(Match *match, Error *notice);

/* A seed for a match that nobody chose one for: different each time, and short enough to type. */
uint64_t match_fresh_seed(void);
