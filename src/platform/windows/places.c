#include "platform/places.h"

#include <stdlib.h>
#include <windows.h>

#include "base/text.h"
#include "platform/path_syntax.h"

char *place_of_program(void) {
    char path[4 * MAX_PATH];
    return GetModuleFileNameA(NULL, path, sizeof path) ? path_absolute(path) : NULL;
}

char *place_of_user_files(bool settings) {
    (void)settings;
    const char *folder = getenv("APPDATA");
    return text_copy(folder ? folder : ".");
}
