/* Reading and finding personalities' scripts. */
#include "ai/personality.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "support/check.h"

static Personality parsed(const char *text) {
    Error error;
    Personality *personality = personality_parse("mine.ini", text, strlen(text), &error);
    assert_non_null(personality);
    Personality copy = *personality;
    personality_destroy(personality);
    return copy;
}

static void a_script_as_people_save_it_reads_like_a_clean_one(void **state) {
    (void)state;
    Personality clean = parsed("[personality]\nname = A; b\n[skill]\npause = 7\n"
                               "[behaviours]\nfeint = yes\n");
    Personality messy = parsed("\xEF\xBB\xBF# mine\r\n[Personality]\r\n  NAME=A; b\r\n\r\n"
                               "[ SKILL ]\r\n\tPause = 7 ; slow\r\n[behaviours]\r\nfeint = Yes");
    assert_memory_equal(&clean, &messy, sizeof clean);
    assert_string_equal(clean.name, "A; b");
    assert_int_equal(clean.traits.pause, 7);
    assert_true(clean.traits.feint);
}

static void what_a_script_leaves_out_is_as_normal_has_it(void **state) {
    (void)state;
    Error error;
    Personality *normal = personality_load("normal", &error), bare = parsed("[personality]");
    assert_non_null(normal);
    assert_memory_equal(&normal->traits, &bare.traits, sizeof bare.traits);
    assert_string_equal(bare.name, "mine");
    personality_destroy(normal);
}

static void each_mistake_names_its_line_and_its_cure(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "mine.ini:1: there is no [personality] section"},
        {"pause = 1", "mine.ini:1: `pause` comes before any heading"},
        {"[skills]", "mine.ini:1: unknown heading"},
        {"[skill]\npuase = 1", "mine.ini:2: unknown key `puase`; did you mean `pause`?"},
        {"[skill]\nraid = 1", "mine.ini:2: `raid` belongs under [weights]"},
        {"[skill]\npause = 0", "mine.ini:2: pause is `0`; make it a whole number from 1 to 60"},
        {"[skill]\npause = 1.5", "mine.ini:2: pause is `1.5`; make it a whole number"},
        {"[skill]\npause = 1\n\npause = 2",
         "mine.ini:4: `pause` is given twice, here and on line 2"},
        {"[behaviours]\nfeint = %s", "mine.ini:2: feint is `%s`; make it yes or no"},
        {"[personality]\nformat = 3", "mine.ini:2: format is `3`; this file comes from a newer"},
        {"[personality]\ntitle = x", "mine.ini:2: unknown key `title`; [personality] takes"},
        {"[skill]\npause", "mine.ini:2: "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(personality_parse("mine.ini", cases[i][0], strlen(cases[i][0]), &error));
        error.text[strlen(cases[i][1])] = '\0';
        assert_string_equal(error.text, cases[i][1]);
    }
}

static void every_shipped_script_loads(void **state) {
    (void)state;
    FileList scripts = folder_list(SOURCE_DIR "/data/personalities", ".ini");
    assert_true(scripts.count >= 7);
    for (int i = 0; i < scripts.count; i++) {
        Error error;
        char *name = path_stem(scripts.paths[i]);
        Personality *personality = personality_load(name, &error);
        assert_non_null(personality);
        assert_true(strlen(personality_about(personality)) > 0);
        personality_destroy(personality);
        free(name);
    }
    file_list_free(&scripts);
}

static void a_players_own_script_is_listed_and_found(void **state) {
    (void)state;
    Error error;
    char *folder = path_user_data("personalities"), *path = text_format("%s/Zed.ini", folder);
    assert_true(folder_create(folder, &error) && file_write(path, "[skill]", 7, &error));
    PersonalityList list = personality_list();
    const char *const names[] = {"easy",        "normal", "hard",   "master", "builder",
                                 "opportunist", "rusher", "turtle", "Zed"};
    assert_int_equal(list.count, COUNT_OF(names));
    for (int i = 0; i < list.count; i++) {
        assert_string_equal(list.names[i], names[i]);
    }
    personality_list_free(&list);

    const char *const ways[] = {"zed", path};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Personality *personality = personality_load(ways[i], &error);
        assert_non_null(personality);
        assert_string_equal(personality_name(personality), "Zed");
        personality_destroy(personality);
    }
    assert_null(personality_load("hrad", &error));
    assert_non_null(strstr(error.text, "easy, normal, hard"));
    free(path);
    free(folder);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(what_a_script_leaves_out_is_as_normal_has_it),
        cmocka_unit_test(each_mistake_names_its_line_and_its_cure),
        cmocka_unit_test(every_shipped_script_loads),
        cmocka_unit_test(a_players_own_script_is_listed_and_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
