#include "platform/file_writer.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/durable.h"
#include "platform/file_name.h"
#include "platform/path_syntax.h"
#include "platform/runtime.h"

/* A temporary name is as much of the file's own as fits, this, the writer's process id, a number
 * that makes it new, and ".tmp". */
#define TEMPORARY_MARK ".starbeat-"
#define TEMPORARY_ROOM sizeof(TEMPORARY_MARK "2147483647-2147483647.tmp")

enum { MOST_LINKS = 40 };

/* The temporary names in use, for file_writer_tidy. Any that find no room are left to `sweep`. */
static _Atomic(char *) temporaries[8];

static void swap_temporary(char *from, char *to) {
    for (int i = 0; i < COUNT_OF(temporaries); i++) {
        char *expected = from;
        if (atomic_compare_exchange_strong(&temporaries[i], &expected, to)) {
            return;
        }
    }
}

void file_writer_tidy(void) {
    for (int i = 0; i < COUNT_OF(temporaries); i++) {
        const char *temporary = atomic_load(&temporaries[i]);
        if (temporary) {
            unlink(temporary);
        }
    }
}

static void forget_temporary(FileWriter *writer) {
    swap_temporary(writer->temporary, NULL);
    free(writer->temporary);
    writer->temporary = NULL;
}

/* Removes what killed writers of this file left behind, which for a save can be very large. */
static void sweep(const char *start) {
    char *folder = path_folder(start);
    char *prefix = text_format("%s" TEMPORARY_MARK, path_name(start));
    size_t length = strlen(prefix);
    FileList names = disk_names(folder);
    for (int i = 0; i < names.count; i++) {
        char *end = NULL;
        const char *name = names.paths[i];
        long long writer = strncmp(name, prefix, length) ? 0 : strtoll(name + length, &end, 10);
        if (writer > 0 && writer <= INT_MAX && !strcmp(end + strspn(end, "-0123456789"), ".tmp")) {
            char *path = text_format("%s/%s", folder, name);
            if (disk_writer_is_gone((int)writer) && !disk_is_marked(path)) {
                unlink(path);
            }
            free(path);
        }
    }
    file_list_free(&names);
    free(prefix);
    free(folder);
}

/* The whole path that `path` leads to, though no file be there yet. NULL with the cause in errno.
 */
static char *target_of(const char *path) {
    char *place = text_copy(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        char *whole = path_absolute(place), *folder = path_folder(place);
        char *link = whole ? NULL : disk_read_link(place);
        char *whole_folder = whole || !*path_name(place) ? NULL : path_absolute(folder);
        int cause = *path_name(place) ? errno : ENOENT;
        if (whole_folder) {
            whole = link && path_is_whole(link)
                        ? text_copy(link)
                        : text_format("%s/%s", whole_folder, link ? link : path_name(place));
        }
        bool arrived = !link || !whole;
        free(whole_folder);
        free(link);
        free(folder);
        free(place);
        errno = cause;
        if (arrived) {
            return whole;
        }
        place = whole;
    }
    free(place);
    errno = ELOOP;
    return NULL;
}

static bool is_direct(const char *path) {
    return file_info(path).kind == FILE_SPECIAL || disk_stream_at(path) >= 0;
}

static int open_directly(const char *path) {
    int stream = disk_stream_at(path);
    fflush(stdout);
    return stream >= 0 ? disk_copy_stream(stream) : disk_open_special(path);
}

static int open_beside(FileWriter *writer) {
    FileKind old = file_info(writer->path).kind;
    if (old == FILE_FOLDER) {
        errno = EISDIR;
        return -1;
    }
    writer->target = target_of(writer->path);
    if (!writer->target || (access(writer->target, W_OK) != 0 && errno != ENOENT)) {
        return -1;
    }
    char *start = file_name_with_room(writer->target, TEMPORARY_ROOM);
    sweep(start);
    int descriptor = -1, cause = EEXIST;
    for (int number = 1; cause == EEXIST; number++) {
        char *name = text_format("%s" TEMPORARY_MARK "%ld-%d.tmp", start, (long)getpid(), number);
        descriptor = disk_create(name, writer->target);
        cause = descriptor < 0 ? errno : 0;
        if (cause) {
            free(name);
        } else {
            swap_temporary(NULL, writer->temporary = name);
        }
    }
    free(start);
    errno = cause;
    return descriptor;
}

static bool note(FileWriter *writer, bool done) {
    if (!done && !writer->cause) {
        writer->cause = errno;
    }
    return !writer->cause;
}

static bool report(const FileWriter *writer, Error *error) {
    return !writer->cause ||
           error_set(error, writer->path, 0, "cannot write it: %s", strerror(writer->cause));
}

bool file_writer_open(FileWriter *writer, const char *path, Error *error) {
    *writer = (FileWriter){.path = text_copy(path)};
    writer->descriptor = is_direct(path) ? open_directly(path) : open_beside(writer);
    note(writer, writer->descriptor >= 0);
    bool opened = report(writer, error);
    if (!opened) {
        file_writer_abandon(writer);
    }
    return opened;
}

/* A pipe must be opened only once. */
bool file_writer_check(const char *path, Content content, Error *error) {
    FileWriter writer;
    if (is_direct(path)) {
        return true;
    }
    if (!file_writer_open(&writer, path, error)) {
        return false;
    }
    file_writer_abandon(&writer);
    return content_may_replace(content, path, error);
}

bool file_writer_clash(const char *a, const char *b) {
    char *one = target_of(a), *other = target_of(b);
    bool clash = one && other && strcmp(one, other) == 0 && file_info(one).kind != FILE_SPECIAL;
    free(one);
    free(other);
    return clash;
}

void file_writer_expect(FileWriter *writer, size_t size) {
    if (writer->temporary && runtime_is_browser()) {
        note(writer, ftruncate(writer->descriptor, (off_t)size) == 0);
    }
}

bool file_writer_put(FileWriter *writer, const void *bytes, size_t size) {
    for (size_t done = 0; done < size && !writer->cause;) {
        size_t left = size - done;
        ssize_t written = write(writer->descriptor, (const char *)bytes + done,
                                left < INT_MAX ? (unsigned)left : INT_MAX);
        note(writer, written >= 0 || errno == EINTR);
        done += written > 0 ? (size_t)written : 0;
    }
    return !writer->cause;
}

/* An empty file takes the name first, which only one of several writers can make. */
void file_writer_show(FileWriter *writer) {
    if (!writer->temporary || !note(writer, disk_sync(writer->descriptor))) {
        return;
    }
    int empty = disk_create(writer->target, writer->target);
    if (empty >= 0) {
        close(empty);
        if (note(writer, file_move(writer->temporary, writer->target))) {
            forget_temporary(writer);
        }
    }
}

bool file_writer_rewind(FileWriter *writer) {
    note(writer, !writer->target || lseek(writer->descriptor, 0, SEEK_SET) == 0);
    return writer->target != NULL;
}

/* The game's small files of no known kind, such as its settings, have names that nobody chooses. */
static bool take_name(FileWriter *writer, Error *error) {
    Content content = content_of(writer->temporary);
    if (content > CONTENT_NOTHING && !content_may_replace(content, writer->path, error)) {
        return false;
    }
    if (note(writer, file_move(writer->temporary, writer->target))) {
        forget_temporary(writer);
    }
    return report(writer, error);
}

bool file_writer_finish(FileWriter *writer, Error *error) {
    note(writer, disk_sync(writer->descriptor));
    note(writer, close(writer->descriptor) == 0);
    writer->descriptor = -1;
    bool written = report(writer, error) && (!writer->temporary || take_name(writer, error));
    file_writer_abandon(writer);
    return written;
}

void file_writer_abandon(FileWriter *writer) {
    if (writer->path && writer->descriptor >= 0) {
        close(writer->descriptor);
    }
    if (writer->temporary) {
        unlink(writer->temporary);
        forget_temporary(writer);
    }
    free(writer->target);
    free(writer->path);
    *writer = (FileWriter){0};
}

bool file_writer_is_busy(const char *path) {
    return disk_is_marked(path);
}
