/* How a chance of winning is counted. */
#pragma once

#include <stdint.h>

enum { CERTAIN = 1 << 16 };

static inline int chance_percent(int32_t chance) {
    return (chance * 100 + CERTAIN / 2) / CERTAIN;
}
