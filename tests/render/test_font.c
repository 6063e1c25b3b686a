/* Letters that the game's typeface lacks come from the system's fonts. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"
#include "render/font.h"
#include "support/check.h"

static Error error;

/* A font for a system that has only the fonts in `folder`. */
static Font *font_with(const char *folder) {
    char *text = text_format("<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>",
                             folder, scratch_path("cache"));
    assert_true(file_write(scratch_path("fonts.conf"), text, strlen(text), &error));
    free(text);
    setenv("FONTCONFIG_FILE", scratch_path("fonts.conf"), 1);
    Font *font = font_create(&error);
    assert_non_null(font);
    return font;
}

static void a_missing_letter_comes_from_the_system(void **state) {
    (void)state;
    Font *font = font_with("/usr/share/fonts");
    for (const wchar_t *letter = L"星★あ한ა"; *letter; letter++) {
        assert_int_equal(font_letter(font, *letter), *letter);
        for (int bold = 0; bold < 2; bold++) {
            assert_in_range((int)(font_advance(font, bold, *letter, 'a') * 100), 40, 120);
            assert_in_range(font_glyph(font, bold, *letter, 40, 0)->height, 15, 45);
        }
    }
    assert_int_equal(font_letter(font, 0x10FFFF), '?');
    font_destroy(font);
}

static void with_no_such_font_it_is_a_question_mark(void **state) {
    (void)state;
    Font *font = font_with(scratch_path("none"));
    assert_int_equal(font_letter(font, L'星'), '?');
    assert_int_equal(font_letter(font, L'ж'), L'ж');
    font_destroy(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_letter_comes_from_the_system),
        cmocka_unit_test(with_no_such_font_it_is_a_question_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
