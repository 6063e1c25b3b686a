/* The decisions that a search chooses among: those that the script has just made, and others that
 * it would not have dared or thought of. */
#pragma once

#include "ai/search/region.h"

enum { MOST_DECISIONS = 48 };

/* Troops from a garrison, or with a tag a whole fleet that turns. */
typedef struct Move {
    int32_t from, tag;
    Fleet fleet;
} Move;

/* Troops from one or more places, all sent to one star. */
typedef struct Decision {
    int32_t to; /* in the model, or NO_POST for the script's decision on a star outside it */
    bool guard;
    int32_t move_count;
    Move moves[MAX_GATHER];
    int32_t first_order, order_count; /* the script's own orders for it, if it is the script's */
} Decision;

typedef struct DecisionList {
    int32_t count;
    Decision decisions[MOST_DECISIONS];
} DecisionList;

/* Adds the decisions that the turn's orders carry out. */
void decisions_from_script(DecisionList *list, const Region *region, const AiTurn *turn);

/* Adds up to `most` attacks, reinforcements and turns in flight. If there are more, they
 * are drawn by lot, so that each has its chance within a few beats. */
void decisions_invent(DecisionList *list, const Region *region, const AiTurn *turn, int32_t most);

/* False if its troops are no longer there, and the model is then spoiled. */
bool decision_apply(const Decision *decision, Model *model);

/* Gives the orders of an invented decision. */
void decision_order(const Decision *decision, const Region *region, AiTurn *turn);
