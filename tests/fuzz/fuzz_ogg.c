/* The search for a file's links, with the pages' checksums as they are and mended. */
#include <ogg/ogg.h>

#include "audio/music/codec.h"
#include "fuzz.h"

enum { PAGE_HEAD = 27 };

static void reseal_pages(uint8_t *bytes, long left) {
    while (left >= PAGE_HEAD && left >= PAGE_HEAD + bytes[PAGE_HEAD - 1]) {
        long head = PAGE_HEAD + bytes[PAGE_HEAD - 1];
        long body = 0;
        for (long i = PAGE_HEAD; i < head; i++) {
            body += bytes[i];
        }
        if (head + body > left) {
            return;
        }
        ogg_page_checksum_set(&(ogg_page){bytes, head, bytes + head, body});
        bytes += head + body;
        left -= head + body;
    }
}

static void check(const uint8_t *data, size_t size) {
    Error error;
    OggChain chain;
    if (CODEC_VORBISFILE.split(data, size, "fuzz.ogg", &chain, &error)) {
        assert(chain.count > 0);
        const uint8_t *end = data;
        for (int i = 0; i < chain.count; i++) {
            assert(chain.links[i].bytes >= end && chain.links[i].facts.size >= PAGE_HEAD);
            end = chain.links[i].bytes + chain.links[i].facts.size;
        }
        assert(end <= data + size);
    }
    free(chain.links);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check(data, size);
    uint8_t *sealed = memcpy(malloc(size ? size : 1), data, size);
    reseal_pages(sealed, (long)size);
    check(sealed, size);
    free(sealed);
    return 0;
}
