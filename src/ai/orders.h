/* Turns the model's moves into the orders that a person would give. */
#pragma once

#include "ai/deal/hand.h"
#include "ai/model/atlas.h"

enum { DECISIONS_PER_TURN = 2 };

/* All the orders that send troops to one place. */
typedef struct Decision {
    int first, count;
    int64_t weight;
} Decision;

/* Start from zero, and free its orders in the end. */
typedef struct OrderSheet {
    Order *orders;
    int count, capacity;
    bool waits; /* some troops are held back until a nova has fired */
    Decision weightiest[DECISIONS_PER_TURN];
} OrderSheet;

void orders_clear(OrderSheet *sheet);

/* Adds an order for each move that is news, the most urgent first. */
void orders_write(OrderSheet *sheet, const Sim *sim, const GroupList *groups, const Survey *survey,
                  const Deal *deal);

/* Keeps only the decisions that matter most, as many as a person could make. */
void orders_keep_pace(OrderSheet *sheet);

void orders_resign(OrderSheet *sheet, int32_t faction);
