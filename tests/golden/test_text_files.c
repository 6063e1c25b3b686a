/* The INI files of each version, which every later release must still open. */
#include <stdlib.h>
#include <string.h>

#include "ai/personality.h"
#include "audio/music/track_info.h"
#include "base/memory.h"
#include "campaign/campaign.h"
#include "menus/skirmish.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "replay/replay.h"
#include "support/check.h"
#include "ui/settings/settings.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/1/" name

static Error error;

static void insist(bool done) {
    if (!done) {
        fail_msg("%s", error.text);
        abort();
    }
}

/* The stars of the two maps by id, worked out from the rules in docs/maps.md and not by the game:
 * the place to the nearest 1/256 of a unit, the owner, level, highest level and troops. */
static const StarSetup WHORL[] = {
    {{0, 107520}, 1, 2, 4, 260},
    {{-93115, -53760}, 2, 2, 4, 260},
    {{93115, -53760}, 3, 2, 4, 260},
    {{55040, 84480}, 0, 0, 2, 0},
    {{-100682, 5426}, 0, 0, 2, 0},
    {{45642, -89906}, 0, 0, 2, 0},
    {{-55040, 84480}, 0, 0, 2, 0},
    {{-45642, -89906}, 0, 0, 2, 0},
    {{100682, 5426}, 0, 0, 2, 0},
    {{0, -48640}, 0, 0, 1, 0},
    {{42123, 24320}, 0, 0, 1, 0},
    {{-42123, 24320}, 0, 0, 1, 0},
    {{0, 0}, 0, 0, 3, 0},
};
static const StarSetup DUEL[] = {
    {{-64000, 0}, 1, 1, 2, 180},
    {{64000, 0}, 2, 1, 2, 180},
    {{0, 38400}, 0, 0, 2, 0},
    {{-38400, -56320}, 0, 0, 2, 0},
};

static void assert_stars(const Map *map, const StarSetup *stars, int count) {
    assert_int_equal(map->star_count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(map->stars[i].at.x, stars[i].at.x);
        assert_int_equal(map->stars[i].at.y, stars[i].at.y);
        assert_int_equal(map->stars[i].owner, stars[i].owner);
        assert_int_equal(map->stars[i].level, stars[i].level);
        assert_int_equal(map->stars[i].max_level, stars[i].max_level);
        assert_int_equal(map->stars[i].troops, stars[i].troops);
    }
}

static void maps_place_the_same_stars(void **state) {
    (void)state;
    static const struct {
        const char *map, *replay, *name;
        const StarSetup *stars;
        int count;
    } cases[] = {
        {GOLDEN("maps/whorl.ini"), GOLDEN("long.sbreplay"), "Whorl", WHORL, COUNT_OF(WHORL)},
        {GOLDEN("maps/duel.ini"), GOLDEN("duel.sbreplay"), "Düel", DUEL, COUNT_OF(DUEL)},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = map_load(cases[i].map, &error);
        Replay *replay = replay_load(cases[i].replay, &error);
        insist(map && replay);
        assert_string_equal(map->name, cases[i].name);
        assert_stars(map, cases[i].stars, cases[i].count);
        assert_stars(replay->map, cases[i].stars, cases[i].count);
        replay_destroy(replay);
        map_destroy(map);
    }
}

/* Puts a golden file where the game looks for it, and frees `path`. */
static void put(const char *golden, char *path) {
    size_t size = 0;
    char *text = file_read(golden, 1 << 20, &size, &error), *folder = path_folder(path);
    insist(text && folder_create(folder, &error) && file_write(path, text, size, &error));
    free(folder);
    free(text);
    free(path);
}

static void the_small_files_mean_the_same(void **state) {
    (void)state;
    Settings settings;
    put(GOLDEN("settings.ini"), path_user_config("settings.ini"));
    insist(settings_load(&settings, &error));
    assert_int_equal(settings.music_volume, 35);
    assert_true(settings.fullscreen);

    Skirmish skirmish;
    put(GOLDEN("skirmish.ini"), path_user_config("skirmish.ini"));
    insist(skirmish_load(&skirmish, &error));
    assert_string_equal(skirmish.map, "own/my duel.ini");
    assert_string_equal(skirmish.players[3].text, "rusher");
    assert_true(skirmish.swarm == 300 && skirmish.speed == 2);

    Progress progress;
    put(GOLDEN("progress.ini"), path_user_data("progress.ini"));
    insist(progress_read(SHIPPED_PACK, &progress, &error));
    assert_int_equal(progress_find(&progress, "trefoil")->best_ticks, 21504);
    assert_int_equal(progress_find(&progress, "trefoil")->medal, DIFFICULTY_BRISK);

    TrackInfo info = {0};
    insist(track_info_load(GOLDEN("track.ogg"), &info, &error));
    assert_true(info.first_beat_ms == 250 && info.has_key);

    Personality *personality = personality_load(GOLDEN("personality.ini"), &error);
    insist(personality);
    assert_string_equal(personality_name(personality), "Rusher");
    personality_destroy(personality);
}

static void the_small_files_of_format_2_mean_the_same(void **state) {
    (void)state;
    Skirmish skirmish;
    put(GOLDEN("../2/skirmish.ini"), path_user_config("skirmish.ini"));
    insist(skirmish_load(&skirmish, &error));
    assert_true(skirmish.troops[1] == 200 && skirmish.troops[3] == 50 && skirmish.recipe.terrain);
    assert_true(skirmish.recipe.stars == 48 && skirmish.recipe.symmetry == SYMMETRY_ROTATE3);

    Settings settings;
    put(GOLDEN("../2/keys.ini"), path_user_config("settings.ini"));
    insist(settings_load(&settings, &error));
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_V), ACTION_UPGRADE);
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_N), ACTION_NONE);

    put(GOLDEN("../2/sharing/pack.ini"), path_user_data("packs/errands.ini"));
    put(GOLDEN("../2/sharing/progress.ini"), path_user_data("progress/errands.ini"));
    Campaign *campaign = campaign_create("errands", &error);
    insist(campaign && campaign_read_progress(campaign, &error));
    assert_int_equal(campaign_medal(campaign, 0), DIFFICULTY_FIERCE);
    assert_int_equal(campaign_medal(campaign, 1), DIFFICULTY_CALM);
    campaign_destroy(campaign);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_small_files_of_format_2_mean_the_same),
        cmocka_unit_test(maps_place_the_same_stars),
        cmocka_unit_test(the_small_files_mean_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
