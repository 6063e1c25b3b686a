/* The one table that every width of the vector kernels shares. */
#include <stdint.h>

/* The number of the set bit that has `n` set bits below it. */
#define BELOW(m, i, n) (__builtin_popcount((m) & ((2 << (i)) - 1)) <= (n))
#define BIT(m, n)                                                                                  \
    ((BELOW(m, 0, n) + BELOW(m, 1, n) + BELOW(m, 2, n) + BELOW(m, 3, n) + BELOW(m, 4, n) +         \
      BELOW(m, 5, n) + BELOW(m, 6, n)))
#define BITS(m)                                                                                    \
    { BIT(m, 0), BIT(m, 1), BIT(m, 2), BIT(m, 3), BIT(m, 4), BIT(m, 5), BIT(m, 6), BIT(m, 7) }
#define BITS_4(m) BITS(m), BITS((m) + 1), BITS((m) + 2), BITS((m) + 3)
#define BITS_16(m) BITS_4(m), BITS_4((m) + 4), BITS_4((m) + 8), BITS_4((m) + 12)
#define BITS_64(m) BITS_16(m), BITS_16((m) + 16), BITS_16((m) + 32), BITS_16((m) + 48)

const uint16_t lanes_set_bits[256][8] = {BITS_64(0), BITS_64(64), BITS_64(128), BITS_64(192)};
