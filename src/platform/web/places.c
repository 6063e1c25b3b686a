#include "platform/places.h"

#include "base/text.h"

char *place_of_program(void) {
    return text_copy("/starbeat");
}

/* The folder that web/page/storage.js keeps. */
char *place_of_user_files(bool settings) {
    (void)settings;
    return text_copy("/browser");
}
