/* What the reader and the writer of replays agree on. A replay is one head, a chunk for each beat,
 * and an end. Beats are cut where they are hashed. */
#pragma once

#include "match/order_log.h"
#include "replay/chunk_file.h"

#define REPLAY_FORMAT ((ChunkFormat){"SBREPLAY", "replay", 2})

enum { REPLAY_SIZE_LIMIT = 1 << 30 };
enum { REPLAY_HEAD = 'H', REPLAY_BEAT = 'B', REPLAY_END = 'E' };
