/* A file that only ever grows, so that whatever a crash leaves of it is a true beginning. An older
 * file of the same name stays until the new one is whole, which grows beside it as NAME.part. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct GrowingFile GrowingFile;

/* The file appears with all of `start`, or not at all. `what` names its kind in messages, and must
 * outlive it. NULL on error. */
GrowingFile *growing_file_open(const char *path, const char *what, const Bytes *start,
                               Error *error);

/* After a failure, the only thing left to do is growing_file_close. */
bool growing_file_append(GrowingFile *file, const Bytes *bytes, Error *error);

/* Makes it last through a power cut, under the name that it was opened with. */
bool growing_file_finish(GrowingFile *file, Error *error);

void growing_file_close(GrowingFile *file);

/* Whether any copy of the game is still adding to this file. */
bool growing_file_is_open(const char *path);
