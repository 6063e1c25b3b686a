/* A bot's answer: one line of JSON, read into orders. docs/bots.md is the protocol. */
#pragma once

#include "base/error.h"
#include "sim/order.h"

#include <stddef.h>

typedef struct BotOrder {
    Order order;
    const char *fault; /* why this item of the list is no order at all, or NULL */
    int32_t group;     /* if not 0, the id of the group that gives the order its circle and bound */
} BotOrder;

/* Start from zero, and reuse it: it keeps its memory. */
typedef struct BotAnswer {
    BotOrder *orders;
    int count, capacity;
    int excess;       /* items past the limit of orders a beat, which are not read */
    bool unknown_key; /* some order had a key that means nothing, and was read without it */
} BotAnswer;

/* False means nonsense: the line is not a JSON list. */
bool bot_answer_parse(BotAnswer *answer, const char *line, size_t size, int32_t faction,
                      Error *error);
void bot_answer_free(BotAnswer *answer);
