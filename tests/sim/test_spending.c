/* What spent troops do to a star. */
#include "sim/spending.h"

#include "base/memory.h"
#include "support/check.h"

enum { ME = 1, RIVAL = 2, COST = 100, TOP_LEVEL = 2 };

static const struct {
    Holding before;
    int32_t troops;
    Holding after;
    int32_t left;
} cases[] = {
    {{0}, 99, {.claimant = ME, .progress = 99}, 0},
    {{0}, 150, {ME, 1}, 50},
    {{.claimant = RIVAL, .progress = 60}, 59, {.claimant = RIVAL, .progress = 1}, 0},
    {{.claimant = RIVAL, .progress = 60}, 60, {0}, 0},
    {{.claimant = RIVAL, .progress = 60}, 100, {.claimant = ME, .progress = 40}, 0},
    {{RIVAL, 1, .progress = 70}, 99, {RIVAL, 1, .damage = 99, .progress = 70}, 0},
    {{RIVAL, 1, .damage = 30, .progress = 70}, 70, {0}, 0},
    {{RIVAL, 2}, 500, {ME, 1}, 300},
    {{ME, 1, .damage = 30, .progress = 70}, 500, {ME, 2, .damage = 30}, 470},
    {{ME, TOP_LEVEL}, 500, {ME, TOP_LEVEL}, 500},
};

static void each_case_ends_as_the_rules_say(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Spending spending = spend_troops(cases[i].before, TOP_LEVEL, COST, ME, cases[i].troops);
        assert_memory_equal(&spending.star, &cases[i].after, sizeof(Holding));
        assert_int_equal(spending.left, cases[i].left);
        assert_int_equal(spending.hits + spending.contests + spending.paid + spending.left,
                         cases[i].troops);
    }
}

/* The tick lands a swarm a few troops at a time, and a forecast lands it all at once. */
static void a_swarm_does_what_its_troops_do_one_by_one(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Spending last = {.star = cases[i].before};
        for (int32_t troops = 1; troops <= cases[i].troops && !last.finished; troops++) {
            last = spend_troops(last.star, TOP_LEVEL, COST, ME, 1);
            Spending whole = spend_troops(cases[i].before, TOP_LEVEL, COST, ME, troops);
            assert_memory_equal(&whole.star, &last.star, sizeof(Holding));
            assert_int_equal(whole.finished, last.finished);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_ends_as_the_rules_say),
        cmocka_unit_test(a_swarm_does_what_its_troops_do_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
