/* What is open, what a win earns, and that the first release's progress keeps all that it had. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "campaign/daily.h"
#include "map/generate/generate.h"
#include "match/match.h"
#include "platform/paths.h"
#include "support/check.h"

static Error error;

static const char *const first_release[][CONSTELLATION_SIZE] = {
    {"first-light", "duet", "eclipse", "comet", "pinwheel", "halo"},
    {"delta", "butterfly", "giants", "orion", "clover", "classic"},
    {"exodus", "helix", "hourglass", "kingmaker", "snowflake", "trefoil"},
    {"powder-keg", "nova", "hexagram", "stardust", "whirlpool", "embassy"},
    {"carousel", "yin-yang", "honeycomb", "siege", "mandala", "galaxy"},
};

static Campaign *open_campaign(const char *id) {
    Campaign *campaign = campaign_create(id, &error);
    if (!campaign || !campaign_read_progress(campaign, &error)) {
        fail_msg("%s", error.text);
    }
    return campaign;
}

static void wins_open_it_from_end_to_end(void **state) {
    (void)state;
    Campaign *campaign = open_campaign(SHIPPED_PACK);
    int won = 0;
    for (int level = campaign_level_after(campaign, NO_LEVEL); level != NO_LEVEL;
         level = campaign_level_after(campaign, level)) {
        assert_null(campaign_record(campaign, level));
        if (won < WINS_TO_OPEN * campaign->pack->constellation_count) {
            assert_int_equal(level, won / WINS_TO_OPEN * CONSTELLATION_SIZE + won % WINS_TO_OPEN);
        }
        assert_int_equal(campaign_reaches(campaign, 1), won >= 3);
        for (int i = 1; i < campaign->pack->constellation_count; i++) {
            assert_true(!campaign_reaches(campaign, i) ||
                        campaign_wins_wanted(campaign, campaign_opener(campaign, i)) == 0);
        }
        progress_add(&campaign->progress,
                     (Win){campaign->pack->levels[level].name, 1000, DIFFICULTY_BRISK});
        won++;
    }
    assert_int_equal(won, campaign->pack->level_count);
    campaign_destroy(campaign);
}

/* Each of the five had none, one, two or three wins, wherever in it they were. */
static void what_the_first_release_opened_stays_open(void **state) {
    (void)state;
    Campaign *campaign = open_campaign(SHIPPED_PACK);
    Random random = {1};
    for (int counts = 0; counts < 1 << 10; counts++) {
        campaign->progress.count = 0;
        for (int old = 0; old < COUNT_OF(first_release); old++) {
            int start = random_below(&random, CONSTELLATION_SIZE);
            for (int i = 0; i < (counts >> 2 * old & 3); i++) {
                progress_add(&campaign->progress,
                             (Win){first_release[old][(start + i) % CONSTELLATION_SIZE], 100,
                                   DIFFICULTY_BRISK});
            }
        }
        assert_int_equal(campaign_count_won(campaign, NO_CONSTELLATION), campaign->progress.count);
        for (int old = 0; old < COUNT_OF(first_release); old++) {
            bool was_open = !old || counts >> 2 * old & 3 || (counts >> 2 * (old - 1) & 3) == 3;
            for (int i = 0; was_open && i < CONSTELLATION_SIZE; i++) {
                int level = pack_find(campaign->pack, first_release[old][i]);
                assert_int_not_equal(level, NO_LEVEL);
                assert_true(
                    campaign_reaches(campaign, campaign->pack->levels[level].constellation));
            }
        }
    }
    campaign_destroy(campaign);
}

static void every_level_has_three_difficulties_that_a_match_tells_apart(void **state) {
    (void)state;
    Campaign *campaign = open_campaign(SHIPPED_PACK);
    for (int level = 0; level < campaign->pack->level_count; level++) {
        Map *map = pack_level_map(campaign->pack, level, &error);
        if (!map) {
            fail_msg("%s", error.text);
        }
        for (Difficulty each = DIFFICULTY_CALM; each <= DIFFICULTY_FIERCE; each++) {
            MatchSetup setup = campaign_match(map, each);
            Match *match = match_create(&setup, &error);
            assert_non_null(match);
            setup = match_setup(match);
            assert_int_equal(campaign_difficulty_of(campaign, level, &setup), each);
            match_destroy(match);
        }
        map_destroy(map);
    }
    campaign_destroy(campaign);
}

static void install(const char *text) {
    char *path = pack_path("mine"), *folder = path_folder(path);
    assert_true(folder_create(folder, &error) && file_write(path, text, strlen(text), &error));
    free(folder);
    free(path);
}

static void a_pack_keeps_its_own_medals_and_never_lowers_one(void **state) {
    (void)state;
    install("[pack]\nformat = 2\nname = Mine\n[constellation A]\n[level duet]\npar = 1:00\n"
            "[constellation B]\n[level halo]\n[constellation C]\nafter = A\n[level helix]\n"
            "[constellation D]\n[level nova]\n");
    int level = NO_LEVEL;
    assert_null(campaign_of_tag("../packs/mine/duet", &level));
    Campaign *mine = campaign_of_tag("mine/duet", &level);
    Map *map = pack_level_map(mine->pack, level, &error);
    static const struct {
        Difficulty played, medal;
        int32_t seconds;
        bool par;
    } wins[] = {{DIFFICULTY_CALM, DIFFICULTY_CALM, 61, false},
                {DIFFICULTY_FIERCE, DIFFICULTY_FIERCE, 90, false},
                {DIFFICULTY_BRISK, DIFFICULTY_FIERCE, 60, true}};
    for (int i = 0; i < COUNT_OF(wins); i++) {
        assert_true(
            campaign_win(mine, level, wins[i].played, wins[i].seconds * TICKS_PER_SECOND, &error));
        assert_true(campaign_read_progress(mine, &error));
        assert_int_equal(campaign_medal(mine, level), wins[i].medal);
        assert_int_equal(campaign_made_par(mine, level, map), wins[i].par);
    }
    assert_true(campaign_reaches(mine, 1) && campaign_reaches(mine, 2));
    assert_false(campaign_reaches(mine, 3));
    Campaign *shipped = open_campaign(SHIPPED_PACK);
    assert_int_equal(campaign_count_won(shipped, NO_CONSTELLATION), 0);
    campaign_destroy(shipped);
    campaign_destroy(mine);
    map_destroy(map);
}

static void the_map_of_the_day_is_the_generators_for_the_date(void **state) {
    (void)state;
    int level = NO_LEVEL, day = 0;
    assert_true(daily_day_named("2028-02-29", &day));
    assert_int_equal(daily_day_of(1835395200), day);
    assert_int_equal(daily_day_of(1835395200 + 86399), day);
    assert_false(daily_day_named("2027-02-29", &day));
    Campaign *daily = campaign_of_tag("daily/2028-03-01", &level);
    assert_string_equal(daily->pack->levels[level - 1].name, "2028-02-29");
    Map *map = pack_level_map(daily->pack, level, &error);
    Map *made = generate_map((Recipe){.seed = 20280301, .terrain = true});
    assert_string_equal(strstr(map->text, "[star"), strstr(made->text, "[star"));
    map_destroy(made);
    map_destroy(map);
    campaign_destroy(daily);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_open_it_from_end_to_end),
        cmocka_unit_test(what_the_first_release_opened_stays_open),
        cmocka_unit_test(every_level_has_three_difficulties_that_a_match_tells_apart),
        cmocka_unit_test(a_pack_keeps_its_own_medals_and_never_lowers_one),
        cmocka_unit_test(the_map_of_the_day_is_the_generators_for_the_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
