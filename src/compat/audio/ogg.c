#include "compat/audio/ogg.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/thread.h"

enum {
    /* Offsets into a page. */
    PAGE_VERSION = 4,
    PAGE_FLAGS = 5,
    PAGE_SERIAL = 14,
    PAGE_NUMBER = 18,
    PAGE_CHECKSUM = 22,
    PAGE_SEGMENTS = 26,
    PAGE_LACING = 27,

    FLAG_CONTINUED = 1,
    FLAG_FIRST = 2,
    FLAG_LAST = 4,

    HEADERS = 3, /* the packets before the sound: identity, comments and setup */
    SIGNATURE = 7,
    IDENTITY_SIZE = 30,
};

#define CUT_OFF "the file is cut off; copy or download it again"
#define DAMAGED "the file is damaged; copy or encode it again"

/* The stream so far. Only the header packets are kept, end to end. */
typedef struct Walk {
    uint32_t serial, pages;
    bool mid_packet;
    size_t packets;
    uint8_t *headers;
    size_t kept, header_end[HEADERS];
} Walk;

static uint32_t checksum_table[256];

static void fill_checksum_table(void) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31 ? 0x04C11DB7U : 0);
        }
        checksum_table[byte] = sum;
    }
}

uint32_t ogg_page_checksum(const uint8_t *page, size_t size) {
    static Once once = ONCE_UNDONE;
    thread_once(&once, fill_checksum_table);
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS ? 0 : page[i];
        sum = sum << 8 ^ checksum_table[sum >> 24 ^ byte];
    }
    return sum;
}

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* The size of the page that starts here, or 0 if it does not fit in `size`. */
static size_t page_size(const uint8_t *page, size_t size) {
    if (size < PAGE_LACING || size < PAGE_LACING + (size_t)page[PAGE_SEGMENTS]) {
        return 0;
    }
    size_t total = PAGE_LACING + page[PAGE_SEGMENTS];
    for (int i = 0; i < page[PAGE_SEGMENTS]; i++) {
        total += page[PAGE_LACING + i];
    }
    return total <= size ? total : 0;
}

static const char *first_page_fault(const uint8_t *page, size_t size) {
    const uint8_t *body = page + PAGE_LACING + page[PAGE_SEGMENTS];
    size_t length = size - (size_t)(body - page);
    if (!(page[PAGE_FLAGS] & FLAG_FIRST)) {
        return "the start of the file is cut off; copy or download it again";
    }
    if (starts_with(body, length, "OpusHead")) {
        return "this is Opus, not Vorbis; convert it to Ogg Vorbis";
    }
    if (!starts_with(body, length, "\1vorbis")) {
        return "this Ogg file holds something other than plain Vorbis; convert it to Ogg Vorbis";
    }
    return page[PAGE_SEGMENTS] == 1 && length == IDENTITY_SIZE ? NULL : "a bad header: " DAMAGED;
}

static void take_packets(Walk *walk, const uint8_t *page) {
    const uint8_t *body = page + PAGE_LACING + page[PAGE_SEGMENTS];
    for (int i = 0; i < page[PAGE_SEGMENTS]; i++) {
        uint8_t length = page[PAGE_LACING + i];
        if (walk->packets < HEADERS) {
            memcpy(walk->headers + walk->kept, body, length);
            walk->kept += length;
            walk->header_end[walk->packets] = walk->kept;
        }
        body += length;
        walk->mid_packet = length == 255;
        walk->packets += !walk->mid_packet;
    }
}

static const char *take_page(Walk *walk, const uint8_t *page, size_t size) {
    if (page[PAGE_VERSION] != 0 || word_at(page + PAGE_CHECKSUM) != ogg_page_checksum(page, size)) {
        return "a page fails its checksum: " DAMAGED;
    }
    if (walk->pages == 0) {
        const char *fault = first_page_fault(page, size);
        if (fault) {
            return fault;
        }
        walk->serial = word_at(page + PAGE_SERIAL);
    } else if (word_at(page + PAGE_SERIAL) != walk->serial || page[PAGE_FLAGS] & FLAG_FIRST) {
        return "it holds several streams, chained or mixed; encode it again as one";
    }
    if (word_at(page + PAGE_NUMBER) != walk->pages++ ||
        (bool)(page[PAGE_FLAGS] & FLAG_CONTINUED) != walk->mid_packet) {
        return "a page is missing or out of order: " DAMAGED;
    }
    take_packets(walk, page);
    return NULL;
}

static const char *take_pages(Walk *walk, const uint8_t *bytes, size_t size, size_t *used) {
    for (bool last = false; !last;) {
        const uint8_t *page = bytes + *used;
        size_t left = size - *used;
        if (left >= 4 && !starts_with(page, left, "OggS")) {
            return "there are stray bytes between its pages: " DAMAGED;
        }
        size_t length = page_size(page, left);
        const char *fault = length ? take_page(walk, page, length) : CUT_OFF;
        if (fault) {
            return fault;
        }
        last = page[PAGE_FLAGS] & FLAG_LAST;
        *used += length;
    }
    if (memmem(bytes + *used, size - *used, "OggS", 4)) {
        return "it is a chained file, several streams end to end; encode it again as one";
    }
    return walk->mid_packet ? CUT_OFF : walk->packets <= HEADERS ? "it holds no sound" : NULL;
}

/* Steps over a string that follows its own length. */
static bool skip_string(const uint8_t *packet, size_t size, size_t *at) {
    if (size - *at < 4 || size - *at - 4 < word_at(packet + *at)) {
        return false;
    }
    *at += 4 + (size_t)word_at(packet + *at);
    return true;
}

/* The decoder allocates whatever these lengths say, so each must lie within the packet. */
static bool comments_fit(const uint8_t *packet, size_t size) {
    size_t at = SIGNATURE;
    if (!starts_with(packet, size, "\3vorbis") || !skip_string(packet, size, &at) ||
        size - at < 4) {
        return false;
    }
    uint32_t count = word_at(packet + at);
    for (at += 4; count > 0; count--) {
        if (!skip_string(packet, size, &at)) {
            return false;
        }
    }
    return at < size && packet[at] & 1;
}

static const char *read_headers(const Walk *walk, OggFacts *facts) {
    const size_t *end = walk->header_end;
    if (!comments_fit(walk->headers + end[0], end[1] - end[0]) ||
        !starts_with(walk->headers + end[1], end[2] - end[1], "\5vorbis")) {
        return "a bad header: " DAMAGED;
    }
    uint8_t channels = walk->headers[SIGNATURE + 4];
    uint32_t rate = word_at(walk->headers + SIGNATURE + 5);
    if (channels != 1 && channels != 2) {
        return "it is neither mono nor stereo; mix it down to two channels";
    }
    if (rate < OGG_LOWEST_RATE || rate > OGG_HIGHEST_RATE) {
        return "its sample rate is not from 8,000 to 192,000 Hz; resample it";
    }
    facts->channels = channels;
    facts->rate = (int)rate;
    return NULL;
}

bool ogg_check(const uint8_t *bytes, size_t size, const char *name, OggFacts *facts, Error *error) {
    *facts = (OggFacts){0};
    if (!starts_with(bytes, size, "OggS")) {
        return error_set(error, name, 0, "%s",
                         size ? "this is not an Ogg file; convert it to Ogg Vorbis"
                              : "the file is empty, and so not an Ogg file");
    }
    Walk walk = {.headers = memory_resize(NULL, size, 1)};
    const char *fault = take_pages(&walk, bytes, size, &facts->size);
    fault = fault ? fault : read_headers(&walk, facts);
    free(walk.headers);
    return !fault || error_set(error, name, 0, "%s", fault);
}
