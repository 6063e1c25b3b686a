/* The generator and the importer. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/generate/generate.h"
#include "share/import.h"
#include "support/check.h"

static void generated_maps_are_fair_and_the_size_asked_for(void **state) {
    (void)state;
    for (int seed = 0; seed < 400; seed++) {
        int stars = seed < 8 ? GENERATE_MOST_STARS : GENERATE_LEAST_STARS + seed % 53;
        Recipe recipe = {(uint64_t)seed, stars, (Symmetry)(1 + seed % 4)};
        Map *map = generate_map(recipe), *again = generate_map(recipe);
        assert_string_equal(map->text, again->text);
        assert_true(map->symmetric);
        assert_int_equal(map->symmetry, recipe.symmetry);
        assert_int_equal(map->factions, symmetry_seats(recipe.symmetry));
        assert_in_range(map->star_count, stars - 2, stars + 6);
        map_destroy(map);
        map_destroy(again);
    }
}

static Map *import(const char *text, Problems *problems) {
    Design design = import_planet_wars(text, strlen(text), "test", problems);
    char *written = design_write(&design);
    Map *map = problems->errors ? NULL : map_examine(written, strlen(written), problems);
    free(written);
    design_free(&design);
    return map;
}

/* A map of the given symmetry, turned by any angle and moved off the origin. */
static void write_planets(char *text, Symmetry symmetry, Random *random) {
    double angle = random_below(random, 6283) / 1000.0;
    text += sprintf(text, "\xEF\xBB\xBF# planets\r\n\r\nF 1 5 0 1 9 3\r\n");
    for (int i = 0; i < 15; i++) {
        static const double places[][2] = {{9, 2},   {3, 7}, {1.2, -4}, {6, -8},
                                           {11, -3}, {5, 1}, {8, 9},    {0, 0}};
        double x = places[i / 2][0], y = places[i / 2][1];
        if (i % 2) {
            x = -x + (symmetry == SYMMETRY_NONE && i == 5);
            y = symmetry == SYMMETRY_MIRROR ? y : -y;
        }
        text += sprintf(text, "P  %.9f %.9f\t%d 100 %d # note\r\n",
                        15 + x * cos(angle) - y * sin(angle), 15 + x * sin(angle) + y * cos(angle),
                        i < 2 ? 2 - i : 0, (5 + i / 2) % 6);
    }
}

static void imports_keep_every_planet_and_find_the_symmetry(void **state) {
    (void)state;
    Random random = {7};
    for (int round = 0; round < 90; round++) {
        char text[2000];
        Symmetry symmetry = (Symmetry)(round % 3);
        write_planets(text, symmetry, &random);
        Problems problems = {0};
        Map *map = import(text, &problems);
        assert_non_null(map);
        assert_int_equal(map->star_count, 15);
        assert_int_equal(map->symmetry, symmetry);
        assert_int_equal(map->symmetric, symmetry != SYMMETRY_NONE);
        assert_int_equal(map->stars[0].owner + map->stars[1].owner, 3);
        assert_int_equal(map->stars[0].troops, 100);
        assert_int_equal(map->stars[0].max_level, 4);
        assert_int_equal(map->stars[2].max_level, 1);
        map_destroy(map);
        problems_free(&problems);
    }
}

static void bad_planets_are_refused_by_line(void **state) {
    (void)state;
    static const char *const thirds[] = {"P 1,5 2 0 1 1", "P 1 2 0 1",   "P nan 2 0 1 1",
                                         "P 1 2 3 1 1",   "P 0 0 0 1 1", "P 0.001 0 0 1 1",
                                         "hello"};
    for (int i = 0; i < COUNT_OF(thirds); i++) {
        char *text = text_format("P 0 0 1 100 5\nP 20 0 2 100 5\n%s\n", thirds[i]);
        Problems problems = {0};
        assert_null(import(text, &problems));
        assert_int_equal(problems.items[0].line, 3);
        problems_free(&problems);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_maps_are_fair_and_the_size_asked_for),
        cmocka_unit_test(imports_keep_every_planet_and_find_the_symmetry),
        cmocka_unit_test(bad_planets_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
