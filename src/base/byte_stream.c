#include "base/byte_stream.h"

#include <string.h>

static bool take(void *reader, void *bytes, size_t size) {
    const uint8_t *taken = reader_take(reader, size);
    return taken && memcpy(bytes, taken, size);
}

ByteSource source_from(Reader *reader) {
    return (ByteSource){take, reader, reader->left};
}
