/* Stored data, field by field in little-endian order. A reader never leaves its bytes: a read past
 * the end, or of a value out of range, gives a harmless value and sets `failed` for good, so that
 * the caller reads all its fields and checks once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A growing buffer. Start from `Bytes bytes = {0}`. */
typedef struct Bytes {
    uint8_t *data;
    size_t size, capacity;
} Bytes;

/* Start from `Reader reader = reader_of(data, size)`. */
typedef struct Reader {
    const uint8_t *data; /* the next byte */
    size_t left;
    bool failed;
} Reader;

void bytes_free(Bytes *bytes);

/* Appends `size` bytes for the caller to fill. */
uint8_t *bytes_extend(Bytes *bytes, size_t size);

void bytes_put(Bytes *bytes, const void *data, size_t size);
void bytes_put_u8(Bytes *bytes, uint8_t value);
void bytes_put_u16(Bytes *bytes, uint16_t value);
void bytes_put_u32(Bytes *bytes, uint32_t value);
void bytes_put_u64(Bytes *bytes, uint64_t value);
void bytes_put_i32(Bytes *bytes, int32_t value);

/* A 32-bit length, then the bytes. */
void bytes_put_block(Bytes *bytes, const void *data, size_t size);

/* A string as a block, without its zero byte. */
void bytes_put_text(Bytes *bytes, const char *text);

Reader reader_of(const void *data, size_t size);

/* The next `size` bytes, or NULL if there are too few. */
const uint8_t *reader_take(Reader *reader, size_t size);

uint8_t reader_u8(Reader *reader);
uint16_t reader_u16(Reader *reader);
uint32_t reader_u32(Reader *reader);
uint64_t reader_u64(Reader *reader);
int32_t reader_i32(Reader *reader);

/* A 32-bit number that must be from `low` to `high`. On failure it is `low`. */
int32_t reader_between(Reader *reader, int32_t low, int32_t high);

/* A reader over the next block. */
Reader reader_block(Reader *reader);

/* The next block as a new string, which is empty on failure. It may hold no zero byte. */
char *reader_text(Reader *reader);

/* Whether every byte was read and nothing failed. */
bool reader_done(const Reader *reader);
