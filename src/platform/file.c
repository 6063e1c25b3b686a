#include "platform/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/file_name.h"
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

bool file_holds(const char *path, const void *bytes, size_t size) {
    FileInfo info = file_info(path);
    Error error;
    size_t found = 0;
    char *there = info.kind == FILE_ORDINARY && (size_t)info.size == size
                      ? file_read(path, size, &found, &error)
                      : NULL;
    bool same = there && found == size && memcmp(there, bytes, size) == 0;
    free(there);
    return same;
}

char *file_place_for(const char *folder, const char *stem, const char *ending, const void *bytes,
                     size_t size) {
    char *start = text_format("%s/%s", folder, stem), *path = file_name_with_ending(start, ending);
    for (int number = 2; file_exists(path) && !file_holds(path, bytes, size); number++) {
        char *numbered = text_format("-%d%s", number, ending);
        free(path);
        path = file_name_with_ending(start, numbered);
        free(numbered);
    }
    free(start);
    return path;
}

void file_make_private(const char *path) {
    chmod(path, file_info(path).kind == FILE_FOLDER ? 0700 : 0600);
}

/* Makes an empty file of that name, which no other writer can then choose. */
static char *take_free_name(const char *path, const char *mark, const char *ending, Error *error) {
    char *stem = text_copy(path), *name = NULL;
    size_t length = strlen(stem) - strlen(ending);
    if (strlen(stem) > strlen(ending) && strcasecmp(stem + length, ending) == 0) {
        stem[length] = '\0';
    }
    int descriptor = -1, cause = EEXIST;
    for (int number = 1; cause == EEXIST; number++) {
        char *tail = number > 1 ? text_format("%s-%d%s", mark, number, ending)
                                : text_format("%s%s", mark, ending);
        free(name);
        name = file_name_with_ending(stem, tail);
        descriptor = disk_create(name, path);
        cause = descriptor < 0 ? errno : 0;
        free(tail);
    }
    free(stem);
    if (cause) {
        error_set(error, name, 0, "cannot write it: %s", strerror(cause));
        free(name);
        return NULL;
    }
    close(descriptor);
    return name;
}

char *file_copy_beside(const char *path, const char *mark, const char *ending, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, INT32_MAX, &size, error);
    char *copy = bytes ? take_free_name(path, mark, ending, error) : NULL;
    if (copy && !file_write(copy, bytes, size, error)) {
        file_delete(copy);
        free(copy);
        copy = NULL;
    }
    free(bytes);
    return copy;
}

bool file_keep_if_guessed(const char *path, char **kept, Error *error) {
    size_t size = 0;
    Error unread;
    char *text =
        file_info(path).kind == FILE_ORDINARY ? file_read(path, INT32_MAX, &size, &unread) : NULL;
    bool guessed = text && strlen(text) == size && !text_is_utf8(text);
    free(text);
    *kept = guessed ? file_copy_beside(path, "", ".original", error) : NULL;
    return !guessed || *kept;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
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

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

FileList folder_list(const char *folder, const char *suffix) {
    FileList names = disk_names(folder);
    FileList list = {memory_new((size_t)names.count, sizeof(char *)), 0};
    for (int i = 0; i < names.count; i++) {
        const char *name = names.paths[i];
        size_t length = strlen(name);
        if (name[0] != '.' && length >= strlen(suffix) &&
            strcasecmp(name + length - strlen(suffix), suffix) == 0) {
            list.paths[list.count++] = text_format("%s/%s", folder, name);
        }
    }
    file_list_free(&names);
    qsort(list.paths, (size_t)list.count, sizeof *list.paths, by_name);
    return list;
}
