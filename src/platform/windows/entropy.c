#include "platform/entropy.h"

#include <windows.h>

#include <bcrypt.h>
#include <stdlib.h>

void entropy_fill(void *bytes, size_t size) {
    if (BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
        abort();
    }
}
