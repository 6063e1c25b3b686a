#include "platform/path_syntax.h"

#include <fnmatch.h>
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

bool path_matches(const char *path, const char *pattern) {
    return fnmatch(pattern, path, 0) == 0;
}
