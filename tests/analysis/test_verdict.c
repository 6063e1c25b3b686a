/* An analysis claims no more than its counts support. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/analysis.h"
#include "analysis/statistics.h"
#include "base/memory.h"
#include "support/check.h"

static void a_map_is_fair_only_if_its_seats_are_alike_or_shown_to_be_close(void **state) {
    (void)state;
    static const struct {
        bool alike;
        int first, second;
        Fairness fairness;
        const char *words;
    } cases[] = {
        {false, 39, 21, FAIRNESS_UNKNOWN, "faction 1 may have an edge"},
        {false, 25, 35, FAIRNESS_UNKNOWN, "faction 2 may have an edge"},
        {false, 146, 94, FAIRNESS_UNEVEN, "uneven"},
        {false, 124, 116, FAIRNESS_EVEN, "seats differ"},
        {true, 39, 21, FAIRNESS_EVEN, "seats are alike"},
        {true, 6, 4, FAIRNESS_UNKNOWN, "Too few"},
    };
    Analysis *analysis = memory_new(1, sizeof *analysis);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map map = {.factions = 2, .present = {false, true, true}, .symmetric = cases[i].alike};
        analysis->matches = cases[i].first + cases[i].second;
        analysis->wins[1] = cases[i].first;
        analysis->wins[2] = cases[i].second;
        assert_int_equal(analysis_fairness(analysis, &map), cases[i].fairness);
        char *verdict = analysis_verdict(analysis, &map);
        assert_non_null(strstr(verdict, cases[i].words));
        free(verdict);
    }
    free(analysis);
}

static void a_map_deadlocks_if_under_nine_matches_in_ten_end(void **state) {
    (void)state;
    Analysis *analysis = memory_new(1, sizeof *analysis);
    analysis->matches = 100;
    analysis->stalemates = 10;
    assert_false(analysis_deadlocks(analysis));
    analysis->stalemates = 11;
    assert_true(analysis_deadlocks(analysis));
    free(analysis);
}

/* The tests of the AI's fairness lean on these. */
static void the_statistics_have_their_textbook_values(void **state) {
    (void)state;
    WinRate rate = win_rate_of(30, 100);
    assert_float_equal(rate.low, 0.2189, 1e-4);
    assert_float_equal(rate.high, 0.3958, 1e-4);
    assert_float_equal(seats_chi_square((const int[]){10, 20, 30}, 3), 10, 1e-4);
    /* The tails of chi-square with one and two degrees of freedom. */
    assert_float_equal(erfc(sqrt(seats_chi_square_limit(2) / 2)), 0.01, 1e-4);
    assert_float_equal(exp(-seats_chi_square_limit(3) / 2), 0.01, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_fair_only_if_its_seats_are_alike_or_shown_to_be_close),
        cmocka_unit_test(a_map_deadlocks_if_under_nine_matches_in_ten_end),
        cmocka_unit_test(the_statistics_have_their_textbook_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
