#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

bool file_is_same(const char *a, const char *b) {
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

FileInfo file_info(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return (FileInfo){.kind = FILE_MISSING};
    }
    FileKind kind = S_ISREG(info.st_mode)   ? FILE_ORDINARY
                    : S_ISDIR(info.st_mode) ? FILE_FOLDER
                                            : FILE_SPECIAL;
    return (FileInfo){kind, info.st_size, info.st_mtime};
}

FileList disk_names(const char *folder) {
    FileList names = {0};
    DIR *entries = opendir(folder);
    if (!entries) {
        return names;
    }
    int capacity = 0;
    for (struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_type != DT_DIR) {
            names.paths = memory_reserve(names.paths, &capacity, names.count + 1, sizeof(char *));
            names.paths[names.count++] = text_copy(entry->d_name);
        }
    }
    closedir(entries);
    return names;
}

char *disk_read_link(const char *path) {
    char link[PATH_MAX];
    ssize_t length = readlink(path, link, sizeof link);
    return length > 0 ? text_format("%.*s", (int)length, link) : NULL;
}

bool disk_sync(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

int disk_stream_at(const char *path) {
    struct stat file, stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (stat(path, &file) == 0 && fstat(descriptor, &stream) == 0 &&
            file.st_dev == stream.st_dev && file.st_ino == stream.st_ino) {
            return descriptor;
        }
    }
    return -1;
}

int disk_copy_stream(int stream) {
    return fcntl(stream, F_DUPFD_CLOEXEC, 0);
}

int disk_open_special(const char *path) {
    return open(path, O_WRONLY | O_CLOEXEC);
}

int disk_create(const char *path, const char *model) {
    struct stat info;
    bool modelled = stat(model, &info) == 0;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, modelled ? 0600 : 0666);
    if (descriptor >= 0) {
        flock(descriptor, LOCK_SH | LOCK_NB);
    }
    if (descriptor >= 0 && modelled) {
        fchmod(descriptor, info.st_mode & 0777);
    }
    return descriptor;
}

bool disk_is_marked(const char *path) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool held = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return held;
}

bool disk_writer_is_gone(int process) {
    return kill(process, 0) != 0 && errno == ESRCH;
}
