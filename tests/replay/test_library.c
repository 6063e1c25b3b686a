#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utime.h>

#include "base/text.h"
#include "match/bout.h"
#include "platform/file.h"
#include "replay/replay_library.h"

static Error error;

/* Returns the path of a new automatic replay, dated `time`. */
static char *shelve(time_t time) {
    Match *match = bout_start("human", "idle", "idle", 1);
    Recorder *recorder = replay_library_record(match, false, &error);
    assert_non_null(recorder);
    bout_play(match, 30);
    char *path = text_copy(recorder_path(recorder));
    recorder_destroy(recorder);
    match_destroy(match);
    assert_int_equal(utime(path, &(struct utimbuf){time, time}), 0);
    return path;
}

static void plant(const char *name, const char *bytes, size_t size) {
    char *path = text_format("%s/2001-01-01_000000_%s" REPLAY_SUFFIX,
                             scratch_path("data/starbeat/replays"), name);
    assert_true(file_write(path, bytes, size, &error));
    assert_int_equal(utime(path, &(struct utimbuf){1, 1}), 0);
    free(path);
}

static void pruning_spares_kept_newer_and_strange_files(void **state) {
    (void)state;
    char *first = shelve(100);
    char *kept = replay_library_keep(first, true, &error);
    assert_false(file_exists(first));
    plant("newer", "SBREPLAY\77\0\0\0\1\0\0\0", 16);
    plant("empty", "", 0);
    plant("garbage", "<html>", 6);
    for (int i = 0; i < REPLAY_LIBRARY_AUTOMATIC_LIMIT + 5; i++) {
        free(shelve(1000 + i));
    }
    ReplayLibrary library = replay_library_list();
    assert_int_equal(library.count, REPLAY_LIBRARY_AUTOMATIC_LIMIT + 4);
    assert_int_equal(library.entries[0].info.ticks, 30);
    const ReplayLibraryEntry *oldest = &library.entries[REPLAY_LIBRARY_AUTOMATIC_LIMIT - 1];
    assert_int_equal(oldest->time, 1005);
    assert_true(oldest[1].kept && !oldest[1].problem);
    assert_non_null(strstr(oldest[2].problem, "newer Starbeat"));
    assert_non_null(strstr(oldest[3].problem, "not a Starbeat replay"));
    assert_non_null(strstr(oldest[4].problem, "it is empty"));
    replay_library_free(&library);

    char *again = replay_library_keep(kept, true, &error);
    assert_string_equal(again, kept);
    assert_true(replay_library_delete(kept, &error));
    assert_null(replay_library_keep(kept, false, &error));
    free(again);
    free(kept);
    free(first);
}

static void a_replay_that_the_player_renamed_is_never_pruned(void **state) {
    (void)state;
    char *renamed = shelve(100), *automatic = shelve(200);
    const char *path = scratch_path("data/starbeat/replays/my best" REPLAY_SUFFIX);
    assert_int_equal(rename(renamed, path), 0);
    replay_library_prune(0);
    assert_true(file_exists(path));
    assert_false(file_exists(automatic));
    free(renamed);
    free(automatic);
}

static void any_map_name_makes_a_plain_file_name(void **state) {
    (void)state;
    Map *map = map_load("duet", &error);
    assert_non_null(map);
    design_set_text(&map->name, "Up/down: é");
    Match *match =
        match_create(&(MatchSetup){.map = map, .players = {NULL, "idle", "idle"}}, &error);
    Recorder *recorder = replay_library_record(match, false, &error);
    assert_non_null(recorder);
    assert_non_null(strstr(recorder_path(recorder), "_Up-down--é" REPLAY_SUFFIX));
    recorder_destroy(recorder);
    match_destroy(match);
    map_destroy(map);
}

static void a_name_of_any_script_and_length_ends_the_file_s_name(void **state) {
    (void)state;
    char name[400] = "Кольцо";
    Map *map = map_load("duet", &error);
    assert_non_null(map);
    for (size_t end = strlen(name); end < sizeof name - 40; end = strlen(name)) {
        design_set_text(&map->name, name);
        Match *match =
            match_create(&(MatchSetup){.map = map, .players = {NULL, "idle", "idle"}}, &error);
        Recorder *recorder = replay_library_record(match, false, &error);
        assert_non_null(recorder);
        const char *path = recorder_path(recorder);
        assert_non_null(strstr(path, end < 200 ? name : "_Кольцо星"));
        assert_int_equal(text_utf8_prefix(path, SIZE_MAX), strlen(path));
        char *kept = replay_library_keep(path, true, &error);
        assert_true(kept && replay_library_delete(kept, &error));
        free(kept);
        recorder_destroy(recorder);
        match_destroy(match);
        snprintf(name + end, sizeof name - end, "星のかたちのまわり星");
    }
    map_destroy(map);
}

static void replays_dated_next_year_are_pruned_before_new_ones(void **state) {
    (void)state;
    replay_library_prune(0);
    time_t next_year = time(NULL) + 365L * 24 * 3600;
    for (int i = 0; i < REPLAY_LIBRARY_AUTOMATIC_LIMIT; i++) {
        char *path = shelve(next_year + i);
        char *name = text_format("data/starbeat/replays/2999-01-01_0000%02d_x" REPLAY_SUFFIX, i);
        assert_int_equal(rename(path, scratch_path(name)), 0);
        free(name);
        free(path);
    }
    char *first = shelve(time(NULL) - 1), *second = shelve(time(NULL));
    ReplayLibrary library = replay_library_list();
    assert_string_equal(library.entries[0].path, second);
    assert_string_equal(library.entries[1].path, first);
    replay_library_free(&library);
    free(first);
    free(second);
}

static void the_last_recorded_stay_though_the_clock_runs_backwards(void **state) {
    (void)state;
    replay_library_prune(0);
    char *paths[] = {shelve(3000), shelve(2000), shelve(1000)};
    replay_library_prune(2);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(file_exists(paths[i]), i > 0);
        free(paths[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_spares_kept_newer_and_strange_files),
        cmocka_unit_test(a_replay_that_the_player_renamed_is_never_pruned),
        cmocka_unit_test(any_map_name_makes_a_plain_file_name),
        cmocka_unit_test(a_name_of_any_script_and_length_ends_the_file_s_name),
        cmocka_unit_test(replays_dated_next_year_are_pruned_before_new_ones),
        cmocka_unit_test(the_last_recorded_stay_though_the_clock_runs_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
