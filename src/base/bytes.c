#include "base/bytes.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

uint8_t *bytes_extend(Bytes *bytes, size_t size) {
    size_t needed = bytes->size + size;
    if (!bytes->data || needed > bytes->capacity) {
        bytes->capacity = needed > bytes->capacity * 2 ? needed + 1024 : bytes->capacity * 2;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
    bytes->size = needed;
    return bytes->data + needed - size;
}

void bytes_put(Bytes *bytes, const void *data, size_t size) {
    if (size) {
        memcpy(bytes_extend(bytes, size), data, size);
    }
}

static void put_number(Bytes *bytes, uint64_t value, size_t size) {
    uint8_t *data = bytes_extend(bytes, size);
    for (size_t i = 0; i < size; i++) {
        data[i] = (uint8_t)(value >> 8 * i);
    }
}

void bytes_put_u8(Bytes *bytes, uint8_t value) {
    put_number(bytes, value, 1);
}

void bytes_put_u16(Bytes *bytes, uint16_t value) {
    put_number(bytes, value, 2);
}

void bytes_put_u32(Bytes *bytes, uint32_t value) {
    put_number(bytes, value, 4);
}

void bytes_put_u64(Bytes *bytes, uint64_t value) {
    put_number(bytes, value, 8);
}

void bytes_put_i32(Bytes *bytes, int32_t value) {
    bytes_put_u32(bytes, (uint32_t)value);
}

void bytes_put_block(Bytes *bytes, const void *data, size_t size) {
    assert(size <= UINT32_MAX);
    bytes_put_u32(bytes, (uint32_t)size);
    bytes_put(bytes, data, size);
}

void bytes_put_text(Bytes *bytes, const char *text) {
    bytes_put_block(bytes, text, strlen(text));
}

Reader reader_of(const void *data, size_t size) {
    return (Reader){.data = data ? data : "", .left = size};
}

const uint8_t *reader_take(Reader *reader, size_t size) {
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    reader->data += size;
    reader->left -= size;
    return reader->data - size;
}

static uint64_t take_number(Reader *reader, size_t size) {
    const uint8_t *data = reader_take(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; data && i < size; i++) {
        value |= (uint64_t)data[i] << 8 * i;
    }
    return value;
}

uint8_t reader_u8(Reader *reader) {
    return (uint8_t)take_number(reader, 1);
}

uint16_t reader_u16(Reader *reader) {
    return (uint16_t)take_number(reader, 2);
}

uint32_t reader_u32(Reader *reader) {
    return (uint32_t)take_number(reader, 4);
}

uint64_t reader_u64(Reader *reader) {
    return take_number(reader, 8);
}

int32_t reader_i32(Reader *reader) {
    return (int32_t)reader_u32(reader);
}

int32_t reader_between(Reader *reader, int32_t low, int32_t high) {
    int32_t value = reader_i32(reader);
    reader->failed |= value < low || value > high;
    return reader->failed ? low : value;
}

Reader reader_block(Reader *reader) {
    size_t size = reader_u32(reader);
    const uint8_t *data = reader_take(reader, size);
    Reader block = reader_of(data, data ? size : 0);
    block.failed = !data;
    return block;
}

char *reader_text(Reader *reader) {
    Reader block = reader_block(reader);
    reader->failed |= memchr(block.data, 0, block.left) != NULL;
    size_t length = reader->failed ? 0 : block.left;
    return memcpy(memory_new(length + 1, 1), block.data, length);
}

bool reader_done(const Reader *reader) {
    return !reader->failed && reader->left == 0;
}
