/* A match as a file: the whole Sim, each AI's mind and the replay so far. Loading one
 * replays nothing, and play goes on exactly as it would have. It never starts a bot: "normal" takes
 * that seat. The troops pass in small pieces, so a save takes little memory beyond its match.
 * docs/formats.md lays out the bytes. */
#pragma once

#include "replay/chunk_file.h"
#include "replay/replay.h"

#define SAVE_FORMAT ((ChunkFormat){"SBSAVED\n", "save", 3})
#define SAVE_SIZE_LIMIT ((size_t)3 << 30)

/* Whether the player asked for a save. One from before version 3 counts as deliberate. */
typedef enum SaveKind { SAVE_AUTOMATIC, SAVE_DELIBERATE } SaveKind;

/* Saves a live or recorded match, atomically, creating the folder if need be. A damaged or newer
 * file at `path` is not overwritten but moved to a name beside it. */
bool save_write(const Match *match, SaveKind kind, const char *path, Error *error);

/* The match as it was saved, and live. 0 threads means every core. NULL on
 * error, and the file is left alone. */
Match *save_load(const char *path, int threads, Error *error);

/* Checks the whole file, and gives the replay in it without rebuilding the match. NULL on error. */
Replay *save_load_replay(const char *path, Error *error);

/* What a menu shows, for which only the start of a large file is checked. Free it with
 * replay_info_free. */
bool save_read_info(const char *path, ReplayInfo *info, Error *error);

/* The same as save_load_replay, in memory; `path` is for messages. */
Replay *save_parse_replay(const void *bytes, size_t size, const char *path, Error *error);

/* Whether an ordinary file begins as a save does. */
bool save_is_at(const char *path);

/* The replay at `path`, or the one in the save that is there. NULL on error. */
Replay *save_or_replay_load(const char *path, Error *error);

/* What the start of a save tells, which is quick to read. */
typedef struct SaveLabel {
    uint64_t moment; /* the same for all saves of one moment of a match; 0 if it cannot be read */
    SaveKind kind;
} SaveLabel;

SaveLabel save_label(const char *path);

/* The moment that a save of this match would have. */
uint64_t save_moment(const Match *match);

/* A checksum of the whole Sim as a save holds it, tallies included. */
uint64_t save_state_sum(const Match *match);
