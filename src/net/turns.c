#include "net/turns.h"

#include "match/order_bytes.h"

enum {
    TURN_TICKS = 255,
    TURN_ORDERS = 1000,
    LAST_TICK = 10000000 * TICKS_PER_BEAT,
    MOST_ORDERS = 2000000,
};

bool turns_remain(const TurnCursor *cursor, const OrderLog *log, int32_t tick) {
    return cursor->tick < tick || cursor->orders < log->order_count;
}

void turn_write(TurnCursor *cursor, const OrderLog *log, int32_t tick, Bytes *bytes) {
    int32_t end = min_i32(tick, cursor->tick + TURN_TICKS);
    int last = min_i32(log->order_count, cursor->orders + TURN_ORDERS);
    if (last < log->order_count) {
        end = min_i32(end, log->orders[last].tick);
    }
    bytes_put_u8(bytes, (uint8_t)(end - cursor->tick));
    for (int i = replay_hashes_by(cursor->tick); i < replay_hashes_by(end); i++) {
        bytes_put_u64(bytes, log->hashes[i]);
    }
    for (; cursor->orders < last && log->orders[cursor->orders].tick <= end; cursor->orders++) {
        bytes_put_u8(bytes, (uint8_t)(log->orders[cursor->orders].tick - cursor->tick));
        order_write(bytes, &log->orders[cursor->orders].order);
    }
    cursor->tick = end;
}

bool turn_read(OrderLog *log, int32_t *horizon, Reader *reader) {
    int32_t end = *horizon + reader_u8(reader), previous = *horizon;
    while (log->hash_count < replay_hashes_by(end)) {
        order_log_add_hash(log, reader_u64(reader));
    }
    while (reader->left && !reader->failed) {
        int32_t tick = *horizon + reader_u8(reader);
        Order order = order_read(reader);
        if (tick < previous || tick > end || log->order_count == MOST_ORDERS) {
            return false;
        }
        order_log_add_order(log, tick, &order);
        previous = tick;
    }
    *horizon = end;
    return !reader->failed && end <= LAST_TICK;
}
