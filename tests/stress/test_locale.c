/* Numbers under a locale with a decimal comma, which a window library may switch on. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "bots/bot_answer.h"
#include "match/bout.h"
#include "match/result_json.h"
#include "share/import.h"

static void use_german(void) {
    char *command = text_format("localedef -i de_DE -f ISO-8859-1 %s", scratch_path("de_DE"));
    assert_int_equal(system(command), 0);
    free(command);
    setenv("LOCPATH", scratch_folder(), 1);
    assert_non_null(setlocale(LC_NUMERIC, "de_DE"));
    assert_string_equal(localeconv()->decimal_point, ",");
}

static char *result(void) {
    Match *match = bout_start("normal", "hard", "easy", 1);
    bout_play(match, 300);
    char *json = json_result(match);
    match_destroy(match);
    return json;
}

static char *imported(void) {
    const char text[] = "P 0.5 0 1 100 5\nP 9.5 0 2 100 5\nP 5 2.75 0 0 3\n";
    Problems problems = {0};
    Design design = import_planet_wars(text, strlen(text), "planets", &problems);
    assert_int_equal(problems.errors, 0);
    char *written = design_write(&design);
    design_free(&design);
    problems_free(&problems);
    return written;
}

static void a_decimal_comma_changes_nothing(void **state) {
    (void)state;
    char *plain = result(), *plain_map = imported();
    use_german();
    char *german = result(), *german_map = imported();
    assert_string_equal(plain_map, german_map);
    assert_non_null(strstr(german, "259.8"));
    assert_string_equal(plain, german);

    Error error;
    BotAnswer answer = {0};
    const char line[] = "[{\"from\": 0, \"to\": [1.5, 2]}]";
    assert_true(bot_answer_parse(&answer, line, strlen(line), 1, &error));
    assert_int_equal(answer.orders[0].order.to.at.x, UNIT * 3 / 2);
    bot_answer_free(&answer);
    free(plain);
    free(german);
    free(plain_map);
    free(german_map);
}

/* glibc never frees the list that it makes from $LOCPATH. */
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:__argz_add_sep\n";
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_decimal_comma_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
