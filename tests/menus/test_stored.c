/* The settings and the progress: their text, and what becomes of a damaged file or a full disk. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/progress.h"
#include "menus/skirmish.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "sim/fixed.h"
#include "support/check.h"
#include "ui/settings/settings.h"

static Error error;

static bool parse(Settings *settings, const char *text) {
    return settings_parse(settings, "s.ini", text, strlen(text), &error);
}

static void every_key_survives_the_file(void **state) {
    (void)state;
    Random random = {7};
    Settings settings = settings_default();
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        Action action = (Action)random_between(&random, 1, ACTION_COUNT - 1);
        bindings_set(&settings.bindings, action, random_below(&random, 2), (SDL_Scancode)key);
        settings.music_volume = key % 101;
        settings.audio_latency = key % 200 - 100;
        settings.look = (Look){key % PALETTE_COUNT, key & 1, key & 2};
        settings.renderer = (Renderer)(key % RENDERER_COUNT);
        char *text = settings_text(&settings);
        assert_non_null(strstr(
            text, settings.renderer || strstr(text, "run_ahead") ? "format = 2" : "format = 1"));
        Settings read;
        assert_true(parse(&read, text));
        assert_int_equal(read.renderer, settings.renderer);
        assert_memory_equal(&read.bindings, &settings.bindings, sizeof read.bindings);
        char *again = settings_text(&read);
        assert_string_equal(again, text);
        free(again);
        free(text);
    }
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
    assert_int_equal(settings.look.palette, palette_find("nebula"));
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_SPACE), ACTION_GUARD);
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_F5), ACTION_GUARD);
}

static void mistakes_are_named_with_their_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "s.ini:1: it must start with [settings]"},
        {"[settings]\nformat = 3\n<<<", "s.ini:2: this is format 3, from a newer"},
        {"[settings]\nformat = 1\nmusic_volume = 101", "s.ini:3: music_volume must be"},
        {"[settings]\nformat = 1\nmusic_volume = 0,5", "s.ini:3: music_volume must be"},
        {"[settings]\nformat = 2\nrenderer = metal", "s.ini:3: renderer must be"},
        {"[settings]\nformat = 1\nvolume = 1", "s.ini:3: there is no setting"},
        {"[settings]\nformat = 1\npalette = %s", "s.ini:3: there is no palette \"%s\""},
        {"[settings]\nformat = 1\n[keys]\nfly = F", "s.ini:4: there is no action"},
        {"[settings]\nformat = 1\n[keys]\nfit = A, B, C", "s.ini:4: fit takes one or two"},
        {"[settings]\nformat = 1\n[keys]\nfit = key 512", "s.ini:4: fit takes one or two"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        assert_false(parse(&settings, cases[i][0]));
        assert_memory_equal(error.text, cases[i][1], strlen(cases[i][1]));
        assert_int_equal(settings.music_volume, settings_default().music_volume);
    }
}

static void progress_keeps_wins_and_best_times(void **state) {
    (void)state;
    Progress progress = {0};
    assert_false(progress_add_win(&progress, "trefoil", 900));
    assert_false(progress_add_win(&progress, "trefoil", 950));
    assert_true(progress_add_win(&progress, "trefoil", 800));
    assert_false(progress_add_win(&progress, "trefoil", 850));
    progress_add_win(&progress, "from-a-later-release", 5);
    char *text = progress_text(&progress);
    Progress read;
    assert_true(progress_parse(&read, "p.ini", text, strlen(text), &error));
    assert_int_equal(read.count, 2);
    assert_int_equal(progress_find(&read, "trefoil")->wins, 4);
    assert_int_equal(progress_find(&read, "trefoil")->best_ticks, 800);
    assert_null(progress_find(&read, "classic"));
    free(text);
}

static void a_bad_file_is_left_in_place_and_nothing_is_lost(void **state) {
    (void)state;
    static const char *const bad[] = {"[progress]\nformat = 9\n", "\x01\xFF rubbish", ""};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        char *path = path_user_data("progress.ini");
        Progress progress = {0};
        assert_true(progress_save(&progress, &error));
        assert_true(file_write(path, bad[i], strlen(bad[i]), &error));
        assert_false(progress_load(&progress, &error));
        assert_non_null(strstr(error.text, path));

        progress_add_win(&progress, "trefoil", 100 - i);
        assert_true(progress_save(&progress, &error));
        assert_false(progress_load(&progress, &error));
        assert_int_equal(progress_find(&progress, "trefoil")->best_ticks, 100 - i);
        size_t size = 0;
        char *text = file_read(path, 100, &size, &error);
        assert_string_equal(text, bad[i]);

        remove(path);
        assert_true(progress_load(&progress, &error));
        assert_non_null(progress_find(&progress, "trefoil"));
        free(text);
        free(path);
    }
}

static void a_full_disk_leaves_the_old_files_whole(void **state) {
    (void)state;
    Settings settings = settings_default();
    Progress progress = {0};
    settings.music_volume = 35;
    progress_add_win(&progress, "trefoil", 100);
    assert_true(settings_save(&settings, &error) && progress_save(&progress, &error));

    limit_file_size(20);
    settings.music_volume = 40;
    progress_add_win(&progress, "classic", 100);
    bool saved = settings_save(&settings, &error) || progress_save(&progress, &error);
    limit_file_size(0);

    assert_false(saved);
    assert_true(settings_load(&settings, &error) && progress_load(&progress, &error));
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
        assert_int_equal(skirmish_parse(&skirmish, "s.ini", text, strlen(text), &error), known);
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
        cmocka_unit_test(progress_keeps_wins_and_best_times),
        cmocka_unit_test(a_bad_file_is_left_in_place_and_nothing_is_lost),
        cmocka_unit_test(a_full_disk_leaves_the_old_files_whole),
        cmocka_unit_test(a_skirmish_has_only_the_speeds_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
