/* Turns a person's proposals and plans into ordinary orders, each when its time comes, and stops
 * the plans that no longer make sense. */
#pragma once

#include "command/proposal.h"
#include "match/match.h"

/* Every order that a person gives, by hand or by a plan, leaves through here. It returns NULL, or
 * the reason why the order was refused. */
const char *person_order(Match *match, const Order *order);

/* Gives the orders that can go now, and keeps the rest as a plan. The proposal is of this tick, and
 * was made from this selection. It returns NULL, or the reason why some of it was refused. */
const char *planner_accept(Match *match, const Proposal *proposal, const Selection *selection);

/* Call after every tick. It acts on the beat, but for launches that are timed to the tick. It
 * returns NULL, or the reason why a plan has just been given up. */
const char *planner_run(Match *match, int32_t faction);
