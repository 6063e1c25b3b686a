/* Turns an order log into the bytes of a replay. */
#pragma once

#include "replay/chunk_file.h"
#include "replay/replay.h"

/* Start from zero. */
typedef struct ReplayWriter {
    ChunkWriter chunks;
    int orders, hashes; /* how many have been written */
} ReplayWriter;

/* A replay is the head, the beats noted since the last call (as often as wanted), and the end. */
void replay_write_head(ReplayWriter *writer, Bytes *bytes, MatchSetup setup);
void replay_write_beats(ReplayWriter *writer, const OrderLog *log);
void replay_write_end(ReplayWriter *writer, const OrderLog *log, const Sim *sim);
