#include "platform/decimal.h"

#include <locale.h>
#include <stdlib.h>

#include "base/memory.h"

double decimal_read(const char *text, char **end) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain) {
        memory_exhausted();
    }
    double number = strtod_l(text, end, plain);
    freelocale(plain);
    return number;
}
