/* Bytes that pass piece by piece, for data that is too large to hold twice. */
#pragma once

#include "base/bytes.h"

typedef struct ByteSink {
    void (*put)(void *context, const void *bytes, size_t size);
    void *context;
} ByteSink;

typedef struct ByteSource {
    bool (*get)(void *context, void *bytes, size_t size);
    void *context;
    size_t left;
} ByteSource;

/* A source that uses up `reader`. */
ByteSource source_from(Reader *reader);

static inline void sink_put(ByteSink sink, const void *bytes, size_t size) {
    sink.put(sink.context, bytes, size);
}

/* False if there are too few, or they cannot be read. */
static inline bool source_get(ByteSource *source, void *bytes, size_t size) {
    if (size > source->left) {
        return false;
    }
    source->left -= size;
    return source->get(source->context, bytes, size);
}
