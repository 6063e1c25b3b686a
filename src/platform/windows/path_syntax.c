/* Either slash parts a path here, and a drive may lead it. */
#include "platform/path_syntax.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/windows/handles.h"

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

static size_t drive_length(const char *path) {
    return path[0] && path[1] == ':' ? 2 : 0;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path + drive_length(path) && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

bool path_is_whole(const char *path) {
    return is_slash(path[drive_length(path)]);
}

char *path_folder(const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    while (length > drive_length(path) + 1 && is_slash(path[length - 1])) {
        length--;
    }
    return length ? strndup(path, length) : text_copy(".");
}

char *path_absolute(const char *path) {
    HANDLE file = handle_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    char real[4 * MAX_PATH];
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    /* It starts \\?\C:\ or \\?\UNC\. Some drives, such as those in memory, give no such name. */
    bool named = length > 4 && length < sizeof real;
    char *whole = !named                               ? _fullpath(NULL, path, 0)
                  : strncmp(real + 4, "UNC\\", 4) == 0 ? text_format("\\%s", real + 7)
                                                       : text_copy(real + 4);
    for (char *slash = whole; slash && (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return whole;
}
