/* The host's order log as a stream. A turn makes it longer by some ticks, with the orders that
 * were given up to there and the hash of each beat on the way:
 *
 *     u8 ticks, u64 for each hash, and for each order u8 ticks from its old end and the order
 *
 * Orders at its very end may go on in the next turn. */
#pragma once

#include "base/bytes.h"
#include "match/order_log.h"

/* How much of a log has been written. Start from zero. */
typedef struct TurnCursor {
    int32_t tick;
    int orders;
} TurnCursor;

/* Whether a log has more to write. */
bool turns_remain(const TurnCursor *cursor, const OrderLog *log);

/* Appends the next turn. */
void turn_write(TurnCursor *cursor, const OrderLog *log, Bytes *bytes);

/* Adds a turn to a log. After false, the log is only fit to be freed. */
bool turn_read(OrderLog *log, Reader *reader);
