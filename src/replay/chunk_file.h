/* The container that replays and saves share: a preamble with the versions, then chunks. Each
 * chunk's checksum is seeded with the one before it, so a file that is cut, altered or reordered
 * is sound up to a known chunk and no further. */
#pragma once

#include "base/byte_stream.h"
#include "base/error.h"

enum {
    CHUNK_PREAMBLE_SIZE = 16, /* the magic, the format's version and the rules' version */
    CHUNK_HEAD_SIZE = 5,      /* the kind and the payload's size */
    CHUNK_SUM_SIZE = 8,
};

typedef struct ChunkFormat {
    char magic[9];
    const char *noun; /* "replay" */
    uint32_t version; /* the one to write, and the newest to read */
} ChunkFormat;

/* Appends to `bytes`, which may be emptied between chunks. */
typedef struct ChunkWriter {
    Bytes *bytes;
    size_t start;
    uint64_t sum;
} ChunkWriter;

typedef struct ChunkReader {
    Reader rest;
    uint64_t sum;
} ChunkReader;

typedef enum ChunkState { CHUNK_SOUND, CHUNK_CUT, CHUNK_ALTERED } ChunkState;

/* Writes the preamble. */
ChunkWriter chunk_start_file(Bytes *bytes, const ChunkFormat *format);

/* Whatever is put into the bytes between these two calls is the chunk's payload. */
void chunk_begin(ChunkWriter *writer, uint8_t kind);
void chunk_end(ChunkWriter *writer);

/* Passes on what has been written, and then a chunk whose `size` bytes come from `pour`. */
void chunk_pour(ChunkWriter *writer, ByteSink sink, uint8_t kind, uint32_t size,
                void (*pour)(const void *context, ByteSink sink), const void *context);

/* Reads the preamble, and refuses another kind of file or a newer one. */
bool chunk_open_file(ChunkReader *reader, const ChunkFormat *format, Reader bytes, const char *path,
                     Error *error);

/* The version of the format, of a file that chunk_open_file accepts. */
uint32_t chunk_file_version(Reader bytes);

/* Reads the next chunk. The kind and payload are set only if it is sound. */
ChunkState chunk_next(ChunkReader *reader, uint8_t *kind, Reader *payload);

/* The same for a file that is not in memory, where the chunk must be of this kind. `sum` is the
 * checksum before it, and becomes its own. With no `payload` it is only checked. */
ChunkState chunk_draw(ByteSource *source, uint64_t *sum, uint8_t kind, Bytes *payload);

/* The checksum that the next chunk would have with the first `size` bytes after its head, whatever
 * size the head states. */
uint64_t chunk_sum_with_size(const ChunkReader *reader, uint32_t size);
