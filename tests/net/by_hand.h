/* A machine's messages, for tests that have no session. */
#pragma once

#include <string.h>

#include "match/order_bytes.h"
#include "net/wire.h"

/* Appends a greeting from someone with a window. Their token is made of their number. */
static inline void write_greeting(Bytes *bytes, Message kind, const char *code, uint64_t number) {
    bytes_put_u8(bytes, (uint8_t)kind);
    bytes_put_u16(bytes, WIRE_VERSION);
    bytes_put_text(bytes, code);
    bytes_put_u8(bytes, HELLO_KEEPS_TIME);
    bytes_put_u32(bytes, 0);
    bytes_put_text(bytes, "");
    bytes_put_text(bytes, "");
    bytes_put_u32(bytes, 0);
    bytes_put_u64(bytes, 0);
    bytes_put_u64(bytes, number);
    bytes_put_u64(bytes, 0);
}

static inline void write_report(Bytes *bytes, uint32_t round, int32_t tick, uint64_t log) {
    bytes_put_u8(bytes, MESSAGE_REPORT);
    bytes_put_u32(bytes, round);
    bytes_put_i32(bytes, tick);
    bytes_put_u64(bytes, log);
    bytes_put_u16(bytes, 0);
    claim_write((Claim){0}, bytes);
}

/* A map of three factions, which no room reads. */
static inline void write_map(Bytes *bytes, size_t size) {
    bytes_put_u8(bytes, MESSAGE_MAP);
    bytes_put_u8(bytes, 2 + 4 + 8);
    memset(bytes_extend(bytes, size), '#', size);
}

static inline void write_begin(Bytes *bytes) {
    bytes_put_u8(bytes, MESSAGE_BEGIN);
    bytes_put_u64(bytes, 1);
    bytes_put_i32(bytes, 0);
}

static inline void write_orders(Bytes *bytes, int32_t faction, int count) {
    bytes_put_u8(bytes, MESSAGE_ORDERS);
    bytes_put_u32(bytes, 1);
    bytes_put_i32(bytes, 0);
    for (int i = 0; i < count; i++) {
        order_write(bytes, &(Order){ORDER_SEND_CIRCLE, faction, .to.star = NO_STAR});
    }
}
