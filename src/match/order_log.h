/* All that it takes to play a match again, in a replay: everyone's orders,
 * and a hash of the state on every beat. */
#pragma once

#include "sim/order.h"

/* An order, given when the Sim had done `tick` ticks. */
typedef struct TimedOrder {
    int32_t tick;
    Order order;
} TimedOrder;

typedef struct OrderLog {
    TimedOrder *orders;
    int order_count, order_capacity;
    int orders_taken; /* if it is used as a queue */
    uint64_t *hashes; /* of the state in the middle of each beat */
    int hash_count, hash_capacity;
    int32_t ticks; /* how far it reaches */
    bool ended;    /* the match went no further, and `last_hash` is of its last state */
    uint64_t last_hash;
} OrderLog;

/* Mid-beat, so that hashing every troop never shares a tick with production or the players' turn.
 */
enum { LOG_HASH_PHASE = TICKS_PER_BEAT / 2 };

/* The tick at which hash `index` is taken. Index -1 gives the start of the match. */
static inline int32_t log_hash_tick(int index) {
    return index < 0 ? 0 : index * TICKS_PER_BEAT + LOG_HASH_PHASE;
}

/* How many hashes a match has after `tick` ticks. */
static inline int log_hashes_by(int32_t tick) {
    return (tick + TICKS_PER_BEAT - LOG_HASH_PHASE) / TICKS_PER_BEAT;
}

/* Makes room for an ordinary match, so that its ticks allocate nothing. */
void order_log_reserve(OrderLog *log);
void order_log_free(OrderLog *log);

/* It comes after all others of its tick. */
void order_log_add_order(OrderLog *log, int32_t tick, const Order *order);
void order_log_add_hash(OrderLog *log, uint64_t hash);

/* Takes out the first order, if it is due by `tick`, or gives NULL. It lasts until the next call.
 */
const Order *order_log_take(OrderLog *log, int32_t tick);

/* Empties it, and keeps its memory. */
void order_log_clear(OrderLog *log);

/* Makes it what another log was when `tick` ticks were done, before any order of that moment. */
void order_log_copy(OrderLog *log, const OrderLog *from, int32_t tick);
