/* The small text file that may lie beside a track, NAME.ini for NAME.ogg:
 *
 *     [track]
 *     format = 1
 *     first_beat_ms = 250
 *     key = D minor
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "audio/key.h"
#include "base/error.h"

/* All zeros is what a track with no such file gets: a beat on the first sample, and C major. */
typedef struct TrackInfo {
    int32_t first_beat_ms;
    Key key;
    bool has_key;
} TrackInfo;

/* Reads the text of such a file; `name` is for the message. */
bool track_info_parse(const char *text, size_t size, const char *name, TrackInfo *info,
                      Error *error);

/* Where the file of the track at `track` would be, as a new string. */
char *track_info_path(const char *track);

/* Reads the file beside `track`. It is no error if there is none. On true, `error` holds the
 * warning that it is not UTF-8, or is empty. */
bool track_info_load(const char *track, TrackInfo *info, Error *error);

/* Writes the file beside `track`, keeping its comments. One that cannot be read is left alone,
 * and one that is not UTF-8 is kept as NAME.ini.original. */
bool track_info_save(const char *track, TrackInfo info, Error *error);
