/* How the player wants troops sent, as the bar and the held keys say. Zero is a plain order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum SendMode {
    SEND_PLAIN,
    SEND_GUARD,
    SEND_RALLY,
    SEND_MODE_COUNT,
} SendMode;

typedef struct SendOptions {
    SendMode mode;
    int32_t percent; /* only this share goes, rounded up; with 0 they all do */
    bool enough; /* in place of a share: what the job needs goes, as soon as there is that much */
} SendOptions;
