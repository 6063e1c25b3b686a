#include "replay/chunk_file.h"

#include <assert.h>
#include <string.h>
#include <xxhash.h>

#include "sim/rules.h"

enum { MAGIC_SIZE = 8 };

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
