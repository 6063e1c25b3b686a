#include "platform/windows/handles.h"

#include <errno.h>
#include <io.h>

static int cause_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_LOCK_VIOLATION:
        return EWOULDBLOCK;
    default:
        return EIO;
    }
}

bool handle_check(BOOL done) {
    if (!done) {
        errno = cause_of(GetLastError());
    }
    return done;
}

HANDLE handle_open(const char *path, DWORD access, DWORD creation, DWORD flags) {
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle = CreateFileA(path, access, sharing, NULL, creation, flags, NULL);
    if (!handle_check(handle != INVALID_HANDLE_VALUE) && errno == EACCES) {
        DWORD attributes = GetFileAttributesA(path);
        bool folder =
            attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
        errno = folder ? EISDIR : EACCES;
    }
    return handle;
}

int handle_descriptor(HANDLE handle, int flags) {
    return handle == INVALID_HANDLE_VALUE ? -1 : _open_osfhandle((intptr_t)handle, flags);
}

/* A lock here bars reading too, so it is on one byte far past any file's end. */
bool handle_lock(HANDLE handle, bool exclusive) {
    DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    return handle_check(LockFileEx(handle, flags, 0, 1, 0, &(OVERLAPPED){.OffsetHigh = 1 << 30}));
}
