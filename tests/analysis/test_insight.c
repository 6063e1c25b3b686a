/* An analysis names the stars that decide a map, and the parts that never matter. */
#include <stdlib.h>

#include "analysis/insight.h"
#include "support/check.h"

static const char text[] =
    "[map]\nformat = 2\nname = Parts\nsymmetry = rotate2\n"
    "[star home]\nx = -420\ny = 0\nowner = 1\ntroops = 100\nmax_level = 1\n"
    "[star prize]\nx = 0\ny = 0\nmax_level = 4\n"
    "[star hermit]\nx = 4000\ny = 4000\nmax_level = 1\n"
    "[wall remote]\nx1 = -3000\ny1 = 0\nx2 = -3000\ny2 = 300\n"
    "[nova cold]\nx = -2000\ny = 1000\nradius = 150\nevery = 40\n"
    "[nova doom]\nx = 3900\ny = 3900\nradius = 300\nevery = 30\nempties = yes\n"
    "[nova hot]\nx = -210\ny = 0\nradius = 80\nevery = 20\nkills = 10\n";

static void it_finds_the_prize_and_the_scenery_on_any_threads(void **state) {
    (void)state;
    static Insight insight;
    Error error;
    Map *map = map_parse(text, sizeof text - 1, "parts", &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    char *words[2];
    for (int threads = 1; threads <= 2; threads++) {
        Analysis *analysis = analysis_run(&(Study){map, 60, 1, .threads = threads}, &error);
        insight_find(&insight, analysis, map);
        words[threads - 1] = insight_words(analysis, map);
        free(analysis);
    }
    assert_string_equal(words[0], words[1]);
    if (!strstr(words[0], "first builds prize") || !strstr(words[0], "matter: hermit.") ||
        !strstr(words[0], "meet: remote, cold, doom.") || insight.fight_count == 0) {
        fail_msg("%s", words[0]);
    }
    free(words[0]);
    free(words[1]);
    map_destroy(map);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_prize_and_the_scenery_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
