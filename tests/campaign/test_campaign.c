/* The campaign holds every shipped map in rising order, opens as it is won, and can be won. */
#include <stdlib.h>

#include "campaign/campaign.h"
#include "match/match.h"
#include "platform/paths.h"
#include "support/check.h"

static void it_holds_every_first_map_in_rising_order(void **state) {
    (void)state;
    FileList maps = map_list_shipped();
    int levels = 0;
    for (int i = 0; i < maps.count; i++) {
        char *name = path_stem(maps.paths[i]);
        Progress progress = {0};
        progress_add_win(&progress, name, 1);
        if ((campaign_find(name) == NO_LEVEL && map_name_is_reserved(name)) ||
            !progress_find(&progress, name)) {
            fail_msg("%s is not a level whose win can be kept: see tools/measure-campaign", name);
        }
        levels += campaign_find(name) != NO_LEVEL;
        free(name);
    }
    assert_int_equal(campaign_level_count(), levels);
    for (int i = 1; i < levels; i++) {
        assert_true(campaign_level(i)->win_rate <= campaign_level(i - 1)->win_rate);
    }
    file_list_free(&maps);
}

static void wins_open_it_from_end_to_end(void **state) {
    (void)state;
    Progress progress = {0};
    int won = 0;
    for (int level = campaign_next(&progress, NO_LEVEL); level != NO_LEVEL;
         level = campaign_next(&progress, level)) {
        assert_int_equal(level, won);
        assert_int_equal(campaign_is_open(&progress, 1), won >= 3);
        progress_add_win(&progress, campaign_level(level)->map, 1000);
        won++;
    }
    assert_int_equal(won, campaign_level_count());
}

static void a_constellation_with_a_win_stays_open(void **state) {
    (void)state;
    Progress progress = {0};
    progress_add_win(&progress, campaign_level(2 * CONSTELLATION_SIZE)->map, 1000);
    assert_false(campaign_is_open(&progress, 1));
    assert_true(campaign_is_open(&progress, 2));
    assert_false(campaign_is_open(&progress, 3));
}

static bool wins(const char *player, const Level *level, uint64_t seed) {
    Error error;
    Map *map = campaign_load_map(level, &error);
    assert_non_null(map);
    assert_int_equal(map->factions, level->rivals[1][0] ? 3 : 2);
    MatchSetup setup = campaign_setup(level, map, player, seed);
    setup.threads = 1;
    Match *match = match_create(&setup, &error);
    assert_non_null(match);
    const Sim *sim = match_sim(match);
    while (!sim->factions[1].out && sim->tick < MATCH_DEFAULT_BEATS * TICKS_PER_BEAT &&
           match_tick(match)) {
    }
    bool won = sim->winner == 1;
    match_destroy(match);
    map_destroy(map);
    return won;
}

/* There is no second try, so the table cannot outlive the maps, rivals and AI that it was measured
 * with. A coin for each match would pass less than 1 time in a billion. */
static void hard_first_wins_each_level_with_the_measured_seed(void **state) {
    (void)state;
    for (int i = 0; i < campaign_level_count(); i++) {
        const Level *level = campaign_level(i);
        assert_true(level->winning_seed > 0);
        for (uint64_t seed = 1; seed <= level->winning_seed; seed++) {
            bool won = wins("hard", level, seed);
            if (won != (seed == level->winning_seed)) {
                fail_msg("Hard now %s %s with seed %d: run tools/measure-campaign",
                         won ? "wins" : "loses", level->map, (int)seed);
            }
        }
    }
}

/* Seed 1 is among the trials, so a level at 100% that is lost with it has a stale figure. */
static void normal_wins_the_levels_that_were_never_lost(void **state) {
    (void)state;
    assert_int_equal(campaign_level(0)->win_rate, 100);
    for (int i = 0; i < campaign_level_count() && campaign_level(i)->win_rate == 100; i++) {
        if (!wins("normal", campaign_level(i), 1)) {
            fail_msg("Normal now loses %s: run tools/measure-campaign", campaign_level(i)->map);
        }
    }
}

/* Normal plays 12 matches at each end, with seeds that had no part in the order. Were the ends
 * equally hard, it would win 9 more at the start no more than 1 time in 7,200. */
static void the_first_levels_are_easier_than_the_last(void **state) {
    (void)state;
    int first = 0, last = 0;
    for (int i = 0; i < 6; i++) {
        for (uint64_t seed = 1001; seed <= 1002; seed++) {
            first += wins("normal", campaign_level(i), seed);
            last += wins("normal", campaign_level(campaign_level_count() - 1 - i), seed);
        }
    }
    if (first < last + 9) {
        fail_msg("of 12 matches, Normal won %d at the start and %d at the end", first, last);
    }
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_every_first_map_in_rising_order),
        cmocka_unit_test(wins_open_it_from_end_to_end),
        cmocka_unit_test(a_constellation_with_a_win_stays_open),
        cmocka_unit_test(hard_first_wins_each_level_with_the_measured_seed),
        cmocka_unit_test(normal_wins_the_levels_that_were_never_lost),
        cmocka_unit_test(the_first_levels_are_easier_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
