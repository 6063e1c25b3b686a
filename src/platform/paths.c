#include "platform/paths.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"
#include "platform/places.h"

char *path_shipped(const char *name) {
    char *program = place_of_program();
    char *folder = path_folder(program ? program : ".");
    char *above = path_folder(folder);
    char *beside = text_format("%s/share/starbeat", folder);
    char *path = file_exists(beside) ? text_format("%s/%s", beside, name)
                                     : text_format("%s/share/starbeat/%s", above, name);
    free(beside);
    free(above);
    free(folder);
    free(program);
    return path;
}

static char *path_xdg(const char *variable, bool settings, const char *name) {
    const char *asked = getenv(variable);
    char *root = asked && path_is_whole(asked) ? text_copy(asked) : place_of_user_files(settings);
    char *path = text_format("%s/starbeat/%s", root, name);
    free(root);
    return path;
}

char *path_user_data(const char *name) {
    return path_xdg("XDG_DATA_HOME", false, name);
}

char *path_user_config(const char *name) {
    return path_xdg("XDG_CONFIG_HOME", true, name);
}

char *path_stem(const char *path) {
    char *stem = text_copy(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) {
        *dot = '\0';
    }
    return stem;
}
