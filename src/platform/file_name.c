#include "platform/file_name.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/path_syntax.h"

char *file_name_from_title(const char *title) {
    char *name = text_copy(title);
    for (char *c = name; *c; c++) {
        unsigned char letter = (unsigned char)*c;
        if (letter < 128 && !isalnum(letter)) {
            *c = '-';
        }
    }
    return name;
}

char *file_name_with_room(const char *path, size_t room) {
    char *cut = text_copy(path);
    char *name = cut + (path_name(cut) - cut);
    if (strlen(name) + room > FILE_NAME_LIMIT) {
        name[text_utf8_prefix(name, FILE_NAME_LIMIT - room)] = '\0';
    }
    return cut;
}

char *file_name_with_ending(const char *path, const char *ending) {
    char *cut = file_name_with_room(path, strlen(ending));
    char *whole = text_format("%s%s", cut, ending);
    free(cut);
    return whole;
}

bool file_name_is_device(const char *stem) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    size_t length = strcspn(stem, ".");
    for (int i = 0; i < COUNT_OF(devices); i++) {
        if (strncasecmp(stem, devices[i], 3) == 0 &&
            (i < 4 ? length == 3 : length == 4 && isdigit((unsigned char)stem[3]))) {
            return true;
        }
    }
    return false;
}
