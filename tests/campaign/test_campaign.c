#include <ctype.h>
/* What is open, what a win earns, and that the first release's progress keeps all that it had. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "campaign/daily.h"
#include "match/match.h"
#include "platform/paths.h"
#include "share/shared_file.h"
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
    } wins[] = {{DIFFICULTY_CALM, DIFFICULTY_CALM, 61},
                {DIFFICULTY_FIERCE, DIFFICULTY_FIERCE, 90},
                {DIFFICULTY_BRISK, DIFFICULTY_FIERCE, 60}};
    for (int i = 0; i < COUNT_OF(wins); i++) {
        assert_true(
            campaign_win(mine, level, wins[i].played, wins[i].seconds * TICKS_PER_SECOND, &error));
        assert_true(campaign_read_progress(mine, &error));
        assert_int_equal(campaign_medal(mine, level), wins[i].medal);
    }
    assert_int_equal(campaign_record(mine, level)->best_ticks, 60 * TICKS_PER_SECOND);
    assert_true(campaign_reaches(mine, 1) && campaign_reaches(mine, 2));
    assert_false(campaign_reaches(mine, 3));
    Campaign *shipped = open_campaign(SHIPPED_PACK);
    assert_int_equal(campaign_count_won(shipped, NO_CONSTELLATION), 0);
    campaign_destroy(shipped);
    campaign_destroy(mine);
    map_destroy(map);
}

static void the_date_alone_gives_a_named_symmetric_map_with_a_par(void **state) {
    (void)state;
    static Progress none;
    int day = daily_day_of(1835395200), level = NO_LEVEL;
    assert_int_equal(daily_day_of(1835395200 + 86399), day);
    assert_null(campaign_of_tag("daily/day-2027-02-29", &level));
    for (int week = 0; week < 10; week++) {
        Pack *pack = daily_pack(day + 7 * week, CONSTELLATION_SIZE, &none);
        for (level = 0; level < pack->level_count; level++) {
            Map *map = pack_level_map(pack, level, &error);
            Pack *alone = daily_pack_of(pack->levels[level].name);
            assert_string_equal(alone->levels[0].code, pack->levels[level].code);
            assert_true(map->symmetric && map->scenario.par > 0 && isalpha(map->name[0]));
            pack_destroy(alone);
            map_destroy(map);
        }
        assert_true(week > 0 || strcmp(pack->levels[level - 1].name, "day-2028-02-29") == 0);
        pack_destroy(pack);
    }
}

static void a_days_result_names_its_match_in_any_message(void **state) {
    (void)state;
    Pack *pack = daily_pack_of("day-2028-02-29");
    Map *map = pack_level_map(pack, 0, &error);
    for (Difficulty played = DIFFICULTY_CALM; played <= DIFFICULTY_FIERCE; played++) {
        char *line = daily_boast("day-2028-02-29", map, played, true, 272 * TICKS_PER_SECOND);
        char *message = text_format("> look: \"%s\". Beat that!\n", line);
        assert_true(strstr(line, "won in 4:32") && strstr(line, map->name) && !strchr(line, '\n'));
        SharedFile *shared = shared_file_paste(message, &error);
        assert_true(shared && shared->kind == SHARED_DAY && shared_file_is_message(line));
        assert_string_equal(shared->day.level, "day-2028-02-29");
        assert_int_equal(shared->day.difficulty, played);
        shared_file_destroy(shared);
        free(message);
        free(line);
    }
    assert_false(day_link_find(&(DayLink){0}, "#day=2028-02"));
    map_destroy(map);
    pack_destroy(pack);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_open_it_from_end_to_end),
        cmocka_unit_test(what_the_first_release_opened_stays_open),
        cmocka_unit_test(every_level_has_three_difficulties_that_a_match_tells_apart),
        cmocka_unit_test(a_pack_keeps_its_own_medals_and_never_lowers_one),
        cmocka_unit_test(the_date_alone_gives_a_named_symmetric_map_with_a_par),
        cmocka_unit_test(a_days_result_names_its_match_in_any_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
