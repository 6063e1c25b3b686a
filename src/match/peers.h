/* All that a match asks of the other machines that play it. src/net answers. */
#pragma once

#include "sim/order.h"

typedef struct MatchClock {
    int32_t speed; /* 1, 2, 4 or 8 */
    bool paused;
    bool cut_off; /* the leader is not being heard, so the log has stopped growing */
} MatchClock;

typedef struct MatchPeers {
    void *context; /* passed to each of the following */

    /* Asked before each tick, and told after it. */
    bool (*may_tick)(void *context);
    void (*ticked)(void *context);

    /* Takes a follower's legal order to the leader. Returns NULL, or why not. */
    const char *(*send)(void *context, const Order *order);

    /* The clock that all share, and wishes to change it. */
    MatchClock (*clock)(void *context);
    void (*pause)(void *context, bool paused);
    const char *(*set_speed)(void *context, int32_t speed);
} MatchPeers;
