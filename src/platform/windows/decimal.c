#include "platform/decimal.h"

#include <stdlib.h>

/* The game never leaves the "C" locale, and here no library does it behind its back. */
double decimal_read(const char *text, char **end) {
    return strtod(text, end);
}
