#include "platform/places.h"

#include <limits.h>
#include <mach-o/dyld.h>
#include <stdlib.h>

#include "base/text.h"

char *place_of_program(void) {
    char path[PATH_MAX];
    uint32_t room = sizeof path;
    return _NSGetExecutablePath(path, &room) == 0 ? realpath(path, NULL) : NULL;
}

char *place_of_user_files(bool settings) {
    (void)settings;
    const char *home = getenv("HOME");
    return text_format("%s/Library/Application Support", home ? home : ".");
}
