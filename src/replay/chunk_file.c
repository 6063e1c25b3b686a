#include "replay/chunk_file.h"

#include <assert.h>
#include <string.h>
#include <xxhash.h>

#include "base/memory.h"
#include "sim/rules.h"

enum { MAGIC_SIZE = 8, PIECE_SIZE = 32768 };

/* The checksum of a chunk that passes in pieces. */
static XXH64_state_t *begin_sum(uint64_t before, uint8_t kind, uint32_t size) {
    XXH64_state_t *state = XXH64_createState();
    if (!state) {
        memory_exhausted();
    }
    const uint8_t head[] = {kind, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)(size >> 16),
                            (uint8_t)(size >> 24)};
    XXH64_reset(state, before);
    XXH64_update(state, head, sizeof head);
    return state;
}

static uint64_t end_sum(XXH64_state_t *state) {
    uint64_t sum = XXH64_digest(state);
    XXH64_freeState(state);
    return sum;
}

ChunkWriter chunk_start_file(Bytes *bytes, const ChunkFormat *format) {
    size_t start = bytes->size;
    bytes_put(bytes, format->magic, MAGIC_SIZE);
    bytes_put_u32(bytes, format->version);
    bytes_put_u32(bytes, RULES_VERSION);
    return (ChunkWriter){.bytes = bytes, .sum = XXH64(bytes->data + start, CHUNK_PREAMBLE_SIZE, 0)};
}

void chunk_begin(ChunkWriter *writer, uint8_t kind) {
    writer->start = writer->bytes->size;
    bytes_put_u8(writer->bytes, kind);
    bytes_put_u32(writer->bytes, 0);
}

void chunk_end(ChunkWriter *writer) {
    uint8_t *chunk = writer->bytes->data + writer->start;
    size_t size = writer->bytes->size - writer->start - CHUNK_HEAD_SIZE;
    assert(size <= UINT32_MAX);
    for (int i = 0; i < 4; i++) {
        chunk[1 + i] = (uint8_t)(size >> 8 * i);
    }
    writer->sum = XXH64(chunk, CHUNK_HEAD_SIZE + size, writer->sum);
    bytes_put_u64(writer->bytes, writer->sum);
}

typedef struct SummingSink {
    XXH64_state_t *state;
    ByteSink next;
} SummingSink;

static void sum_and_pass(void *context, const void *bytes, size_t size) {
    SummingSink *summing = context;
    XXH64_update(summing->state, bytes, size);
    sink_put(summing->next, bytes, size);
}

static void pass_written(ChunkWriter *writer, ByteSink sink) {
    sink_put(sink, writer->bytes->data, writer->bytes->size);
    writer->bytes->size = 0;
}

void chunk_pour(ChunkWriter *writer, ByteSink sink, uint8_t kind, uint32_t size,
                void (*pour)(const void *context, ByteSink sink), const void *context) {
    bytes_put_u8(writer->bytes, kind);
    bytes_put_u32(writer->bytes, size);
    pass_written(writer, sink);
    SummingSink summing = {begin_sum(writer->sum, kind, size), sink};
    pour(context, (ByteSink){sum_and_pass, &summing});
    writer->sum = end_sum(summing.state);
    bytes_put_u64(writer->bytes, writer->sum);
    pass_written(writer, sink);
}

bool chunk_open_file(ChunkReader *reader, const ChunkFormat *format, Reader bytes, const char *path,
                     Error *error) {
    const uint8_t *start = bytes.data;
    if (bytes.left == 0) {
        return error_set(error, path, 0, "it is empty, and so no %s", format->noun);
    }
    if (memcmp(start, format->magic, bytes.left < MAGIC_SIZE ? bytes.left : MAGIC_SIZE) != 0) {
        return error_set(error, path, 0, "it is not a Starbeat %s", format->noun);
    }
    reader_take(&bytes, MAGIC_SIZE);
    uint32_t version = reader_u32(&bytes);
    uint32_t rules = reader_u32(&bytes);
    if (bytes.failed) {
        return error_set(error, path, 0, "the %s is cut short before its start", format->noun);
    }
    if (version > format->version || rules > RULES_VERSION) {
        return error_set(error, path, 0,
                         "the %s is from a newer Starbeat (format %u, rules %u); update the game "
                         "to open it",
                         format->noun, version, rules);
    }
    if (version == 0 || rules == 0) {
        return error_set(error, path, 0, "the %s is damaged at its start", format->noun);
    }
    *reader = (ChunkReader){bytes, XXH64(start, CHUNK_PREAMBLE_SIZE, 0)};
    return true;
}

uint32_t chunk_file_version(Reader bytes) {
    reader_take(&bytes, MAGIC_SIZE);
    return reader_u32(&bytes);
}

ChunkState chunk_next(ChunkReader *reader, uint8_t *kind, Reader *payload) {
    const uint8_t *start = reader->rest.data;
    uint8_t first = reader_u8(&reader->rest);
    Reader block = reader_block(&reader->rest);
    uint64_t sum = reader_u64(&reader->rest);
    if (reader->rest.failed) {
        return CHUNK_CUT;
    }
    reader->sum = XXH64(start, CHUNK_HEAD_SIZE + block.left, reader->sum);
    if (sum != reader->sum) {
        return CHUNK_ALTERED;
    }
    *kind = first;
    *payload = block;
    return CHUNK_SOUND;
}

ChunkState chunk_draw(ByteSource *source, uint64_t *sum, uint8_t kind, Bytes *payload) {
    uint8_t piece[PIECE_SIZE];
    if (!source_get(source, piece, CHUNK_HEAD_SIZE)) {
        return CHUNK_CUT;
    }
    Reader head = reader_of(piece, CHUNK_HEAD_SIZE);
    if (reader_u8(&head) != kind) {
        return CHUNK_ALTERED;
    }
    uint32_t left = reader_u32(&head);
    XXH64_state_t *state = begin_sum(*sum, kind, left);
    bool read = left <= source->left;
    for (uint32_t size = 1; read && size; left -= size) {
        size = left < PIECE_SIZE ? left : PIECE_SIZE;
        uint8_t *into = payload ? bytes_extend(payload, size) : piece;
        read = source_get(source, into, size);
        XXH64_update(state, into, size);
    }
    *sum = end_sum(state);
    if (!read || !source_get(source, piece, CHUNK_SUM_SIZE)) {
        return CHUNK_CUT;
    }
    Reader stored = reader_of(piece, CHUNK_SUM_SIZE);
    return reader_u64(&stored) == *sum ? CHUNK_SOUND : CHUNK_ALTERED;
}

uint64_t chunk_sum_with_size(const ChunkReader *reader, uint32_t size) {
    XXH64_state_t *state = begin_sum(reader->sum, reader->rest.data[0], size);
    XXH64_update(state, reader->rest.data + CHUNK_HEAD_SIZE, size);
    return end_sum(state);
}
