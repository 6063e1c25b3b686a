/* All that a match asks of the other machines that play it. src/net answers. */
#pragma once

#include "match/order_log.h"

typedef struct MatchClock {
    int32_t speed; /* 1, 2, 4 or 8 */
    bool paused;

    /* With peers. */
    int32_t horizon; /* the tick up to which all orders are known */
    bool halted;     /* that is not expected to move for now */
} MatchClock;

typedef struct MatchPeers {
    void *context; /* passed to each of the following */

    /* Everyone's orders that are yet to be given, by their ticks. The match takes them out. One
     * that is illegal when its time comes is dropped, as it is on every machine. */
    OrderLog *agreed;

    /* Takes an order to be agreed on. Returns NULL, or why not. */
    const char *(*send)(void *context, const Order *order);

    /* The clock that all share, and wishes to change it. */
    MatchClock (*clock)(void *context);
    void (*pause)(void *context, bool paused);
    const char *(*set_speed)(void *context, int32_t speed);

    /* The name of the person who plays a faction, or NULL. */
    const char *(*name)(void *context, int32_t faction);
} MatchPeers;
