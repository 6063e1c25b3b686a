/* Turns the model's moves into the orders that a person would give. */
#pragma once

#include "ai/deal/deal.h"
#include "ai/model/atlas.h"

enum { DECISIONS_PER_TURN = 2 };

typedef struct OrderSheet {
    Order *orders;
    int count, capacity;
    int decisions; /* how many more places it may send troops to on this turn */
} OrderSheet;

/* Adds an order for each move that is news, the most urgent first. */
void orders_write(OrderSheet *sheet, const Sim *sim, const GroupList *groups, const Survey *survey,
                  const Deal *deal);

void orders_resign(OrderSheet *sheet, int32_t faction);
