/* Writes a match's log to a replay while it is played. The file only ever grows, by whole beats, so
 * whatever a crash leaves of it plays. An older file of the same name stays until the new one is
 * whole. */
#pragma once

#include "match/match.h"

typedef struct Recorder Recorder;

/* Writes the match so far, which must outlive the recorder. One that is not live must start this
 * before its first order or tick. NULL on error. */
Recorder *recorder_create(Match *match, const char *path, Error *error);

/* Writes all at once the replay of a match that has kept its log. */
bool recorder_write_whole(const Match *match, const char *path, Error *error);

/* Finishes it first. NULL is allowed. */
void recorder_destroy(Recorder *recorder);

/* Adds the beats played since the last call, and the end once the match is over. It gives false
 * once, if a write fails, and then writes no more. NULL is allowed. */
bool recorder_update(Recorder *recorder, Error *error);

/* Ends the recording now, which makes the file whole. False if any write to it has failed. */
bool recorder_finish(Recorder *recorder, Error *error);

const char *recorder_path(const Recorder *recorder);
