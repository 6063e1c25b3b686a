#include "replay/recorder.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/file_writer.h"
#include "replay/replay_writer.h"

struct Recorder {
    const Match *match;
    char *path;
    FileWriter file; /* none once the recording has ended */
    Bytes pending;
    ReplayWriter writer;
    Error failure; /* empty if there is none */
    MemoryRescue rescue;
};

static bool flush(Recorder *recorder) {
    bool written = file_writer_put(&recorder->file, recorder->pending.data, recorder->pending.size);
    recorder->pending.size = 0;
    return written;
}

/* What is pending may be half a chunk. */
static void rescue(void *context) {
    Recorder *recorder = context;
    if (recorder->file.path && file_writer_finish(&recorder->file, &recorder->failure)) {
        fprintf(stderr, "%s: the replay of the match so far is kept here\n", recorder->path);
    }
}

Recorder *recorder_create(Match *match, const char *path, Error *error) {
    if (!match_keep_log(match)) {
        error_set(error, path, 0, "the start of this match was not kept");
        return NULL;
    }
    FileWriter file;
    if (!file_writer_open(&file, path, error)) {
        return NULL;
    }
    Recorder *recorder = memory_new(1, sizeof *recorder);
    *recorder = (Recorder){.match = match, .path = text_copy(path), .file = file};
    replay_write_head(&recorder->writer, &recorder->pending, match_setup(match));
    replay_write_beats(&recorder->writer, match_log(match));
    if (!flush(recorder)) {
        recorder_finish(recorder, error);
        recorder_destroy(recorder);
        return NULL;
    }
    file_writer_show(&recorder->file);
    recorder->rescue = (MemoryRescue){.run = rescue, .context = recorder};
    memory_add_rescue(&recorder->rescue);
    return recorder;
}

bool recorder_write_whole(const Match *match, const char *path, Error *error) {
    Bytes bytes = {0};
    ReplayWriter writer = {0};
    replay_write_head(&writer, &bytes, match_setup(match));
    replay_write_end(&writer, match_log(match), match_sim(match));
    bool written = file_write(path, bytes.data, bytes.size, error);
    bytes_free(&bytes);
    return written;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    Error error;
    if (recorder->file.path && !recorder_finish(recorder, &error)) {
        error_print(&error);
    }
    memory_remove_rescue(&recorder->rescue);
    bytes_free(&recorder->pending);
    free(recorder->path);
    free(recorder);
}

bool recorder_finish(Recorder *recorder, Error *error) {
    if (recorder->file.path) {
        const Match *match = recorder->match;
        replay_write_beats(&recorder->writer, match_log(match));
        if (match_is_intact(match)) {
            replay_write_end(&recorder->writer, match_log(match), match_sim(match));
        }
        flush(recorder);
        file_writer_finish(&recorder->file, &recorder->failure);
    }
    if (recorder->failure.text[0]) {
        *error = recorder->failure;
    }
    return !recorder->failure.text[0];
}

bool recorder_update(Recorder *recorder, Error *error) {
    if (!recorder || !recorder->file.path) {
        return true;
    }
    replay_write_beats(&recorder->writer, match_log(recorder->match));
    return (flush(recorder) && match_sim(recorder->match)->outcome == OUTCOME_PLAYING) ||
           recorder_finish(recorder, error);
}

const char *recorder_path(const Recorder *recorder) {
    return recorder->path;
}
