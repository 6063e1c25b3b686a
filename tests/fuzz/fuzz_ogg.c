/* The check that stands before the decoder, with the pages' checksums as they are and mended. */
#include "audio/music/ogg.h"
#include "fuzz.h"

enum { PAGE_HEAD = 27, PAGE_SUM_AT = 22 };

static void reseal_pages(uint8_t *page, size_t left) {
    while (left >= PAGE_HEAD && left >= (size_t)PAGE_HEAD + page[PAGE_HEAD - 1]) {
        size_t size = (size_t)PAGE_HEAD + page[PAGE_HEAD - 1];
        for (int i = 0; i < page[PAGE_HEAD - 1]; i++) {
            size += page[PAGE_HEAD + i];
        }
        if (size > left) {
            return;
        }
        uint32_t sum = ogg_page_checksum(page, size);
        for (int i = 0; i < 4; i++) {
            page[PAGE_SUM_AT + i] = (uint8_t)(sum >> 8 * i);
        }
        page += size;
        left -= size;
    }
}

static void check(const uint8_t *data, size_t size) {
    Error error;
    OggFacts facts;
    if (ogg_check(data, size, "fuzz.ogg", &facts, &error)) {
        assert(facts.size <= size && (facts.channels == 1 || facts.channels == 2));
        assert(facts.rate >= OGG_LOWEST_RATE && facts.rate <= OGG_HIGHEST_RATE);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check(data, size);
    uint8_t *sealed = memcpy(malloc(size ? size : 1), data, size);
    reseal_pages(sealed, size);
    check(sealed, size);
    free(sealed);
    return 0;
}
