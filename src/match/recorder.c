#include "match/recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

struct Recorder {
    int file;
    char *path;     /* the file that grows */
    char *replaces; /* the older file that it becomes once whole, or NULL */
    Bytes pending;
    JournalWriter writer;
};

static bool refuse(const char *path, Error *error) {
    return error_set(error, path, 0, "cannot write the replay: %s", strerror(errno));
}

static bool flush(Recorder *recorder, Error *error) {
    Bytes *pending = &recorder->pending;
    for (size_t done = 0; done < pending->size;) {
        ssize_t written = write(recorder->file, pending->data + done, pending->size - done);
        if (written < 0 && errno != EINTR) {
            return refuse(recorder->path, error);
        }
        done += written > 0 ? (size_t)written : 0;
    }
    pending->size = 0;
    return true;
}

static bool start_file(Recorder *recorder, const char *path, Error *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISREG(old.st_mode) && old.st_size > 0) {
        recorder->replaces = realpath(path, NULL);
        if (!recorder->replaces || access(path, W_OK) != 0) {
            return refuse(path, error);
        }
    }
    recorder->path =
        recorder->replaces ? text_format("%s.part", recorder->replaces) : text_copy(path);
    /* A file appears with its whole head or not at all. A pipe must be opened only once. */
    if (!exists || S_ISREG(old.st_mode)) {
        if (!file_write(recorder->path, recorder->pending.data, recorder->pending.size, error)) {
            return false;
        }
        recorder->pending.size = 0;
    }
    recorder->file = open(recorder->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return recorder->file < 0 ? refuse(recorder->path, error) : flush(recorder, error);
}

Recorder *recorder_open(const char *path, const MatchSetup *setup, const Journal *journal,
                        Error *error) {
    Recorder *recorder = memory_new(1, sizeof *recorder);
    recorder->file = -1;
    journal_write_head(&recorder->writer, &recorder->pending, setup);
    journal_write_beats(&recorder->writer, journal);
    if (!start_file(recorder, path, error)) {
        recorder_abandon(recorder);
        return NULL;
    }
    return recorder;
}

bool recorder_append(Recorder *recorder, const Journal *journal, Error *error) {
    journal_write_beats(&recorder->writer, journal);
    return flush(recorder, error);
}

bool recorder_finish(Recorder *recorder, const Journal *journal, const Sim *sim, Error *error) {
    journal_write_end(&recorder->writer, journal, sim);
    bool whole = flush(recorder, error);
    if (whole && fsync(recorder->file) != 0 && errno != EINVAL) {
        whole = refuse(recorder->path, error);
    }
    if (whole && recorder->replaces && rename(recorder->path, recorder->replaces) != 0) {
        whole = refuse(recorder->replaces, error);
    }
    recorder_abandon(recorder);
    return whole;
}

void recorder_abandon(Recorder *recorder) {
    if (recorder->file >= 0) {
        close(recorder->file);
    }
    bytes_free(&recorder->pending);
    free(recorder->replaces);
    free(recorder->path);
    free(recorder);
}
