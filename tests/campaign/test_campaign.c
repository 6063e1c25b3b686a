/* The campaign holds every shipped map in rising order, opens as it is won, and can be won. */
#include <stdlib.h>

#include "campaign/campaign.h"
#include "match/match.h"
#include "platform/paths.h"
#include "support/check.h"

/* The measured seed wins at once. After a change to the AI, a later one is found. */
enum { SEEDS_TO_TRY = 60 };

static void it_holds_every_shipped_map_in_rising_order(void **state) {
    (void)state;
    FileList maps = map_list_shipped();
    assert_int_equal(campaign_level_count(), maps.count);
    for (int i = 0; i < maps.count; i++) {
        char *name = path_stem(maps.paths[i]);
        Progress progress = {0};
        progress_add_win(&progress, name, 1);
        if (campaign_find(name) == NO_LEVEL || !progress_find(&progress, name)) {
            fail_msg("%s is not a level whose win can be kept: see tools/measure-campaign", name);
        }
        assert_true(i == 0 || campaign_level(i)->win_rate <= campaign_level(i - 1)->win_rate);
        free(name);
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
        assert_int_equal(campaign_is_open(&progress, 1), won >= WINS_TO_OPEN);
        progress_add_win(&progress, campaign_level(level)->map, 1000);
        won++;
    }
    assert_int_equal(won, campaign_level_count());
}

static bool hard_wins(const Level *level, const Map *map, uint64_t seed) {
    Error error;
    MatchSetup setup = campaign_setup(level, map, "hard", seed);
    setup.threads = 1;
    Match *match = match_create(&setup, &error);
    assert_non_null(match);
    const Sim *sim = match_sim(match);
    while (!sim->factions[1].out && sim->tick < MATCH_DEFAULT_BEATS * TICKS_PER_BEAT &&
           match_tick(match)) {
    }
    bool won = sim->winner == 1;
    match_destroy(match);
    return won;
}

static void an_ai_in_the_players_seat_wins_every_level(void **state) {
    (void)state;
    for (int i = 0; i < campaign_level_count(); i++) {
        const Level *level = campaign_level(i);
        Error error;
        Map *map = campaign_load_map(level, &error);
        assert_non_null(map);
        assert_int_equal(map->factions, level->rivals[1][0] ? 3 : 2);
        for (int tried = 0; !hard_wins(level, map, level->winning_seed + tried); tried++) {
            if (tried == SEEDS_TO_TRY) {
                fail_msg("Hard never won %s", level->map);
            }
        }
        map_destroy(map);
    }
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_every_shipped_map_in_rising_order),
        cmocka_unit_test(wins_open_it_from_end_to_end),
        cmocka_unit_test(an_ai_in_the_players_seat_wins_every_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
