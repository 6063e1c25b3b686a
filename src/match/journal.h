/* A replay in the making: what a match notes as it goes, and how that becomes bytes. */
#pragma once

#include "match/chunk.h"
#include "match/replay.h"
#include "match/setup.h"

/* Start from zero. */
typedef struct JournalWriter {
    ChunkWriter chunks;
    int orders, hashes; /* how many have been written */
} JournalWriter;

/* Makes room for an ordinary match, so that its ticks allocate nothing. */
void journal_reserve(Journal *journal);
void journal_free(Journal *journal);

void journal_add_order(Journal *journal, int32_t tick, const Order *order);
void journal_add_hash(Journal *journal, uint64_t hash);

/* Fills an empty journal with the first `orders` of another, and its hashes up to `tick`. */
void journal_copy(Journal *journal, const Journal *from, int orders, int32_t tick);

/* A replay is the head, the beats noted since the last call (as often as wanted), and the end. */
void journal_write_head(JournalWriter *writer, Bytes *bytes, const MatchSetup *setup);
void journal_write_beats(JournalWriter *writer, const Journal *journal);
void journal_write_end(JournalWriter *writer, const Journal *journal, const Sim *sim);
