#include "platform/file_lock.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

#include "base/text.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/windows/handles.h"

static const double PATIENCE = 5, PAUSE = 0.002; /* seconds */

int file_lock_try(const char *path) {
    HANDLE file = handle_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, 0);
    if (file != INVALID_HANDLE_VALUE && !handle_lock(file, true)) {
        CloseHandle(file);
        return errno == EWOULDBLOCK ? FILE_LOCK_BUSY : FILE_LOCK_FAILED;
    }
    int lock = handle_descriptor(file, 0);
    return lock < 0 ? FILE_LOCK_FAILED : lock;
}

/* A folder cannot be locked here, so a file in it is. */
int file_lock_folder(const char *folder) {
    Error left_to_the_write;
    folder_create(folder, &left_to_the_write);
    char *path = text_format("%s/.lock", folder);
    double until = clock_seconds() + PATIENCE;
    int lock;
    while ((lock = file_lock_try(path)) == FILE_LOCK_BUSY && clock_seconds() < until) {
        clock_sleep(PAUSE);
    }
    free(path);
    return lock;
}

void file_lock_release(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}
