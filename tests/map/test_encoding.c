/* The migration of old encodings, which must give the same text with every system's decoders. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "support/check.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void each_encoding_is_read_and_named(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        size_t size;
        const char *text, *name;
        int line;
    } cases[] = {
        {BYTES(""), "", NULL, 0},
        {BYTES("a\r\n\u00E9"), "a\r\n\u00E9", NULL, 0},
        {BYTES("\u00E9\r\n\xE9\x92\n\x80"), "\u00E9\n\u00E9\u2019\n\u20AC\n", "Windows-1252", 2},
        {BYTES("\uFEFF\xE9"), "\u00E9\n", "Windows-1252", 1},
        {BYTES("\xE9\x81"), "\xE9\x81\n", NULL, 0},
        {BYTES("[\0\x3D\xD8\x00\xDE"), "[\U0001F600", "UTF-16LE", 1},
        {BYTES("\0[\xD8\x3D\xDE\x00"), "[\U0001F600", "UTF-16BE", 1},
        {BYTES("[\0\0\0\x00\xF6\x01\0"), "[\U0001F600", "UTF-32LE", 1},
        {BYTES("\0\0\0[\0\x01\xF6\x00"), "[\U0001F600", "UTF-32BE", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        OldEncoding old;
        char *text = encoding_migrate(cases[i].bytes, cases[i].size, &old);
        assert_non_null(text);
        assert_string_equal(text, cases[i].text);
        assert_string_equal(old.name ? old.name : "UTF-8", cases[i].name ? cases[i].name : "UTF-8");
        assert_int_equal(old.line, cases[i].line);
        free(text);
    }
}

static void what_is_no_text_is_refused(void **state) {
    (void)state;
    OldEncoding old;
    assert_null(encoding_migrate(BYTES("[\0"), &old));
    assert_null(encoding_migrate(BYTES("[map]\0"), &old));
    assert_null(encoding_migrate(BYTES("[\0m\0a"), &old));
    assert_null(encoding_migrate(BYTES("[\0m\0\0\0a\0"), &old));
    assert_null(old.name);
}

static void utf8_ends_before_the_first_broken_letter(void **state) {
    (void)state;
    static const char *const broken[] = {"\x80", "\xC3", "\xC0\xAF", "\xED\xA0\x80",
                                         "\xF4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        char *text = text_format("a\U0001F600%sb", broken[i]);
        assert_int_equal(text_utf8_prefix(text, SIZE_MAX), 5);
        assert_int_equal(text_utf8_prefix(text, 4), 1);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_encoding_is_read_and_named),
        cmocka_unit_test(what_is_no_text_is_refused),
        cmocka_unit_test(utf8_ends_before_the_first_broken_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
