#include "match/order_log.h"

#include <stdlib.h>

#include "base/memory.h"

enum { USUAL_ORDERS = 16384, USUAL_HASHES = 7200 };

void order_log_reserve(OrderLog *log) {
    log->orders =
        memory_reserve(log->orders, &log->order_capacity, USUAL_ORDERS, sizeof *log->orders);
    log->hashes =
        memory_reserve(log->hashes, &log->hash_capacity, USUAL_HASHES, sizeof *log->hashes);
}

void order_log_free(OrderLog *log) {
    free(log->orders);
    free(log->hashes);
    *log = (OrderLog){0};
}

void order_log_add_order(OrderLog *log, int32_t tick, const Order *order) {
    log->orders = memory_reserve(log->orders, &log->order_capacity, log->order_count + 1,
                                 sizeof *log->orders);
    int place = log->order_count++;
    for (; place > log->orders_taken && log->orders[place - 1].tick > tick; place--) {
        log->orders[place] = log->orders[place - 1];
    }
    log->orders[place] = (TimedOrder){tick, *order};
}

const Order *order_log_take(OrderLog *log, int32_t tick) {
    if (log->orders_taken == log->order_count) {
        log->orders_taken = log->order_count = 0;
        return NULL;
    }
    const TimedOrder *first = &log->orders[log->orders_taken];
    log->orders_taken += first->tick <= tick;
    return first->tick <= tick ? &first->order : NULL;
}

void order_log_add_hash(OrderLog *log, uint64_t hash) {
    log->hashes =
        memory_reserve(log->hashes, &log->hash_capacity, log->hash_count + 1, sizeof *log->hashes);
    log->hashes[log->hash_count++] = hash;
}

void order_log_clear(OrderLog *log) {
    log->order_count = log->orders_taken = log->hash_count = log->ticks = 0;
    log->ended = false;
}

void order_log_copy(OrderLog *log, const OrderLog *from, int32_t tick) {
    order_log_clear(log);
    log->ticks = min_i32(tick, from->ticks);
    for (int i = 0; i < from->order_count && from->orders[i].tick < tick; i++) {
        order_log_add_order(log, from->orders[i].tick, &from->orders[i].order);
    }
    for (int i = 0; i < log_hashes_by(log->ticks); i++) {
        order_log_add_hash(log, from->hashes[i]);
    }
}
