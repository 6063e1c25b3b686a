#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/durable.h"
#include "platform/file_writer.h"

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        error_set(error, path, 0, "cannot open it: %s", strerror(errno));
        return NULL;
    }
    struct stat info;
    size_t expected = fstat(fileno(file), &info) == 0 ? (size_t)info.st_size : 0;
    char *bytes = NULL;
    size_t used = 0;
    /* A pipe has no size, so read until the end or the limit, whatever was expected. */
    for (size_t room = expected + 4096; expected <= limit && used <= limit; room *= 2) {
        bytes = memory_resize(bytes, room + 1, 1);
        used += fread(bytes + used, 1, room - used, file);
        if (used < room) {
            break;
        }
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause) {
        error_set(error, path, 0, "cannot read it: %s", strerror(cause));
    } else if (!bytes || used > limit) {
        error_set(error, path, 0, "it is over the limit of %zu bytes", limit);
    } else {
        bytes[used] = '\0';
        *size = used;
        return bytes;
    }
    free(bytes);
    return NULL;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    FileWriter writer;
    if (!file_writer_open(&writer, path, error)) {
        return false;
    }
    file_writer_put(&writer, bytes, size);
    return file_writer_finish(&writer, error);
}

bool file_is_same(const char *a, const char *b) {
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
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

bool file_move(const char *from, const char *to) {
    return durable_rename(from, to);
}

bool file_delete(const char *path) {
    return durable_remove(path);
}

bool folder_create(const char *path, Error *error) {
    char *partial = text_format("%s/", path);
    int cause = 0;
    for (char *slash = partial; !cause && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        cause = durable_make_folder(partial) || errno == EEXIST ? 0 : errno;
        *slash = '/';
    }
    free(partial);
    return !cause || error_set(error, path, 0, "cannot create the folder: %s", strerror(cause));
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

FileList folder_list(const char *folder, const char *suffix) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_name);
    FileList list = {memory_new(count > 0 ? (size_t)count : 0, sizeof(char *)), 0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        size_t length = strlen(name);
        if (name[0] != '.' && entries[i]->d_type != DT_DIR && length >= strlen(suffix) &&
            strcasecmp(name + length - strlen(suffix), suffix) == 0) {
            list.paths[list.count++] = text_format("%s/%s", folder, name);
        }
        free(entries[i]);
    }
    free(entries);
    return list;
}

void file_list_free(FileList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}
