/* Maps and personalities as people type and save them. */
#include <stdlib.h>
#include <string.h>

#include "ai/personality.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/typed_number.h"
#include "map/layout.h"
#include "map/map.h"
#include "support/check.h"

#define MAP(name, y)                                                                               \
    "[map]\nformat = 2\nname = " name "\nsymmetry = rotate3\n\n[star home]\nx = 0\ny = " y         \
    "\nowner = 1\n"

static void numbers_read_as_they_were_meant(void **state) {
    (void)state;
    static const struct {
        const char *text;
        TypedNumber kind;
        int number;
    } cases[] = {
        {"+5", TYPED_WHOLE, 5},
        {"007", TYPED_WHOLE, 7},
        {"\u2212700", TYPED_WHOLE, -700},
        {"\u2013 7", TYPED_WHOLE, -7},
        {"1e2", TYPED_WHOLE, 100},
        {"1.250E+03", TYPED_WHOLE, 1250},
        {"1,000", TYPED_WHOLE, 1000},
        {"1 000", TYPED_WHOLE, 1000},
        {"1'000", TYPED_WHOLE, 1000},
        {"1\u202F000", TYPED_WHOLE, 1000},
        {"700.000", TYPED_WHOLE, 700},
        {"700.", TYPED_WHOLE, 700},
        {"216.5", TYPED_ROUNDED, 217},
        {"-216,5", TYPED_ROUNDED, -217},
        {".4", TYPED_ROUNDED, 0},
        {"216.499", TYPED_ROUNDED, 216},
        {"1,234.5", TYPED_ROUNDED, 1235},
        {"1.234,5", TYPED_ROUNDED, 1235},
        {"6.1e-14", TYPED_ROUNDED, 0},
        {"0,500", TYPED_ROUNDED, 1},
        {"1.200", TYPED_AMBIGUOUS, 0},
        {"5,000", TYPED_BAD, 0},
        {"4000.5", TYPED_BAD, 0},
        {"", TYPED_BAD, 0},
        {"-", TYPED_BAD, 0},
        {"1 2", TYPED_BAD, 0},
        {"1,2,3", TYPED_BAD, 0},
        {"1e", TYPED_BAD, 0},
        {"1e999", TYPED_BAD, 0},
        {"nan", TYPED_BAD, 0},
        {"0x10", TYPED_BAD, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int64_t number = 0;
        TypedNumber kind = typed_number(cases[i].text, -4000, 4000, &number);
        if (kind != cases[i].kind || number != cases[i].number) {
            fail_msg("`%s` gave kind %d and %d", cases[i].text, kind, (int)number);
        }
    }
}

static void assert_tidies_to(const char *clean, Design design) {
    char *tidy = design_write(&design);
    assert_string_equal(tidy, clean);
    free(tidy);
    design_free(&design);
}

/* So does the text that the map keeps for replays. */
static void assert_reads_as(const char *clean, const char *typed, size_t size, int warnings) {
    Problems problems = {0}, others = {0};
    Map *map = map_examine(typed, size, &problems);
    assert_non_null(map);
    assert_int_equal(problems.count, warnings);
    assert_tidies_to(clean, design_read(typed, size, &others));
    assert_tidies_to(clean, design_read_stored(map->text, map->size, &others));
    assert_true(strlen(map->text) == map->size && text_is_utf8(map->text));
    map_destroy(map);
    problems_free(&problems);
    problems_free(&others);
}

static void typed_maps_read_like_clean_ones(void **state) {
    (void)state;
    static const struct {
        const char *clean, *typed;
        int warnings;
    } cases[] = {
        {MAP("A", "700"), MAP("\"A\"", "\"700\""), 0},
        {MAP("A", "700"), MAP("A", "'700'"), 0},
        {MAP("A", "700"), MAP("A", "\u201C700\u201D"), 0},
        {MAP("A", "700"), MAP("A", "699.5"), 1},
        {MAP("A", "700"), MAP("A", "\uFF17\uFF10\uFF10"), 0},
        {MAP("A", "700"), MAP("A", "700,\ncopy = \uFF59\uFF45\uFF53."), 0},
        {MAP("A", "700"), MAP("A", "\u3000700\u200B"), 0},
        {MAP("A", "700 # far"), MAP("A", "\"700\" # far"), 0},
        {MAP("A", "700 ;far"), MAP("A", "700;far"), 0},
        {MAP("'A'", "700"), MAP("'A'", "7e2"), 0},
        {MAP("\"A\" or \"B\"", "700"), MAP("\"A\" or \"B\"", "7e2"), 0},
        {MAP("\u00C9t\u00E9\u2019s", "700"), MAP("\xC9t\xE9\x92s", "700"), 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as(cases[i].clean, cases[i].typed, strlen(cases[i].typed), cases[i].warnings);
    }
}

static void wide_encodings_read_like_utf8(void **state) {
    (void)state;
    static const char latin[] = MAP("\xE9", "700");
    for (int form = 0; form < 8; form++) {
        size_t width = form & 1 ? 4 : 2, size = 0;
        char bytes[4 * sizeof latin];
        for (int i = form & 2 ? -1 : 0; i < (int)strlen(latin); i++) {
            unsigned letter = i < 0 ? 0xFEFF : (unsigned char)latin[i];
            for (size_t k = 0; k < width; k++) {
                bytes[size++] = (char)(letter >> 8 * (form & 4 ? width - 1 - k : k));
            }
        }
        assert_reads_as(MAP("\u00E9", "700"), bytes, size, 1);
    }
}

/* The editor shows the problems of its layout, and the other screens a map's `warning`. */
static void a_migrated_map_warns_once_wherever_it_is_shown(void **state) {
    (void)state;
    const char *text = MAP("\xE9", "700") "# \xE9\n";
    Error error;
    Map *map = map_parse(text, strlen(text), "old.ini", &error);
    assert_string_equal(map->warning.text, "old.ini:3: this text was not UTF-8, and was read as "
                                           "Windows-1252; save it as UTF-8");
    Map *saved = map_parse(map->text, map->size, "new.ini", &error);
    Map *stored = map_parse_stored(text, strlen(text), "replay", &error);
    assert_true(!*saved->warning.text && !*stored->warning.text);

    Problems problems = {0};
    Design design = design_read(text, strlen(text), &problems);
    Layout layout = layout_make(&design, &problems);
    assert_true(problems.count == 1 && problems.items[0].warning);
    assert_non_null(strstr(map->warning.text, problems.items[0].text));
    layout_free(&layout);
    design_free(&design);
    problems_free(&problems);
    map_destroy(stored);
    map_destroy(saved);
    map_destroy(map);
}

static void a_stored_map_keeps_its_quotes(void **state) {
    (void)state;
    const char *text = MAP("\"A\"", "700") "[star \"home\"]\nx = 0\ny = 0\n";
    Error error;
    Map *map = map_parse_stored(text, strlen(text), "replay", &error);
    assert_string_equal(map->name, "\"A\"");
    assert_string_equal(map->star_names[3], "\"home\"");
    assert_string_equal(map->text, text);
    map_destroy(map);
}

static void names_that_differ_only_in_quotes_still_open(void **state) {
    (void)state;
    const char *text = MAP("A", "700") "[star \"home\"]\nx = 0\ny = 0\n";
    Error error;
    Map *map = map_parse(text, strlen(text), "old.ini", &error);
    assert_non_null(map);
    assert_string_equal(map->star_names[3], "\"home\"");
    map_destroy(map);
}

static void personalities_are_as_forgiving(void **state) {
    (void)state;
    const char *text = "[personality]\nformat = \"1\"\nname = \"Zo\xEB\"\n"
                       "[temper]\npatience = 1,000 # long\n[behaviours]\nchip = 'Yes'\n";
    Error error;
    Personality *personality = personality_parse("zoe.ini", text, strlen(text), &error);
    assert_non_null(personality);
    assert_string_equal(personality->name, "Zo\u00EB");
    assert_non_null(strstr(error.text, "zoe.ini:3: this text was not UTF-8"));
    assert_int_equal(personality->traits.patience, 1000);
    assert_true(personality->traits.chip);
    personality_destroy(personality);
}

static void a_misspelt_name_is_told_the_right_one(void **state) {
    (void)state;
    static const char *const maps[][2] = {
        {"trefiol", "`trefoil`"}, {"First Light", "`first-light`"}, {"galxy.ini", "`galaxy.ini`"}};
    Error error;
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_null(map_load(maps[i][0], &error));
        assert_non_null(strstr(error.text, maps[i][1]));
    }
    assert_null(personality_load("nromal", &error));
    assert_non_null(strstr(error.text, "did you mean normal?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_they_were_meant),
        cmocka_unit_test(typed_maps_read_like_clean_ones),
        cmocka_unit_test(wide_encodings_read_like_utf8),
        cmocka_unit_test(a_migrated_map_warns_once_wherever_it_is_shown),
        cmocka_unit_test(a_stored_map_keeps_its_quotes),
        cmocka_unit_test(names_that_differ_only_in_quotes_still_open),
        cmocka_unit_test(personalities_are_as_forgiving),
        cmocka_unit_test(a_misspelt_name_is_told_the_right_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
