#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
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

void disk_copy_permissions(const char *path, FILE *file) {
    struct stat info;
    if (stat(path, &info) == 0) {
        fchmod(fileno(file), info.st_mode & 0777);
    }
}

bool disk_sync(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

int disk_open_to_add(const char *path, bool marked) {
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor >= 0 && marked) {
        flock(descriptor, LOCK_SH | LOCK_NB);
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
