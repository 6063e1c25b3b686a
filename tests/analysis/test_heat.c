/* The heat map shows every way of falling. */
#include <stdlib.h>
#include <string.h>

#include "analysis/analysis.h"
#include "sim/terrain/geometry.h"
#include "support/check.h"

/* In 20 beats the two sides cannot meet, so only the nova over the southern star kills. */
static void troops_that_a_nova_burns_lie_within_its_circle(void **state) {
    (void)state;
    static const char text[] = "[map]\nformat = 2\nname = Hearth\n"
                               "[star a]\nx = 0\ny = -900\nowner = 1\ntroops = 90\n"
                               "[star b]\nx = 0\ny = 900\nowner = 2\n"
                               "[nova fire]\nx = 0\ny = -900\nradius = 90\nevery = 8\n"
                               "empties = yes\n";
    Error error;
    Map *map = map_parse(text, strlen(text), "hearth.ini", &error);
    assert_non_null(map);
    Analysis *analysis = analysis_run(&(Study){map, 1, .threads = 1, .beats = 20}, &error);
    assert_non_null(analysis);
    const Heat *heat = &analysis->heat;
    int64_t burned = 0;
    for (int row = 0; row < HEAT_CELLS; row++) {
        for (int column = 0; column < HEAT_CELLS; column++) {
            Point at = {heat->corner.x + column * heat->cell, heat->corner.y + row * heat->cell};
            assert_true(!heat->losses[row][column] ||
                        point_within(at, (Point){0, -900 * UNIT}, 90 * UNIT + 2 * heat->cell));
            burned += heat->losses[row][column];
        }
    }
    assert_in_range(burned, 80, 120);
    free(analysis);
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(troops_that_a_nova_burns_lie_within_its_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
