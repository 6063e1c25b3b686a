/* The table in trials.tsv is true of every shipped level, and the campaign grows harder. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "campaign/campaign.h"
#include "support/check.h"
#include "trial/trial.h"

static Error error;
static Campaign *shipped;

static bool wins(const char *player, int level, uint64_t seed) {
    Map *map = pack_level_map(shipped->pack, level, &error);
    assert_non_null(map);
    Trial trial = trial_of(map, player);
    trial.setup.seed = seed;
    TrialResult result;
    assert_true(trial_play(trial, &result, &error));
    map_destroy(map);
    return result.winner == trial.seat;
}

/* The last number in the level's row, or 0. */
static uint64_t measured_seed(const char *table, const char *level) {
    char *cell = text_format("\t%s\t", level);
    const char *row = strstr(table, cell);
    free(cell);
    const char *last = row ? strchr(row, '\n') : "\t";
    while (*last != '\t') {
        last--;
    }
    return strtoull(last + 1, NULL, 10);
}

/* There is no second try, so the table cannot outlive the maps, rivals and AI that it was measured
 * with. A coin for each match would pass less than 1 time in a billion. */
static void hard_wins_each_level_with_the_measured_seed(void **state) {
    (void)state;
    size_t size = 0;
    char *table = file_read(SOURCE_DIR "/tests/campaign/trials.tsv", MAP_SIZE_LIMIT, &size, &error);
    assert_non_null(table);
    for (int i = 0; i < shipped->pack->level_count; i++) {
        const char *name = shipped->pack->levels[i].name;
        uint64_t seed = measured_seed(table, name);
        if (!seed || !wins("hard", i, seed)) {
            fail_msg("Hard does not win %s as measured: run tools/measure-campaign", name);
        }
    }
    free(table);
}

/* Normal plays 12 matches at each end, with seeds that had no part in the order. Were the ends
 * equally hard, it would win 9 more at the start no more than 1 time in 7,200. */
static void the_first_levels_are_easier_than_the_drum(void **state) {
    (void)state;
    int first = 0, last = 0, end = pack_find(shipped->pack, "galaxy");
    for (int i = 0; i < CONSTELLATION_SIZE; i++) {
        for (uint64_t seed = 1001; seed <= 1002; seed++) {
            first += wins("normal", i, seed);
            last += wins("normal", end - i, seed);
        }
    }
    if (first < last + 9) {
        fail_msg("of 12 matches, Normal won %d at the start and %d at the end", first, last);
    }
}

/* That it wins the very first level shows that the charge is no straw man. */
static void the_charge_loses_the_first_level_of_each_later_constellation(void **state) {
    (void)state;
    for (int i = 0; i < shipped->pack->constellation_count; i++) {
        assert_int_equal(wins("charge-60", shipped->pack->constellations[i].first, 1), i == 0);
    }
}

int main(void) {
    scratch_folder();
    shipped = campaign_create(SHIPPED_PACK, &error);
    if (!shipped) {
        error_print(&error);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_wins_each_level_with_the_measured_seed),
        cmocka_unit_test(the_first_levels_are_easier_than_the_drum),
        cmocka_unit_test(the_charge_loses_the_first_level_of_each_later_constellation),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    campaign_destroy(shipped);
    return failed;
}
