#include "base/byte_stream.h"

#include <string.h>

static void append(void *context, const void *bytes, size_t size) {
    bytes_put(context, bytes, size);
}

static bool take(void *reader, void *bytes, size_t size) {
    const uint8_t *taken = reader_take(reader, size);
    return taken && memcpy(bytes, taken, size);
}

ByteSink sink_into(Bytes *bytes) {
    return (ByteSink){append, bytes};
}

ByteSource source_from(Reader *reader) {
    return (ByteSource){take, reader, reader->left};
}
