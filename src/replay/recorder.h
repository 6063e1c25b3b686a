/* The file that a match is recorded to. It only ever grows, by whole chunks, so whatever a crash
 * leaves of it plays. An older file of the same name stays until the new one is whole: the
 * recording grows beside it, as NAME.part. */
#pragma once

#include "replay/replay_writer.h"

typedef struct Recorder Recorder;

/* Writes the match so far. NULL on error. */
Recorder *recorder_open(const char *path, const MatchSetup *setup, const OrderLog *log,
                        Error *error);

/* Appends the new beats. After a failure, the only thing left to do is recorder_abandon. */
bool recorder_append(Recorder *recorder, const OrderLog *log, Error *error);

/* Writes the end, and frees the recorder either way. */
bool recorder_finish(Recorder *recorder, const OrderLog *log, const Sim *sim, Error *error);

/* Frees the recorder, and leaves the file as it is. */
void recorder_abandon(Recorder *recorder);
