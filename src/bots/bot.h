/* An outside program in a seat. It is sent the state and answers with orders, as docs/bots.md
 * describes. One that fails is reported and stopped, and its faction stands idle. */
#pragma once

#include "base/error.h"
#include "sim/groups.h"

struct Map;

typedef struct Bot Bot;

/* Takes a bot's order, and returns why it is illegal or NULL. */
typedef const char *BotDoor(void *context, const Order *order);

/* A `live` bot is never waited for. NULL on error. */
Bot *bot_create(const char *command, int32_t faction, bool live, Error *error);
void bot_destroy(Bot *bot);

/* How a bot came to be stopped. */
typedef struct BotFault {
    int32_t beat;
    Error cause;
} BotFault;

/* NULL while it runs. */
const BotFault *bot_fault(const Bot *bot);

/* Whether it is running, and has answered all that it was sent. */
bool bot_is_ready(const Bot *bot);

/* Whether it is running, and has not. */
bool bot_is_thinking(const Bot *bot);

/* Sends a ready bot the state. */
void bot_ask(Bot *bot, const struct Map *map, const Sim *sim, const GroupList *groups);

/* Waits so long for the answer that it owes, and returns how many orders have come. If it has just
 * failed or is late, `notice` says how. */
int bot_listen(Bot *bot, double seconds, Error *notice);

/* Puts each of those through `door`, which is to carry it out in `sim`. */
void bot_give_orders(Bot *bot, const Sim *sim, BotDoor *door, void *context);
