#include "replay/recorder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/growing_file.h"

struct Recorder {
    GrowingFile *file;
    Bytes pending;
    ReplayWriter writer;
};

static bool flush(Recorder *recorder, Error *error) {
    bool written = growing_file_append(recorder->file, &recorder->pending, error);
    recorder->pending.size = 0;
    return written;
}

Recorder *recorder_open(const char *path, const MatchSetup *setup, const OrderLog *log,
                        Error *error) {
    Recorder *recorder = memory_new(1, sizeof *recorder);
    replay_write_head(&recorder->writer, &recorder->pending, setup);
    replay_write_beats(&recorder->writer, log);
    recorder->file = growing_file_open(path, "replay", &recorder->pending, error);
    recorder->pending.size = 0;
    if (!recorder->file) {
        recorder_abandon(recorder);
        return NULL;
    }
    return recorder;
}

bool recorder_append(Recorder *recorder, const OrderLog *log, Error *error) {
    replay_write_beats(&recorder->writer, log);
    return flush(recorder, error);
}

bool recorder_finish(Recorder *recorder, const OrderLog *log, const Sim *sim, Error *error) {
    replay_write_end(&recorder->writer, log, sim);
    bool whole = flush(recorder, error) && growing_file_finish(recorder->file, error);
    recorder_abandon(recorder);
    return whole;
}

void recorder_abandon(Recorder *recorder) {
    if (recorder->file) {
        growing_file_close(recorder->file);
    }
    bytes_free(&recorder->pending);
    free(recorder);
}
