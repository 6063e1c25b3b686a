#include "platform/entropy.h"

#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

void entropy_fill(void *bytes, size_t size) {
    if (getentropy(bytes, size) != 0) {
        abort();
    }
}
