/* The floor: reading each position once, with the widest loads that the game itself uses. */
#include "peers.h"

#include <string.h>

typedef uint32_t Lanes __attribute__((vector_size(32)));

#ifdef __x86_64__
__attribute__((target_clones("avx2", "default")))
#endif
static uint32_t
sum_positions(const int32_t *x, const int32_t *y, int32_t count) {
    Lanes sums = {0};
    int32_t i = 0;
#pragma GCC unroll 4
    for (; i + 8 <= count; i += 8) {
        Lanes across;
        Lanes up;
        memcpy(&across, x + i, sizeof across);
        memcpy(&up, y + i, sizeof up);
        sums += across + up;
    }
    uint32_t sum = 0;
    for (; i < count; i++) {
        sum += (uint32_t)x[i] + (uint32_t)y[i];
    }
    for (int lane = 0; lane < 8; lane++) {
        sum += sums[lane];
    }
    return sum;
}

bool floor_pass(PeerPass *pass) {
    pass->digest = sum_positions(pass->crowd->x, pass->crowd->y, pass->crowd->count);
    return true;
}
