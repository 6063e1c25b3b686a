#include "net/turns.h"

#include "match/order_bytes.h"

enum {
    TURN_TICKS = 255,
    TURN_ORDERS = 1000,
    LAST_TICK = 10000000 * TICKS_PER_BEAT,
    MOST_ORDERS = 2000000,
};

bool turns_remain(const TurnCursor *cursor, const OrderLog *log) {
    return cursor->tick < log->ticks || cursor->orders < log->order_count;
}

void turn_write(TurnCursor *cursor, const OrderLog *log, Bytes *bytes) {
    int32_t end = min_i32(log->ticks, cursor->tick + TURN_TICKS);
    int last = min_i32(log->order_count, cursor->orders + TURN_ORDERS);
    if (last < log->order_count) {
        end = min_i32(end, log->orders[last].tick);
    }
    bytes_put_u8(bytes, (uint8_t)(end - cursor->tick));
    for (int i = log_hashes_by(cursor->tick); i < log_hashes_by(end); i++) {
        bytes_put_u64(bytes, log->hashes[i]);
    }
    for (; cursor->orders < last && log->orders[cursor->orders].tick <= end; cursor->orders++) {
        bytes_put_u8(bytes, (uint8_t)(log->orders[cursor->orders].tick - cursor->tick));
        order_write(bytes, &log->orders[cursor->orders].order);
    }
    cursor->tick = end;
}

bool turn_read(OrderLog *log, Reader *reader) {
    int32_t end = log->ticks + reader_u8(reader), previous = log->ticks;
    while (log->hash_count < log_hashes_by(end)) {
        order_log_add_hash(log, reader_u64(reader));
    }
    while (reader->left && !reader->failed) {
        int32_t tick = log->ticks + reader_u8(reader);
        Order order = order_read(reader);
        if (tick < previous || tick > end || log->order_count == MOST_ORDERS) {
            return false;
        }
        order_log_add_order(log, tick, &order);
        previous = tick;
    }
    log->ticks = end;
    return !reader->failed && end <= LAST_TICK;
}
