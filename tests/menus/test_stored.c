/* The settings and the progress: their text, and what becomes of a damaged file or a full disk. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "menus/skirmish.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "sim/fixed.h"
#include "support/check.h"
#include "ui/settings/settings.h"

static Error error;

/* Frees `path`. */
static void put(char *path, const char *text) {
    char *folder = path_folder(path);
    assert_true(folder_create(folder, &error) && file_write(path, text, strlen(text), &error));
    free(folder);
    free(path);
}

static bool parse(Settings *settings, const char *text) {
    put(path_user_config("settings.ini"), text);
    return settings_load(settings, &error);
}

static bool store_win(const char *pack, const char *level, int32_t ticks) {
    return progress_store_win(pack, (Win){level, ticks, DIFFICULTY_BRISK}, &error);
}

static void every_key_survives_the_file(void **state) {
    (void)state;
    Random random = {7};
    Settings settings = settings_default(), read;
    char *path = path_user_config("settings.ini");
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        Action action = (Action)random_between(&random, 1, ACTION_COUNT - 1);
        bindings_set(&settings.bindings, action, random_below(&random, 2), (SDL_Scancode)key);
        settings.music_volume = key % 101;
        settings.audio_latency = key % 200 - 100;
        settings.look = (Look){key % PALETTE_COUNT, key & 1, key & 2};
        settings.renderer = (Renderer)(key % RENDERER_COUNT);
        remove(path);
        assert_true(settings_save_changes(&settings, &settings, &error));
        assert_true(settings_load(&read, &error));
        assert_memory_equal(&read.bindings, &settings.bindings, sizeof read.bindings);
        assert_true(read.renderer == settings.renderer && read.music_volume == key % 101 &&
                    read.audio_latency == settings.audio_latency);
        assert_true(read.look.palette == settings.look.palette &&
                    read.look.marks == settings.look.marks &&
                    read.look.reduced_flashing == settings.look.reduced_flashing);
    }
    free(path);
}

static void a_taken_key_is_swapped(void **state) {
    (void)state;
    Bindings bindings = bindings_default();
    assert_int_equal(bindings_set(&bindings, ACTION_GUARD, 0, SDL_SCANCODE_R), ACTION_RALLY);
    assert_int_equal(bindings_action(&bindings, SDL_SCANCODE_R), ACTION_GUARD);
    assert_int_equal(bindings_action(&bindings, SDL_SCANCODE_G), ACTION_RALLY);
}

static void a_hand_edited_file_reads_like_a_clean_one(void **state) {
    (void)state;
    Settings settings;
    assert_true(parse(&settings, "\xEF\xBB\xBF[Settings]\r\n  Format=1\r\n; quiet\r\n"
                                 "MUSIC_VOLUME = 5 ; for the night\r\nfullscreen = Yes\r\n"
                                 "palette = Nebula\r\n[keys]\r\nguard = space ,  f5"));
    assert_int_equal(settings.music_volume, 5);
    assert_int_equal(settings.effects_volume, settings_default().effects_volume);
    assert_true(settings.fullscreen);
    assert_string_equal(palette_get(settings.look.palette)->key, "nebula");
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_SPACE), ACTION_GUARD);
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_F5), ACTION_GUARD);
}

static void mistakes_are_named_with_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "s.ini:1: there is no [settings] section"},
        {"[settings]\nmusic_volume = 1", "s.ini:1: [settings] has no `format`"},
        {"[settings]\nformat = 3\n<<<", "s.ini:2: format is `3`; this file comes from a newer"},
        {"[settings]\nformat = 1\nmusic_volume = 101", "s.ini:3: music_volume is `101`; make it a"},
        {"[settings]\nformat = 1\nmusic_volume = 0,5", "s.ini:3: music_volume is `0,5`; make it a"},
        {"[settings]\nformat = 2\nrenderer = metal",
         "s.ini:3: renderer is `metal`; make it auto, gles or software"},
        {"[settings]\nformat = 1\nvolume = 1", "s.ini:3: unknown key `volume`; [settings] takes"},
        {"[settings]\nformat = 1\npalette = %s", "s.ini:3: palette is `%s`"},
        {"[settings]\nformat = 1\nfit = F", "s.ini:3: `fit` belongs under [keys]"},
        {"[settings]\nformat = 1\n[keys]\ngaurd = F",
         "s.ini:4: unknown key `gaurd`; did you mean `guard`?"},
        {"[settings]\nformat = 1\n[keys]\nfit = A, B, C",
         "s.ini:4: fit is `A, B, C`; give one or two"},
        {"[settings]\nformat = 1\n[keys]\nfit = key 512",
         "s.ini:4: fit is `key 512`; give one or two"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        assert_false(parse(&settings, cases[i][0]));
        if (!strstr(error.text, cases[i][1])) {
            fail_msg("wanted %s, got %s", cases[i][1], error.text);
        }
        assert_int_equal(settings.music_volume, settings_default().music_volume);
    }
}

static void what_the_releases_let_pass_still_does(void **state) {
    (void)state;
    Settings settings;
    assert_true(parse(&settings, "[notes]\n[settings]\nformat = 1\nmusic_volume = 1\n[keys]\n"
                                 "[settings again]\nmusic_volume = 2"));
    assert_int_equal(settings.music_volume, 2);

    Skirmish skirmish;
    put(path_user_config("skirmish.ini"),
        "swarm = 7\n[skirmish]\nformat = 1\n[mine]\nformat = any\nspeed = 4");
    assert_true(skirmish_load(&skirmish, &error));
    assert_true(skirmish.swarm == 7 && skirmish.speed == 4);

    Progress progress;
    put(path_user_data("progress/lax.ini"), "[progress]\nformat = 1\n[level a]\nwins = 3\n"
                                            "[level Not Won]\n[level a]\nbest_ticks = 9");
    assert_true(progress_read("lax", &progress, &error));
    assert_true(progress.count == 1 && progress.records[0].wins == 3);
    assert_int_equal(progress.records[0].best_ticks, 9);
}

static void a_file_that_is_not_utf8_is_read_and_reported_until_it_is_saved(void **state) {
    (void)state;
    Skirmish skirmish;
    put(path_user_config("skirmish.ini"), "[skirmish]\nformat = 1\nmap = \xE9.ini");
    assert_false(skirmish_load(&skirmish, &error));
    assert_non_null(strstr(error.text, "skirmish.ini:3: this text was not UTF-8"));
    assert_true(skirmish_save_changes(&skirmish, &skirmish, &error));
    assert_true(skirmish_load(&skirmish, &error));
    assert_string_equal(skirmish.map, "\u00E9.ini");

    put(path_user_data("packs/old.ini"), "[pack]\nformat = 2\nname = \xE9\n[level duet]");
    Campaign *campaign = campaign_create("old", &error);
    assert_string_equal(campaign->pack->name, "\u00E9");
    assert_false(campaign_read_progress(campaign, &error));
    assert_non_null(strstr(error.text, "old.ini:3: this text was not UTF-8"));
    campaign_destroy(campaign);
}

static void progress_keeps_wins_and_best_times(void **state) {
    (void)state;
    static const int32_t times[] = {900, 950, 800, 850};
    for (int i = 0; i < COUNT_OF(times); i++) {
        assert_true(store_win("times", "trefoil", times[i]));
    }
    assert_true(store_win("times", "from-a-later-release", 5));
    Progress read;
    assert_true(progress_read("times", &read, &error));
    assert_int_equal(read.count, 2);
    assert_int_equal(progress_find(&read, "trefoil")->wins, 4);
    assert_int_equal(progress_find(&read, "trefoil")->best_ticks, 800);
    assert_null(progress_find(&read, "classic"));
}

static void a_bad_file_is_left_in_place_and_nothing_is_lost(void **state) {
    (void)state;
    static const char *const bad[] = {"[progress]\nformat = 9\n", "\x01\xFF rubbish", ""};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        char *path = path_user_data("progress.ini");
        Progress progress;
        put(path_user_data("progress.ini"), bad[i]);
        assert_false(progress_read(SHIPPED_PACK, &progress, &error));
        assert_non_null(strstr(error.text, path));

        assert_true(store_win(SHIPPED_PACK, "trefoil", 100 - i));
        assert_false(progress_read(SHIPPED_PACK, &progress, &error));
        assert_int_equal(progress_find(&progress, "trefoil")->best_ticks, 100 - i);
        size_t size = 0;
        char *text = file_read(path, 100, &size, &error);
        assert_string_equal(text, bad[i]);

        remove(path);
        assert_true(progress_read(SHIPPED_PACK, &progress, &error));
        assert_non_null(progress_find(&progress, "trefoil"));
        free(text);
        free(path);
    }
}

static void a_full_disk_leaves_the_old_files_whole(void **state) {
    (void)state;
    Settings before, settings;
    Progress progress = {0};
    assert_true(parse(&before, "[settings]\nformat = 2\nmusic_volume = 35"));
    assert_true(store_win("full", "trefoil", 100));

    limit_file_size(20);
    settings = before;
    settings.music_volume = 40;
    bool saved =
        settings_save_changes(&before, &settings, &error) || store_win("full", "classic", 100);
    limit_file_size(0);

    assert_false(saved);
    assert_true(settings_load(&settings, &error) && progress_read("full", &progress, &error));
    assert_int_equal(settings.music_volume, 35);
    assert_int_equal(progress.count, 1);
}

static void a_skirmish_has_only_the_speeds_of_the_game(void **state) {
    (void)state;
    for (int speed = 0; speed <= 9; speed++) {
        char text[64];
        snprintf(text, sizeof text, "[skirmish]\nformat = 1\nspeed = %d", speed);
        Skirmish skirmish;
        bool known = speed == 1 || speed == 2 || speed == 4 || speed == 8;
        put(path_user_config("skirmish.ini"), text);
        assert_int_equal(skirmish_load(&skirmish, &error), known);
        assert_int_equal(skirmish.speed, known ? speed : 1);
    }
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_survives_the_file),
        cmocka_unit_test(a_taken_key_is_swapped),
        cmocka_unit_test(a_hand_edited_file_reads_like_a_clean_one),
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(what_the_releases_let_pass_still_does),
        cmocka_unit_test(a_file_that_is_not_utf8_is_read_and_reported_until_it_is_saved),
        cmocka_unit_test(progress_keeps_wins_and_best_times),
        cmocka_unit_test(a_bad_file_is_left_in_place_and_nothing_is_lost),
        cmocka_unit_test(a_full_disk_leaves_the_old_files_whole),
        cmocka_unit_test(a_skirmish_has_only_the_speeds_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
