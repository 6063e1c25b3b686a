#include "net/wire.h"

#include <math.h>

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_NONE] = {
        [REFUSAL_NO_ROOM] = "there is no such room; check the link",
        [REFUSAL_FULL] = "the room is full",
        [REFUSAL_VERSION] = "the two versions of Starbeat cannot play together; use the same one",
        [REFUSAL_CODE_TAKEN] = "that server already has a room with this code",
        [REFUSAL_BUSY] = "the other end is too busy; try again later",
        [REFUSAL_CONDUCT] = "dropped for sending too much, or something that is not allowed",
        [REFUSAL_SILENT] = "dropped for being silent",
        [REFUSAL_CLOSED] = "the host has gone, and the room is closed",
        [REFUSAL_REPLACED] = "this seat has been taken back from another connection",
        [REFUSAL_EMPTY] = "the room was closed, since nobody came for an hour",
        [REFUSAL_DIFFERS] = "this machine's match no longer agrees with the room's",
        [REFUSAL_TOO_LATE] = "the room no longer has the start of this match, which is very long",
    };
    return texts[refusal];
}

void claim_write(Claim claim, Bytes *bytes) {
    bytes_put_i32(bytes, claim.tick);
    bytes_put_u8(bytes, claim.final);
    bytes_put_u64(bytes, claim.hash);
}

Claim claim_read(Reader *reader) {
    Claim claim = {.tick = reader_between(reader, 0, INT32_MAX)};
    claim.final = reader_u8(reader) != 0;
    claim.hash = reader_u64(reader);
    return claim;
}

bool claim_equals(Claim a, Claim b) {
    return a.tick == b.tick && a.final == b.final && a.hash == b.hash;
}

void signal_write(Signal signal, Bytes *bytes) {
    bytes_put_u8(bytes, (uint8_t)signal.kind);
    bytes_put_i32(bytes, clamp_i32(signal.at.x, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT));
    bytes_put_i32(bytes, clamp_i32(signal.at.y, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT));
}

Signal signal_read(Reader *reader) {
    uint8_t kind = reader_u8(reader);
    reader->failed |= kind >= SIGNAL_KINDS;
    Signal signal = {.kind = (SignalKind)(kind % SIGNAL_KINDS)};
    signal.at.x = reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT);
    signal.at.y = reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT);
    return signal;
}

uint16_t stamp_of(double seconds) {
    return (uint16_t)(uint64_t)(seconds * 1000);
}

Allowance allowance_full(double most) {
    return (Allowance){most, most};
}

void allowance_earn(Allowance *allowance, double amount) {
    allowance->left = fmin(allowance->left + amount, allowance->most);
}

bool allowance_spend(Allowance *allowance, double amount) {
    bool enough = allowance->left >= amount;
    allowance->left -= enough ? amount : 0;
    return enough;
}
