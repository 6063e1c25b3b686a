#include "replay/match_recording.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/match_private.h"
#include "replay/recorder.h"

typedef struct MatchRecording {
    MatchHooks hooks;
    Recorder *recorder; /* NULL once it has ended */
    char *path;
    Error failure; /* empty if there is none */
} MatchRecording;

static MatchRecording *recording_of(const Match *match) {
    return (MatchRecording *)match->hooks;
}

static void after_tick(Match *match) {
    MatchRecording *recording = recording_of(match);
    if (recording->recorder && match->sim->tick % TICKS_PER_BEAT == REPLAY_HASH_PHASE &&
        !recorder_append(recording->recorder, &match->log, &recording->failure)) {
        recorder_abandon(recording->recorder);
        recording->recorder = NULL;
        match->notice = recording->failure;
    }
    if (recording->recorder && match->sim->outcome != OUTCOME_PLAYING) {
        match_stop_recording(match, &match->notice);
    }
}

static void before_destroy(Match *match) {
    MatchRecording *recording = recording_of(match);
    Error error;
    if (recording->recorder && !match_stop_recording(match, &error)) {
        error_print(&error);
    }
    free(recording->path);
    free(recording);
}

bool match_record(Match *match, const char *path, Error *error) {
    if (!match->logged && match->sim->tick > 0) {
        return error_set(error, path, 0, "the start of this match was not kept");
    }
    if (!match->hooks) {
        match->hooks = memory_new(1, sizeof(MatchRecording));
        *match->hooks = (MatchHooks){after_tick, before_destroy};
    }
    MatchRecording *recording = recording_of(match);
    if (recording->recorder && !match_stop_recording(match, error)) {
        return false;
    }
    match->logged = true;
    order_log_reserve(&match->log);
    recording->recorder = recorder_open(path, &match->setup, &match->log, error);
    recording->failure.text[0] = '\0';
    char *copy = recording->recorder ? text_copy(path) : NULL;
    free(recording->path);
    recording->path = copy;
    return copy && (match->sim->outcome == OUTCOME_PLAYING || match_stop_recording(match, error));
}

bool match_stop_recording(Match *match, Error *error) {
    MatchRecording *recording = recording_of(match);
    if (recording && recording->recorder) {
        recorder_finish(recording->recorder, &match->log, match->sim, &recording->failure);
        recording->recorder = NULL;
    }
    if (recording && recording->failure.text[0]) {
        *error = recording->failure;
        return false;
    }
    return true;
}

const char *match_replay_path(const Match *match) {
    return match->hooks ? recording_of(match)->path : NULL;
}
