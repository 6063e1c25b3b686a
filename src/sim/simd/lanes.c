/* The one table that every width of the vector kernels shares. */
#include <stdint.h>

/* The number of the set bit that has `n` set bits below it. */
#define BELOW(m, i, n) (__builtin_popcount((m) & ((2 << (i)) - 1)) <= (n))
#define BIT(m, n)                                                                                  \
    ((BELOW(m, 0, n) + BELOW(m, 1, n) + BELOW(m, 2, n) + BELOW(m, 3, n) + BELOW(m, 4, n) +         \
      BELOW(m, 5, n) + BELOW(m, 6, n)))
#define LANE(m, n) (BIT(m, n) * 0x0202 + 0x0100)
#define BITS(m)                                                                                    \
    {                                                                                              \
        LANE(m, 0), LANE(m, 1), LANE(m, 2), LANE(m, 3), LANE(m, 4), LANE(m, 5), LANE(m, 6),        \
            LANE(m, 7)                                                                             \
    }
#define BITS_4(m) BITS(m), BITS((m) + 1), BITS((m) + 2), BITS((m) + 3)
#define BITS_16(m) BITS_4(m), BITS_4((m) + 4), BITS_4((m) + 8), BITS_4((m) + 12)
#define BITS_64(m) BITS_16(m), BITS_16((m) + 16), BITS_16((m) + 32), BITS_16((m) + 48)

const uint16_t lanes_packings[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
