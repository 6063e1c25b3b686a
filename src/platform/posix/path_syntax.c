#include "platform/path_syntax.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_whole(const char *path) {
    return path[0] == '/';
}

char *path_folder(const char *path) {
    char *copy = text_copy(path);
    char *folder = text_copy(dirname(copy));
    free(copy);
    return folder;
}

char *path_absolute(const char *path) {
    return realpath(path, NULL);
}
