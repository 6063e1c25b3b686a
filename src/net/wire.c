#include "net/wire.h"

#include <math.h>

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NO_ROOM] = "there is no such room; check the link",
        [REFUSAL_FULL] = "the room is full",
        [REFUSAL_VERSION] = "the two versions of Starbeat cannot play together; use the same one",
        [REFUSAL_CODE_TAKEN] = "that server already has a room with this code",
        [REFUSAL_BUSY] = "the other end is too busy; try again later",
        [REFUSAL_CONDUCT] = "dropped for sending too much, or something that is not allowed",
        [REFUSAL_SILENT] = "dropped for being silent",
        [REFUSAL_HOST_GONE] = "the host has gone",
        [REFUSAL_REPLACED] = "this seat has been taken back from another connection",
        [REFUSAL_EMPTY] = "the room was closed, since nobody came for an hour",
    };
    return texts[refusal];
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
