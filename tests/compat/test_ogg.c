#include <stdlib.h>
#include <string.h>

#include "audio/ogg.h"
#include "audio/sounds.h"
#include "base/memory.h"
#include "platform/file.h"
#include "support/check.h"

enum { FIRST_PAGE = 58, CHANNELS_AT = 39, RATE_AT = 40 };

static uint8_t *good;
static size_t size;

static int encode(void **state) {
    (void)state;
    Error error;
    clicks_write(scratch_path("a.ogg"), (Clicks){22050, 1, 1, 0, 0.5});
    good = (uint8_t *)file_read(scratch_path("a.ogg"), 1 << 20, &size, &error);
    return !good;
}

static int release(void **state) {
    (void)state;
    free(good);
    return 0;
}

/* A block of the exact size, so that a sanitizer sees any read past it. */
static uint8_t *copy_of(size_t length) {
    return memcpy(memory_new(length, 1), good, length < size ? length : size);
}

static void assert_refused(uint8_t *bytes, size_t length, const char *cause) {
    OggFacts facts;
    Error error;
    assert_false(ogg_check(bytes, length, "a.ogg", &facts, &error));
    assert_non_null(strstr(error.text, cause));
    free(bytes);
}

/* Puts right the checksum of the page that starts at `page`, and returns its body. */
static uint8_t *reseal(uint8_t *page) {
    size_t length = 27 + (size_t)page[26];
    for (int i = 0; i < page[26]; i++) {
        length += page[27 + i];
    }
    uint32_t sum = ogg_page_checksum(page, length);
    for (int i = 0; i < 4; i++) {
        page[22 + i] = (uint8_t)(sum >> 8 * i);
    }
    return page + 27 + page[26];
}

static void a_whole_file_passes_even_with_a_tag_after_it(void **state) {
    (void)state;
    uint8_t *tagged = copy_of(size + 128);
    OggFacts facts;
    Error error;
    assert_true(ogg_check(tagged, size + 128, "a.ogg", &facts, &error));
    assert_true(facts.channels == 1 && facts.rate == 22050 && facts.size == size);
    free(tagged);
}

static void a_cut_or_a_change_at_any_byte_is_refused(void **state) {
    (void)state;
    for (size_t at = 0; at < size; at++) {
        assert_refused(copy_of(at), at, at < 4 ? "not an Ogg" : "cut off");
        uint8_t *bytes = copy_of(size);
        bytes[at] ^= 1 << at % 8;
        assert_refused(bytes, size, "a.ogg: ");
    }
}

static void a_chained_file_is_refused(void **state) {
    (void)state;
    uint8_t *bytes = copy_of(2 * size);
    memcpy(bytes + size, good, size);
    assert_refused(bytes, 2 * size, "chained");
}

static void lies_behind_a_good_checksum_are_refused(void **state) {
    (void)state;
    uint8_t *bytes = copy_of(size);
    bytes[CHANNELS_AT] = 6;
    reseal(bytes);
    assert_refused(bytes, size, "neither mono nor stereo");

    bytes = copy_of(size);
    bytes[RATE_AT + 3] = 0x7F;
    reseal(bytes);
    assert_refused(bytes, size, "sample rate");

    /* The top bytes of the vendor's length, the count of comments, and the first one's length. */
    for (int field = 0; field < 3; field++) {
        bytes = copy_of(size);
        uint8_t *vendor = reseal(bytes + FIRST_PAGE) + 7;
        vendor[3 + (field ? vendor[0] + 4 * field : 0)] = 0xFF;
        reseal(bytes + FIRST_PAGE);
        assert_refused(bytes, size, "bad header");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_file_passes_even_with_a_tag_after_it),
        cmocka_unit_test(a_cut_or_a_change_at_any_byte_is_refused),
        cmocka_unit_test(a_chained_file_is_refused),
        cmocka_unit_test(lies_behind_a_good_checksum_are_refused),
    };
    return cmocka_run_group_tests(tests, encode, release);
}
