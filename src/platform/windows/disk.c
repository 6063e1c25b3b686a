#include "platform/disk.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/windows/handles.h"

/* A FILETIME counts tenths of a microsecond from 1601. */
static const int64_t TIMES_A_SECOND = 10000000, SECONDS_TO_1970 = 11644473600;

static FileKind look_at(const char *path, BY_HANDLE_FILE_INFORMATION *info) {
    *info = (BY_HANDLE_FILE_INFORMATION){0};
    HANDLE file =
        handle_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return FILE_MISSING;
    }
    bool stored = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, info);
    CloseHandle(file);
    return !stored                                             ? FILE_SPECIAL
           : info->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                                                               : FILE_ORDINARY;
}

bool file_is_same(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION one, other;
    return look_at(a, &one) == FILE_ORDINARY && look_at(b, &other) == FILE_ORDINARY &&
           one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

FileInfo file_info(const char *path) {
    BY_HANDLE_FILE_INFORMATION info;
    FileKind kind = look_at(path, &info);
    int64_t time =
        (int64_t)info.ftLastWriteTime.dwHighDateTime << 32 | info.ftLastWriteTime.dwLowDateTime;
    return (FileInfo){kind, (int64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow,
                      time ? time / TIMES_A_SECOND - SECONDS_TO_1970 : 0};
}

/* In UTF-16, because a name that fits Windows may not fit its narrow listing. */
FileList disk_names(const char *folder) {
    FileList names = {0};
    char *pattern = text_format("%s/*", folder);
    int room = (int)strlen(pattern) + 1, capacity = 0;
    WCHAR *wide = memory_new((size_t)room, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, pattern, -1, wide, room);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) {
        return names;
    }
    do {
        char name[3 * MAX_PATH];
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL)) {
            names.paths = memory_reserve(names.paths, &capacity, names.count + 1, sizeof(char *));
            names.paths[names.count++] = text_copy(name);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

/* Only an administrator can make a link here, and path_absolute follows those that lead anywhere.
 */
char *disk_read_link(const char *path) {
    (void)path;
    return NULL;
}

bool disk_sync(int descriptor) {
    HANDLE file = (HANDLE)_get_osfhandle(descriptor);
    return GetFileType(file) != FILE_TYPE_DISK || handle_check(FlushFileBuffers(file));
}

/* No path stands for a stream here. */
int disk_stream_at(const char *path) {
    (void)path;
    return -1;
}

int disk_copy_stream(int stream) {
    return _dup(stream);
}

int disk_open_special(const char *path) {
    return handle_descriptor(handle_open(path, GENERIC_WRITE, OPEN_EXISTING, 0), 0);
}

int disk_create(const char *path, const char *model) {
    (void)model; /* a file takes its folder's permissions */
    HANDLE file = handle_open(path, GENERIC_WRITE, CREATE_NEW, 0);
    if (file != INVALID_HANDLE_VALUE) {
        handle_lock(file, false);
    }
    return handle_descriptor(file, 0);
}

bool disk_is_marked(const char *path) {
    HANDLE file = handle_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool held = !handle_lock(file, true) && errno == EWOULDBLOCK;
    CloseHandle(file);
    return held;
}

bool disk_writer_is_gone(int process) {
    HANDLE writer = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)process);
    if (!writer) {
        return GetLastError() == ERROR_INVALID_PARAMETER;
    }
    bool gone = WaitForSingleObject(writer, 0) == WAIT_OBJECT_0;
    CloseHandle(writer);
    return gone;
}
