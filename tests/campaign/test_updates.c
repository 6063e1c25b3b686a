/* A win stays with the map that was won, whatever becomes of its pack, and whichever release
 * stored it. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "map/code.h"
#include "platform/paths.h"
#include "share/shared_file.h"
#include "support/check.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/" name

static Error error;

static char *read_whole(const char *path) {
    size_t size = 0;
    char *text = file_read(path, 1 << 20, &size, &error);
    assert_non_null(text);
    return text;
}

static void put(const char *name, const char *text) {
    char *path = path_user_data(name), *folder = path_folder(path);
    assert_true(folder_create(folder, &error) && file_write(path, text, strlen(text), &error));
    free(folder);
    free(path);
}

/* A letter stands for a map. Its capital has the same stars, under another name. */
static char *map_text(char letter) {
    return text_format("[map]\nformat = 2\nname = %c\nsymmetry = mirror\n"
                       "[star home]\nx = %d\ny = 0\nowner = 1\n",
                       letter, 200 + (letter | 32));
}

/* Its levels are named by their places, as the editor may name them. */
static Installed try_install(const char *name, const char *author, const char *maps, Clash clash) {
    Pack *pack = pack_create(name, "");
    design_set_text(&pack->author, author);
    for (int i = 0; maps[i]; i++) {
        char *text = map_text(maps[i]), *level = text_format("level-%d", i + 1);
        pack_add_level(pack, level)->code = code_make(text, strlen(text));
        free(level);
        free(text);
    }
    char *text = pack_write(pack), *path = NULL;
    SharedFile *shared = shared_file_parse(text, strlen(text), "pack", &error);
    Installed result = shared_file_install(shared, clash, &path, &error);
    shared_file_destroy(shared);
    pack_destroy(pack);
    free(path);
    free(text);
    return result;
}

static void install(const char *name, const char *author, const char *maps, Clash clash) {
    assert_int_equal(try_install(name, author, maps, clash), INSTALL_ADDED);
}

static Campaign *open_campaign(const char *id) {
    Campaign *campaign = campaign_create(id, &error);
    assert_true(campaign && campaign_read_progress(campaign, &error));
    return campaign;
}

static void win(const char *id, int level, Difficulty difficulty) {
    Campaign *campaign = open_campaign(id);
    assert_true(campaign_win(campaign, level, difficulty, 1000, &error));
    campaign_destroy(campaign);
}

/* A letter for each level: bronze, silver, gold or a dash. */
static void assert_medals(const char *id, const char *wanted) {
    Campaign *campaign = open_campaign(id);
    char medals[MAX_PACK_LEVELS + 1] = "";
    for (int i = 0; i < campaign->pack->level_count; i++) {
        medals[i] = "-bsg"[campaign_medal(campaign, i)];
    }
    campaign_destroy(campaign);
    assert_string_equal(medals, wanted);
}

static void medals_follow_their_maps_through_every_update(void **state) {
    (void)state;
    install("Tour", "Ann", "abc", CLASH_REFUSE);
    win("tour", 0, DIFFICULTY_FIERCE);
    win("tour", 1, DIFFICULTY_CALM);
    static const char *const updates[][2] = {{"zabc", "-gb-"}, {"cba", "-bg"}, {"AB", "gb"},
                                             {"Aa", "-g"},     {"xy", "--"},   {"ba", "bg"}};
    for (int i = 0; i < COUNT_OF(updates); i++) {
        install("Tour", "Ann", updates[i][0], CLASH_REPLACE);
        assert_medals("tour", updates[i][1]);
    }
    install("Tour", "Ann", "cab", CLASH_KEEP_BOTH);
    install("Grand tour", "Ann", "bcd", CLASH_REFUSE);
    win("tour-2", 0, DIFFICULTY_BRISK);
    assert_medals("tour-2", "sgb");
    assert_medals("grand-tour", "bs-");

    install("Tour", "Bea", "abc", CLASH_REPLACE);
    assert_medals("tour", "---");
    win("tour", 1, DIFFICULTY_FIERCE);
    assert_medals("tour-2", "sgb");
}

static void a_map_that_a_pack_has_twice_is_won_once_for_each_set_of_rivals(void **state) {
    (void)state;
    char *text = map_text('a'), *code = code_make(text, strlen(text));
    static const char *const rivals[][3] = {
        {"easy", "hard", "s-"}, {"hard", "easy", "-s"}, {"normal", "master", "s-"}};
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        char *pack = text_format("[pack]\nformat = 2\nname = Twice\n[level one]\nrivals = %s\n"
                                 "code = %s\n[level two]\nrivals = %s\ncode = %s\n",
                                 rivals[i][0], code, rivals[i][1], code);
        put("packs/twice.ini", pack);
        if (i == 0) {
            win("twice", 0, DIFFICULTY_BRISK);
        }
        assert_medals("twice", rivals[i][2]);
        free(pack);
    }
    free(code);
    free(text);
}

static void a_win_reaches_no_other_pack_that_sets_other_terms(void **state) {
    (void)state;
    static const char *const packs[][3] = {{"gentle", "rivals = easy", "g"},
                                           {"cruel", "rivals = master", "-"},
                                           {"turned", "rivals = easy\nseat = 2", "-"},
                                           {"renamed", "rivals = easy", "g"}};
    for (int i = 0; i < COUNT_OF(packs); i++) {
        char *path = text_format("packs/%s.ini", packs[i][0]);
        char *pack =
            text_format("[pack]\nformat = 2\nname = Unsigned\n[level duet]\n%s\n", packs[i][1]);
        put(path, pack);
        if (i == 0) {
            win("gentle", 0, DIFFICULTY_FIERCE);
        }
        assert_medals(packs[i][0], packs[i][2]);
        free(pack);
        free(path);
    }
}

static int level_of_match(const char *tag, char letter) {
    char *text = map_text(letter);
    Map *map = map_parse(text, strlen(text), "map", &error);
    int level = NO_LEVEL;
    campaign_destroy(campaign_of_match(&(MatchSetup){.map = map, .tag = tag}, &level));
    map_destroy(map);
    free(text);
    return level;
}

static void a_saved_match_counts_only_for_its_own_map(void **state) {
    (void)state;
    install("Saved", "Cy", "zab", CLASH_REFUSE);
    assert_int_equal(level_of_match("saved/level-1", 'a'), 1);
    assert_int_equal(level_of_match("saved/gone", 'B'), 2);
    assert_int_equal(level_of_match("saved/level-1", 'q'), NO_LEVEL);
    assert_int_equal(level_of_match("duet", 'a'), NO_LEVEL);
    assert_int_equal(level_of_match("daily/2027-01-01", 'a'), NO_LEVEL);
}

static void old_wins_are_marked_before_an_update_can_move_them(void **state) {
    (void)state;
    install("Old", "Dee", "ab", CLASH_REFUSE);
    put("progress/old.ini", "[progress]\nformat = 2\n[level level-1]\nwins = 2\nmedal = gold\n"
                            "[level level-3]\nwins = 1\n");
    limit_file_size(40);
    Installed result = try_install("Old", "Dee", "z", CLASH_REPLACE);
    assert_medals("old", "g-");
    limit_file_size(0);
    assert_int_equal(result, INSTALL_FAILED);

    install("Old", "Dee", "zabc", CLASH_REPLACE);
    assert_medals("old", "-g--");
}

static void the_golden_progress_migrates_to_the_golden_progress(void **state) {
    (void)state;
    char *pack = read_whole(GOLDEN("2/sharing/pack.ini"));
    char *old = read_whole(GOLDEN("2/sharing/progress.ini"));
    put("packs/errands.ini", pack);
    put("progress/errands.ini", old);
    assert_medals("errands", "gb");
    char *path = path_user_data("progress/errands.ini"), *migrated = read_whole(path);
    char *golden = read_whole(GOLDEN("3/progress.ini"));
    assert_string_equal(migrated, golden);
    Campaign *campaign = open_campaign("errands");
    assert_int_equal(campaign_record(campaign, 0)->wins, 2);
    assert_int_equal(campaign_record(campaign, 1)->best_ticks, 14400);
    campaign_destroy(campaign);
    free(golden);
    free(migrated);
    free(path);
    free(old);
    free(pack);
}

/* Their wins go by name. A level that gets other stars needs another name. */
static void the_games_own_levels_keep_their_maps(void **state) {
    (void)state;
    char *text = read_whole(GOLDEN("3/levels.txt"));
    int checked = 0;
    for (char *next = text; *next; checked++) {
        char *tag = text_take_line(&next), *mark = strchr(tag, ' ');
        *mark++ = '\0';
        int level = NO_LEVEL;
        Campaign *campaign = campaign_of_tag(tag, &level);
        assert_non_null(campaign);
        Map *map = pack_level_map(campaign->pack, level, &error);
        if (map_mark(map, "").map != strtoull(mark, NULL, 16)) {
            fail_msg("%s %016" PRIx64, tag, map_mark(map, "").map);
        }
        map_destroy(map);
        campaign_destroy(campaign);
    }
    assert_true(checked > CONSTELLATION_SIZE);
    free(text);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(medals_follow_their_maps_through_every_update),
        cmocka_unit_test(a_map_that_a_pack_has_twice_is_won_once_for_each_set_of_rivals),
        cmocka_unit_test(a_win_reaches_no_other_pack_that_sets_other_terms),
        cmocka_unit_test(a_saved_match_counts_only_for_its_own_map),
        cmocka_unit_test(old_wins_are_marked_before_an_update_can_move_them),
        cmocka_unit_test(the_golden_progress_migrates_to_the_golden_progress),
        cmocka_unit_test(the_games_own_levels_keep_their_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
