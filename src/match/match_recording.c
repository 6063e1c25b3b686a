/* How a match keeps its journal, and the replay file that grows from it. */
#include <stdlib.h>

#include "base/text.h"
#include "match/match_private.h"
#include "match/replay_format.h"

static void note_beat(Match *match) {
    journal_add_hash(&match->journal, sim_hash(match->sim));
    if (match->recorder &&
        !recorder_append(match->recorder, &match->journal, &match->record_failure)) {
        recorder_abandon(match->recorder);
        match->recorder = NULL;
        match->notice = match->record_failure;
    }
}

void match_note_tick(Match *match) {
    if (match->journaled && match->sim->tick % TICKS_PER_BEAT == REPLAY_HASH_PHASE) {
        note_beat(match);
    }
    if (match->recorder && match->sim->outcome != OUTCOME_PLAYING) {
        match_stop_recording(match, &match->notice);
    }
}

bool match_record(Match *match, const char *path, Error *error) {
    if (!match->journaled && match->sim->tick > 0) {
        return error_set(error, path, 0, "the start of this match was not kept");
    }
    if (match->recorder && !match_stop_recording(match, error)) {
        return false;
    }
    match->journaled = true;
    journal_reserve(&match->journal);
    match->recorder = recorder_open(path, &match->setup, &match->journal, error);
    match->record_failure.text[0] = '\0';
    char *copy = match->recorder ? text_copy(path) : NULL;
    free(match->replay_path);
    match->replay_path = copy;
    return copy && (match->sim->outcome == OUTCOME_PLAYING || match_stop_recording(match, error));
}

bool match_stop_recording(Match *match, Error *error) {
    if (match->recorder) {
        recorder_finish(match->recorder, &match->journal, match->sim, &match->record_failure);
        match->recorder = NULL;
    }
    if (match->record_failure.text[0]) {
        *error = match->record_failure;
    }
    return !match->record_failure.text[0];
}

const char *match_replay_path(const Match *match) {
    return match->replay_path;
}
