#include "platform/durable.h"

#include <errno.h>

#include "platform/windows/handles.h"

enum { TRIES = 25, PAUSE_MILLISECONDS = 20 };

/* A file cannot be replaced while anyone reads it, as a virus scanner does for a moment. */
bool file_move(const char *from, const char *to) {
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; !handle_check(MoveFileExA(from, to, flags)); tries++) {
        if (errno != EACCES || tries == TRIES) {
            return false;
        }
        Sleep(PAUSE_MILLISECONDS);
    }
    return true;
}

bool file_delete(const char *path) {
    return handle_check(DeleteFileA(path) ||
                        (GetLastError() == ERROR_ACCESS_DENIED && RemoveDirectoryA(path)));
}

/* A drive, a server and a share cannot be made, and each refuses in its own way. */
bool durable_make_folder(const char *path) {
    bool server = strspn(path, "/\\") == strlen(path) ||
                  (strspn(path, "/\\") == 2 && !strpbrk(path + 2, "/\\"));
    if (server || GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES) {
        errno = EEXIST;
        return false;
    }
    return handle_check(CreateDirectoryA(path, NULL));
}
