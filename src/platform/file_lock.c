#include "platform/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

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

void file_lock_release(int lock) {
    close(lock);
}
