#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "map/terrain_copy.h"
#include "support/check.h"

/* Four lines, so that what follows starts on line 5. */
#define HEAD(symmetry) "[map]\nformat = 1\nname = Test\nsymmetry = " symmetry "\n"
#define HOME "[star home]\nx = 0\ny = 700\nowner = 1\n"

static Map *parse(const char *text) {
    Error error;
    Map *map = map_parse(text, strlen(text), "test.ini", &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    return map;
}

static void assert_star(const Map *map, int id, double x, double y, int owner) {
    assert_float_equal(map->stars[id].at.x, x * UNIT, 1);
    assert_float_equal(map->stars[id].at.y, y * UNIT, 1);
    assert_int_equal(map->stars[id].owner, owner);
}

static void copies_come_in_the_stated_order(void **state) {
    (void)state;
    Map *map = parse(HEAD("kaleidoscope") "[star a]\nx = 200\ny = 700\nowner = 2\n"
                                          "[star axis]\nx = 260\ny = 150\n[star hub]\nx=1\ny=0");
    assert_int_equal(map->star_count, 10);
    assert_star(map, 0, 200, 700, 2);
    assert_star(map, 1, -706.218, -176.795, 3);
    assert_star(map, 2, 506.218, -523.205, 1);
    assert_star(map, 3, -200, 700, 3);
    assert_star(map, 4, -506.218, -523.205, 1);
    assert_star(map, 5, 706.218, -176.795, 2);
    assert_string_equal(map->star_names[8], "axis");
    assert_true(map->symmetric);
    map_destroy(map);

    map = parse(HEAD("rotate2") "[star a]\nx = 200\ny = 700\nowner = 2\n");
    assert_star(map, 1, -200, -700, 1);
    map_destroy(map);
    map =
        parse(HEAD("mirror") "[star a]\nx = 200\ny = 700\nowner = 1\n[star b]\nx=0\ny=0\nowner=3");
    assert_star(map, 1, -200, 700, 2);
    assert_int_equal(map->factions, 3);
    assert_false(map->symmetric);
    map_destroy(map);
}

static void seats_are_judged_by_the_stars(void **state) {
    (void)state;
    Map *centred = parse(HEAD("rotate3") HOME "[star b]\nx = 0\ny = 0\ncopy = no");
    Map *aside = parse(HEAD("rotate3") HOME "[star b]\nx = 0\ny = 300\ncopy = no");
    Map *by_hand = parse(HEAD("none") HOME "[star b]\nx = 500\ny = 0\nowner = 3");
    assert_true(centred->symmetric);
    assert_false(aside->symmetric);
    assert_true(by_hand->symmetric);
    map_destroy(centred);
    map_destroy(aside);
    map_destroy(by_hand);
}

static void turned_copies_may_stand_exactly_the_spacing_apart(void **state) {
    (void)state;
    for (int y = 180; y < 1000; y++) {
        char *text = text_format(
            HEAD("rotate3") "[star a]\nx=0\ny=%d\nowner=1\n[star b]\nx=108\ny=%d", y, y + 144);
        Map *map = parse(text);
        assert_null(sim_setup_fault(&(SimSetup){map->stars, map->star_count, 1, 1}));
        map_destroy(map);
        free(text);
    }
}

static void an_untidy_file_reads_like_a_clean_one(void **state) {
    (void)state;
    Map *clean = parse(HEAD("rotate3") HOME);
    Map *untidy = parse(
        "\xEF\xBB\xBF; mine\r\n[STAR home]\r\n  X=+0\r\n\tY : 700 ; far\r\n  Owner = 1  # me\r\n"
        "Copy = YES\r\n\r\n[Map]\r\nFORMAT = 1\r\nname = A ; B %s\r\nSymmetry = Rotate3 ; 3");
    assert_string_equal(untidy->name, "A ; B %s");
    assert_int_equal(untidy->star_count, 3);
    assert_true(star_setups_equal(clean->stars, untidy->stars, 3));
    map_destroy(clean);
    map_destroy(untidy);
}

static void assert_one_error(const char *text, int line, const char *words) {
    Problems problems = {0};
    assert_null(map_examine(text, strlen(text), &problems));
    const Problem *problem = problems.items;
    while (problem->warning) {
        problem++;
    }
    if (problems.errors != 1 || problem->line != line || !strstr(problem->text, words)) {
        fail_msg("wanted \"%s\" on line %d, got %d errors, first on %d: %s", words, line,
                 problems.errors, problem->line, problem->text);
    }
    problems_free(&problems);
}

static void one_mistake_gives_one_error_on_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int line;
        const char *words;
    } cases[] = {
        {"", 1, "no [map]"},
        {"[map]\nformat = 3\nweather = rain\n", 2, "newer"},
        {HEAD("spiral") HOME, 4, "symmetry is"},
        {HEAD("none") HOME, 1, "two or three factions"},
        {HEAD("mirror") HOME, 8, "its own copy"},
        {HEAD("rotate3") HOME "trops = 5", 9, "did you mean `troops`"},
        {HEAD("rotate3") HOME "X = 5", 9, "twice"},
        {HEAD("rotate3") HOME "troops = 1.000", 9, "decimal point or mark thousands"},
        {HEAD("rotate3") HOME "[star b]\nx = 0\ny = 0\nowner = blue", 12, "1 for blue"},
        {HEAD("rotate3") HOME "troops = 99999999999999999999", 9, "whole number"},
        {HEAD("rotate3") HOME "level = 3", 9, "above"},
        {HEAD("rotate3") HOME "level = 0", 9, "level 0"},
        {HEAD("rotate3") HOME "copy = maybe", 9, "yes or no"},
        {HEAD("rotate3") HOME "[star home]\nx = 0\ny = 0", 9, "twice"},
        {HEAD("rotate3") HOME "[star]\nx = 0\ny = 0", 9, "no name"},
        {HEAD("rotate3") HOME "[star b\nx = 0\ny = 0", 9, "not closed"},
        {HEAD("rotate3") HOME "[planet b]\nx = 0\ny = 0", 9, "unknown heading"},
        {HEAD("rotate3") HOME "[star b]\nx = 0", 9, "has no y"},
        {HEAD("rotate3") HOME "[star b]\nx = 0\ny = 521", 9, "179 units"},
        {HEAD("rotate3") HOME "[star b]\nx = 0\ny = 50", 9, "its own copy"},
        {HEAD("rotate3") HOME "[star b]\nx = 3900\ny = 3900", 9, "beyond"},
        {HEAD("rotate3") HOME "[star b]\nx = 0\ny = 0\ntroops = 5", 12, "empty star"},
        {HEAD("rotate3") HOME "troops = 8000000\n[star b]\nx = 0\ny = 300\nowner = 1\ntroops = 1",
         14, "over 8000000"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_one_error(cases[i].text, cases[i].line, cases[i].words);
    }
}

static void every_error_is_reported(void **state) {
    (void)state;
    const char *text =
        HEAD("rotate3") HOME "[star b]\nx = 0\ny = 600\nnonsense\n[star c]\nx = a\ny = b";
    static const int lines[] = {9, 12, 14, 15};
    Problems problems = {0};
    assert_null(map_examine(text, strlen(text), &problems));
    assert_int_equal(problems.count, COUNT_OF(lines));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(problems.items[i].line, lines[i]);
    }
    problems_free(&problems);
}

static void the_limits_are_exact(void **state) {
    (void)state;
    Design design = design_new();
    for (int i = 0; i < MAX_STARS; i++) {
        DesignStar *star = design_add(&design, "s", i % 32 * 180 - 3000, i / 32 * 180 - 3000);
        star->owner = star->level = i < 3 ? i : 0;
    }
    char *text = design_write(&design);
    char *full = text_format("%-*s", MAP_SIZE_LIMIT, text), *over = text_format("%s ", full);
    map_destroy(parse(full));
    assert_one_error(over, 1, "1 MiB");
    char *more = text_format("[star extra]\nx = 4000\ny = 4000\n%s", text);
    assert_one_error(more, 4 * MAX_STARS + 7, "at most 1024");
    free(more);
    free(over);
    free(full);
    free(text);
    design_free(&design);
}

static void comments_outlive_tidying(void **state) {
    (void)state;
    const char *untidy = "# one\n\n# two\n[MAP] ; three\nname=N\n; four\n[star a] # five\n"
                         "max_level=2 ;six\n  # seven\nY=1\nx=2\nowner=0\n# eight";
    Problems problems = {0};
    Design design = design_read(untidy, strlen(untidy), &problems);
    char *text = design_write(&design);
    assert_string_equal(
        text, "# one\n\n# two\n[map] ; three\nformat = 2\nname = N\nsymmetry = none\n\n"
              "; four\n[star a] # five\nx = 2\n# seven\ny = 1\nmax_level = 2 ;six\n\n# eight\n");
    free(text);
    design_free(&design);
    problems_free(&problems);
}

static void a_deleted_star_takes_only_the_comments_that_touch_it(void **state) {
    (void)state;
    const char *whole =
        "[map]\nformat = 2\nname = N\nsymmetry = none\n\n"
        "[star a]\nx = 0\ny = 0\n# of a\n\n#[star old]\n\n# banner\n\n"
        "# over b\n[star b]\nx = 300\ny = 0\n# under b\n\n[star c]\nx = 600\ny = 0\n";
    const char *const endings[] = {
        "# of a\n\n#[star old]\n\n# banner\n\n[star c]\nx = 600\ny = 0\n",
        "# of a\n\n#[star old]\n\n# banner\n"};
    Problems problems = {0};
    Design design = design_read(whole, strlen(whole), &problems);
    char *text = design_write(&design);
    assert_string_equal(text, whole);
    free(text);
    for (int i = 0; i < 2; i++) {
        design_remove(&design, 1);
        text = design_write(&design);
        assert_string_equal(strstr(text, "# of a"), endings[i]);
        free(text);
    }
    design_free(&design);
    problems_free(&problems);
}

static void shipped_maps_are_clean_and_varied(void **state) {
    (void)state;
    FileList files = folder_list(SOURCE_DIR "/maps", ".ini");
    int symmetric = 0, least = MAX_STARS, most = 0;
    for (int i = 0; i < files.count; i++) {
        size_t size;
        Error error;
        Problems problems = {0};
        char *text = file_read(files.paths[i], MAP_SIZE_LIMIT, &size, &error);
        Map *map = map_examine(text, size, &problems);
        assert_int_equal(problems.count, 0);
        assert_true(*map->about && map->present[1]);
        assert_int_equal(map->symmetric, map->symmetry != SYMMETRY_NONE);
        symmetric += map->symmetric;
        least = min_i32(least, map->star_count);
        most = max_i32(most, map->star_count);
        map_destroy(map);
        free(text);
    }
    assert_true(files.count >= 30 && symmetric >= 20 && least <= 6 && most > 100);
    file_list_free(&files);
}

static void homes_that_differ_in_any_value_are_not_alike(void **state) {
    (void)state;
    static const char *const keys[] = {"", "troops = 1", "level = 2", "max_level = 3"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        char *text =
            text_format(HEAD("none") HOME "[star b]\nx = 0\ny = 0\nowner = 2\n%s", keys[i]);
        Map *map = parse(text);
        assert_int_equal(map->symmetric, i == 0);
        map_destroy(map);
        free(text);
    }
}

static void a_star_over_90_beats_from_any_other_gets_a_warning(void **state) {
    (void)state;
    for (int beats = 90; beats <= 91; beats++) {
        char *text = text_format(HEAD("none") HOME
                                 "[star b]\nx = 0\ny = 0\nowner = 2\n[star far]\nx = %d\ny = 0",
                                 beats * TICKS_PER_BEAT);
        Problems problems = {0};
        map_destroy(map_examine(text, strlen(text), &problems));
        assert_int_equal(problems.errors, 0);
        assert_int_equal(problems.count, beats - 90);
        assert_true(beats == 90 || strstr(problems.items[0].text, "`far` is 91 beats"));
        problems_free(&problems);
        free(text);
    }
}

static void a_saved_map_goes_after_the_first_maps_and_before_later_ones(void **state) {
    (void)state;
    Error error;
    const char *text = HEAD("rotate3") HOME;
    assert_true(folder_create(scratch_path("data/starbeat/maps"), &error));
    assert_true(
        file_write(scratch_path("data/starbeat/maps/trefoil.ini"), text, strlen(text), &error));
    assert_true(
        file_write(scratch_path("data/starbeat/maps/mine.ini"), text, strlen(text), &error));
    assert_true(
        file_write(scratch_path("data/starbeat/maps/orrery.ini"), text, strlen(text), &error));
    static const char *const cases[][2] = {{"orrery", "Test"},         {"Pulsar.ini", "Pulsar"},
                                           {"trefoil.ini", "Trefoil"}, {"trefoil", "Trefoil"},
                                           {"TREFOIL", "Trefoil"},     {"mine", "Test"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = map_load(cases[i][0], &error);
        assert_non_null(map);
        assert_string_equal(map->name, cases[i][1]);
        map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_come_in_the_stated_order),
        cmocka_unit_test(seats_are_judged_by_the_stars),
        cmocka_unit_test(turned_copies_may_stand_exactly_the_spacing_apart),
        cmocka_unit_test(an_untidy_file_reads_like_a_clean_one),
        cmocka_unit_test(one_mistake_gives_one_error_on_its_line),
        cmocka_unit_test(every_error_is_reported),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(comments_outlive_tidying),
        cmocka_unit_test(a_deleted_star_takes_only_the_comments_that_touch_it),
        cmocka_unit_test(shipped_maps_are_clean_and_varied),
        cmocka_unit_test(homes_that_differ_in_any_value_are_not_alike),
        cmocka_unit_test(a_star_over_90_beats_from_any_other_gets_a_warning),
        cmocka_unit_test(a_saved_map_goes_after_the_first_maps_and_before_later_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
