#include "pace.h"

#include <math.h>

#include "base/memory.h"
#include "platform/clock.h"

/* Like a tick, it keeps both the vector units and the integer ones busy. */
static void work(void) {
    static float numbers[2048];
    for (int round = 1; round <= 8; round++) {
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i] = numbers[i] * 0.5f + (float)round;
        }
        __asm__ volatile("" : : "r"(numbers) : "memory");
    }
    uint64_t sums[4] = {1, 2, 3, 4};
    for (uint64_t i = 0; i < 3000; i++) {
        sums[0] += sums[1] ^ i;
        sums[1] ^= sums[2] + i;
        sums[2] += sums[3] >> 3;
        sums[3] ^= sums[0] << 5;
    }
    __asm__ volatile("" : : "r"(sums[0] + sums[1] + sums[2] + sums[3]));
}

double pace_read(void) {
    double best = INFINITY;
    for (int i = 0; i < 3; i++) {
        int64_t began = clock_nanoseconds();
        work();
        best = fmin(best, (double)(clock_nanoseconds() - began));
    }
    return best;
}
