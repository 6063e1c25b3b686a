#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"

static IniText read_text(const char *text) {
    return ini_text_read(text, strlen(text), QUOTES_DROPPED);
}

static void lines_keep_their_numbers_under_any_ending(void **state) {
    (void)state;
    IniText ini =
        read_text("\xEF\xBB\xBF[ Star  Far Home ] ; why\r\n\r\n\tX = 5 ; five\r# note\n[empty]");
    assert_int_equal(ini.count, 4);
    assert_string_equal(ini.lines[0].comment, "; why");
    assert_string_equal(ini.lines[1].section, "star");
    assert_string_equal(ini.lines[1].label, "Far Home");
    assert_string_equal(ini.lines[1].key, "x");
    assert_string_equal(ini.lines[1].value, "5");
    assert_string_equal(ini.lines[1].text, "5 ; five");
    assert_int_equal(ini.lines[1].number, 3);
    assert_int_equal(ini.lines[2].kind, INI_COMMENT);
    assert_int_equal(ini.lines[3].kind, INI_SECTION);
    assert_int_equal(ini.lines[3].number, 5);
    ini_text_free(&ini);
}

static void long_lines_are_read_whole(void **state) {
    (void)state;
    for (int width = 150; width < 5000; width += width < 210 ? 1 : 1000) {
        char *text =
            text_format("[s %0*d]\nabout = %0*d\nx%*s= 7\n", width, 1, width, 2, width, "");
        IniText ini = read_text(text);
        assert_int_equal(ini.count, 3);
        assert_int_equal(strlen(ini.lines[1].label), width);
        assert_int_equal(strlen(ini.lines[1].value), width);
        assert_string_equal(ini.lines[2].key, "x");
        assert_string_equal(ini.lines[2].value, "7");
        ini_text_free(&ini);
        free(text);
    }
}

static void what_cannot_be_read_is_marked(void **state) {
    (void)state;
    static const char *const bad[] = {"words",     "= 5",           "[open",
                                      "[a] b = 1", "a = \xE9t\x81", "a = \x1B[0m"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        IniText ini = read_text(bad[i]);
        assert_int_equal(ini.count, 1);
        assert_int_equal(ini.lines[0].kind, INI_BAD);
        ini_text_free(&ini);
    }
    IniText ini = ini_text_read("\xFF\xFE[\0m", 5, QUOTES_DROPPED);
    assert_non_null(strstr(ini.lines[0].text, "UTF-16"));
    ini_text_free(&ini);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_keep_their_numbers_under_any_ending),
        cmocka_unit_test(long_lines_are_read_whole),
        cmocka_unit_test(what_cannot_be_read_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
