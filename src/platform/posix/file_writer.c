#include "platform/file_writer.h"

#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/durable.h"
#include "platform/file_name.h"

/* A temporary name is as much of the file's own as fits, this, the writer's process id, and
 * ".tmp". */
#define TEMPORARY_MARK ".starbeat-"
#define TEMPORARY_ROOM sizeof(TEMPORARY_MARK "2147483647.tmp")

/* Removes what killed writers of this file left behind, which for a save can be very large. */
static void sweep(const char *start) {
    TextStream pattern;
    FILE *out = text_stream_begin(&pattern);
    for (const char *letter = start; *letter; letter++) {
        fprintf(out, strchr("*?[\\", *letter) ? "\\%c" : "%c", *letter);
    }
    fputs(TEMPORARY_MARK "[1-9]*.tmp", out);
    glob_t found = {0};
    glob(text_stream_end(&pattern), GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        pid_t writer = atoi(strrchr(found.gl_pathv[i], '-') + 1);
        if (writer > 0 && kill(writer, 0) != 0 && errno == ESRCH) {
            unlink(found.gl_pathv[i]);
        }
    }
    globfree(&found);
    free(pattern.text);
}

static FILE *open_beside(FileWriter *writer, const struct stat *old) {
    writer->target = old ? realpath(writer->path, NULL) : text_copy(writer->path);
    if (!writer->target || (old && access(writer->target, W_OK) != 0)) {
        return NULL;
    }
    char *start = file_name_with_room(writer->target, TEMPORARY_ROOM);
    sweep(start);
    writer->temporary = text_format("%s" TEMPORARY_MARK "%ld.tmp", start, (long)getpid());
    free(start);
    FILE *file = fopen(writer->temporary, "wbe");
    if (file && old) {
        fchmod(fileno(file), old->st_mode & 0777);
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
    struct stat old;
    bool exists = stat(path, &old) == 0;
    writer->file = exists && !S_ISREG(old.st_mode) ? fopen(path, "wbe")
                                                   : open_beside(writer, exists ? &old : NULL);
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
    note(writer, fsync(fileno(writer->file)) == 0 || errno == EINVAL);
    note(writer, fclose(writer->file) == 0);
    writer->file = NULL;
    if (writer->temporary && !writer->cause) {
        note(writer, durable_rename(writer->temporary, writer->target));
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
