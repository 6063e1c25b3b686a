#include "replay/recorder.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/growing_file.h"
#include "replay/replay_writer.h"

struct Recorder {
    const Match *match;
    char *path;
    GrowingFile *file; /* NULL once the recording has ended */
    Bytes pending;
    ReplayWriter writer;
    Error failure; /* empty if there is none */
};

Recorder *recorder_create(Match *match, const char *path, Error *error) {
    if (!match_keep_log(match)) {
        error_set(error, path, 0, "the start of this match was not kept");
        return NULL;
    }
    Recorder *recorder = memory_new(1, sizeof *recorder);
    *recorder = (Recorder){.match = match, .path = text_copy(path)};
    replay_write_head(&recorder->writer, &recorder->pending, match);
    replay_write_beats(&recorder->writer, match_log(match));
    recorder->file = growing_file_open(path, "replay", &recorder->pending, error);
    recorder->pending.size = 0;
    if (!recorder->file) {
        recorder_destroy(recorder);
        return NULL;
    }
    return recorder;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    Error error;
    if (recorder->file && !recorder_finish(recorder, &error)) {
        error_print(&error);
    }
    bytes_free(&recorder->pending);
    free(recorder->path);
    free(recorder);
}

static bool flush(Recorder *recorder) {
    bool written = !recorder->pending.size ||
                   growing_file_append(recorder->file, &recorder->pending, &recorder->failure);
    recorder->pending.size = 0;
    return written;
}

bool recorder_finish(Recorder *recorder, Error *error) {
    if (recorder->file) {
        if (!recorder->failure.text[0]) {
            replay_write_end(&recorder->writer, match_log(recorder->match),
                             match_sim(recorder->match));
            (void)(flush(recorder) && growing_file_finish(recorder->file, &recorder->failure));
        }
        growing_file_close(recorder->file);
        recorder->file = NULL;
    }
    if (recorder->failure.text[0]) {
        *error = recorder->failure;
    }
    return !recorder->failure.text[0];
}

bool recorder_update(Recorder *recorder, Error *error) {
    if (!recorder || !recorder->file) {
        return true;
    }
    replay_write_beats(&recorder->writer, match_log(recorder->match));
    return (flush(recorder) && match_sim(recorder->match)->outcome == OUTCOME_PLAYING) ||
           recorder_finish(recorder, error);
}

const char *recorder_path(const Recorder *recorder) {
    return recorder->path;
}
