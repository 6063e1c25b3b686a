#include "platform/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/clock.h"
#include "platform/file.h"

static const double PATIENCE = 5, PAUSE = 0.002; /* seconds */

int file_lock_try(const char *path) {
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        return FILE_LOCK_FAILED;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) == 0) {
        return lock;
    }
    int cause = errno;
    close(lock);
    errno = cause;
    return cause == EWOULDBLOCK ? FILE_LOCK_BUSY : FILE_LOCK_FAILED;
}

int file_lock_folder(const char *folder) {
    Error left_to_the_write;
    folder_create(folder, &left_to_the_write);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        return FILE_LOCK_FAILED;
    }
    double until = clock_seconds() + PATIENCE;
    while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK && clock_seconds() < until) {
        clock_sleep(PAUSE);
    }
    return lock;
}

void file_lock_release(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}
