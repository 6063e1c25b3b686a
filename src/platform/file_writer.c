#include "platform/file_writer.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/disk.h"
#include "platform/durable.h"
#include "platform/file_name.h"
#include "platform/path_syntax.h"

/* A temporary name is as much of the file's own as fits, this, the writer's process id, and
 * ".tmp". */
#define TEMPORARY_MARK ".starbeat-"
#define TEMPORARY_ROOM sizeof(TEMPORARY_MARK "2147483647.tmp")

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
        if (writer > 0 && writer <= INT_MAX && strcmp(end, ".tmp") == 0 &&
            disk_writer_is_gone((int)writer)) {
            char *path = text_format("%s/%s", folder, name);
            unlink(path);
            free(path);
        }
    }
    file_list_free(&names);
    free(prefix);
    free(folder);
}

static FILE *open_beside(FileWriter *writer, bool old) {
    writer->target = old ? path_absolute(writer->path) : text_copy(writer->path);
    if (!writer->target || (old && access(writer->target, W_OK) != 0)) {
        return NULL;
    }
    char *start = file_name_with_room(writer->target, TEMPORARY_ROOM);
    sweep(start);
    writer->temporary = text_format("%s" TEMPORARY_MARK "%ld.tmp", start, (long)getpid());
    free(start);
    FILE *file = fopen(writer->temporary, "wbe");
    if (file && old) {
        disk_copy_permissions(writer->target, file);
    }
    return file;
}

static bool give_up(FileWriter *writer, Error *error) {
    error_set(error, writer->path, 0, "cannot write it: %s", strerror(writer->cause));
    file_writer_abandon(writer);
    return false;
}

bool file_writer_open(FileWriter *writer, const char *path, Error *error) {
    *writer = (FileWriter){.path = text_copy(path)};
    FileKind old = file_info(path).kind;
    writer->file = old == FILE_MISSING || old == FILE_ORDINARY
                       ? open_beside(writer, old == FILE_ORDINARY)
                       : fopen(path, "wbe");
    writer->cause = writer->file ? 0 : errno;
    return writer->file || give_up(writer, error);
}

static void note(FileWriter *writer, bool done) {
    if (!done && !writer->cause) {
        writer->cause = errno;
    }
}

void file_writer_put(FileWriter *writer, const void *bytes, size_t size) {
    note(writer, writer->cause || size == 0 || fwrite(bytes, size, 1, writer->file) == 1);
}

bool file_writer_rewind(FileWriter *writer) {
    note(writer, !writer->temporary || fseek(writer->file, 0, SEEK_SET) == 0);
    return writer->temporary != NULL;
}

bool file_writer_finish(FileWriter *writer, Error *error) {
    note(writer, fflush(writer->file) == 0);
    note(writer, disk_sync(fileno(writer->file)));
    note(writer, fclose(writer->file) == 0);
    writer->file = NULL;
    if (writer->temporary && !writer->cause) {
        note(writer, file_move(writer->temporary, writer->target));
    }
    if (writer->cause) {
        return give_up(writer, error);
    }
    file_writer_abandon(writer);
    return true;
}

void file_writer_abandon(FileWriter *writer) {
    if (writer->file) {
        fclose(writer->file);
    }
    if (writer->temporary) {
        unlink(writer->temporary);
    }
    free(writer->temporary);
    free(writer->target);
    free(writer->path);
    *writer = (FileWriter){0};
}
