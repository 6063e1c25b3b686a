/* The decisions that a search chooses among: those that the script has just made, and others that
 * it would not have dared or thought of. */
#pragma once

#include "ai/search/theatre.h"

enum { MOST_PLANS = 48 };

/* Troops from a garrison, or with a tag a whole fleet that turns. */
typedef struct Move {
    int32_t from, tag;
    Fleet fleet;
} Move;

/* One decision. */
typedef struct Plan {
    int32_t to; /* in the model, or NO_POST for the script's decision on a star outside it */
    bool guard;
    int32_t move_count;
    Move moves[MAX_GATHER];
    int32_t first_order, order_count; /* the script's own orders for it, if it is the script's */
} Plan;

typedef struct PlanList {
    int32_t count;
    Plan plans[MOST_PLANS];
} PlanList;

/* Adds a plan for each decision among the turn's orders. */
void plans_from_script(PlanList *list, const Theatre *theatre, const Turn *turn);

/* Adds up to `most` attacks, reinforcements and turns in flight. If there are more, they
 * are drawn by lot, so that each has its chance within a few beats. */
void plans_invent(PlanList *list, const Theatre *theatre, const Turn *turn, int32_t most);

/* False if its troops are no longer there, and the model is then spoiled. */
bool plan_apply(const Plan *plan, Model *model);

/* Gives the orders of an invented plan. */
void plan_order(const Plan *plan, const Theatre *theatre, Turn *turn);
