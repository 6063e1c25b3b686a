/* What a file holds, judged by its bytes and never by its name, so that no output replaces a file
 * of another kind. A picture or a sound counts as the game's only if it is laid out as the game
 * writes them. */
#pragma once

#include "base/error.h"

typedef enum Content {
    CONTENT_OTHER,   /* none of those below, or unreadable */
    CONTENT_NOTHING, /* a missing or empty file, a pipe or a device */
    CONTENT_MAP,
    CONTENT_PACK,
    CONTENT_REPLAY,
    CONTENT_SAVE,
    CONTENT_BACKUP,
    CONTENT_CARD,
    CONTENT_PICTURE,
    CONTENT_SOUND,
    CONTENT_TIMELINE,
    CONTENT_TRACE,
    CONTENT_CHART,
    CONTENT_BENCHMARKS,
    CONTENT_PROFILE,
    CONTENT_KINDS,
} Content;

/* What the file at `path` holds. */
Content content_of(const char *path);

/* Whether `path` holds nothing, or the same kind as `content`. If not, `error` says what it holds.
 */
bool content_may_replace(Content content, const char *path, Error *error);
