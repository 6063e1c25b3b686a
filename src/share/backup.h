/* All that a player has made, in one file that moves between a browser and a desktop: progress,
 * settings, maps, packs, personalities, saves and kept replays. docs/formats.md lays it out. */
#pragma once

#include "replay/chunk_file.h"

#define BACKUP_FORMAT ((ChunkFormat){"SBBACKUP", "backup", 3})
#define BACKUP_SUFFIX ".sbbackup"

enum { BACKUP_SIZE_LIMIT = 1 << 30 };

bool backup_write(const char *path, Error *error);

/* Whether the bytes are a whole backup. `place` is for messages. */
bool backup_check(Reader bytes, const char *place, Error *error);

/* Adds one that has been checked to the player's own. No file is replaced and no win is lost, and
 * to do it twice adds nothing. Returns how many files were new, or -1 if any part failed. */
int backup_restore(Reader bytes, Error *error);
