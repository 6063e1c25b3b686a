/* A match as a file: the whole Sim, each AI's mind, the history and the replay so far. Loading one
 * replays nothing, and play goes on exactly as it would have. It never starts a bot: "normal" takes
 * that seat. docs/formats.md lays out the bytes. */
#pragma once

#include "match/match.h"
#include "replay/replay.h"

/* Saves a live or recorded match, atomically, creating the folder if need be. A damaged or newer
 * file at `path` is not overwritten but moved to a name beside it. */
bool save_write(const Match *match, const char *path, Error *error);

/* The match as it was saved, and live. 0 threads means every core. NULL on
 * error, and the file is left alone. */
Match *save_load(const char *path, int threads, Error *error);

/* What a menu shows of a save, without rebuilding the match. Free it with replay_info_free. */
bool save_read_info(const char *path, ReplayInfo *info, Error *error);

/* Whether the save at `path` is this match, as it is or as it was. */
bool save_is_earlier_part(const char *path, const Match *match);

/* The same as save_write and save_load, in memory; `path` is only for messages. */
void save_encode(const Match *match, Bytes *bytes);
Match *save_parse(const void *bytes, size_t size, const char *path, int threads, Error *error);
