#include "platform/places.h"

#include <stdlib.h>

#include "base/text.h"

char *place_of_program(void) {
    return realpath("/proc/self/exe", NULL);
}

char *place_of_user_files(bool settings) {
    const char *home = getenv("HOME");
    return text_format("%s/%s", home ? home : ".", settings ? ".config" : ".local/share");
}
