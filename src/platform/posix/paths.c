#include "platform/paths.h"

#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"

char *path_shipped(const char *name) {
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = path_folder(program ? program : ".");
    char *beside = text_format("%s/share/starbeat", folder);
    char *path = file_exists(beside) ? text_format("%s/%s", beside, name)
                                     : text_format("%s/share/starbeat/%s", dirname(folder), name);
    free(beside);
    free(folder);
    free(program);
    return path;
}

static char *path_xdg(const char *variable, const char *usual, const char *name) {
    const char *root = getenv(variable);
    if (root && root[0] == '/') {
        return text_format("%s/starbeat/%s", root, name);
    }
    const char *home = getenv("HOME");
    return text_format("%s/%s/starbeat/%s", home ? home : ".", usual, name);
}

char *path_user_data(const char *name) {
    return path_xdg("XDG_DATA_HOME", ".local/share", name);
}

char *path_user_config(const char *name) {
    return path_xdg("XDG_CONFIG_HOME", ".config", name);
}

char *path_stem(const char *path) {
    const char *slash = strrchr(path, '/');
    char *stem = text_copy(slash ? slash + 1 : path);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) {
        *dot = '\0';
    }
    return stem;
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
