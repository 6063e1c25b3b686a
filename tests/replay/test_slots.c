/* No saved match is lost to the saving of another. */
#include <stdlib.h>

#include "base/text.h"
#include "match/bout.h"
#include "platform/paths.h"
#include "replay/save_slots.h"

static Error error;

static bool save_at(int32_t tick, bool continued) {
    Match *match = bout_start("human", "idle", "idle", 1);
    bout_play(match, tick);
    Saver saver = {.continued = continued};
    saver_look(&saver);
    bool saved = save_for_continue(match, SAVE_AUTOMATIC, &saver, &error);
    match_destroy(match);
    return saved;
}

/* Takes over `path`. It is -1 if there is no such save. */
static int32_t tick_of(char *path) {
    ReplayInfo info;
    int32_t tick = save_read_info(path, &info, &error) ? info.ticks : -1;
    replay_info_free(&info);
    free(path);
    return tick;
}

static int save_count(void) {
    FileList saves = save_list();
    int count = saves.count;
    file_list_free(&saves);
    return count;
}

static void another_match_sets_the_last_aside_and_the_same_one_replaces_it(void **state) {
    (void)state;
    assert_true(save_at(10, false) && save_at(20, true) && save_at(30, false));
    assert_int_equal(save_count(), 2);
    assert_int_equal(tick_of(save_path()), 30);

    char *earlier = path_user_data("saves/earlier-1.sbsave");
    assert_true(save_bring_back(earlier, &error));
    free(earlier);
    assert_int_equal(tick_of(save_path()), 20);
    assert_int_equal(tick_of(path_user_data("saves/earlier-2.sbsave")), 30);
}

static void a_full_disk_leaves_continue_as_it_was(void **state) {
    (void)state;
    limit_file_size(100);
    bool saved = save_at(40, false);
    limit_file_size(0);
    assert_false(saved);
    assert_int_equal(tick_of(save_path()), 20);
    assert_int_equal(save_count(), 2);
}

static void only_the_oldest_sound_saves_are_pruned(void **state) {
    (void)state;
    char *newer = path_user_data("saves/earlier-1.sbsave");
    assert_true(file_write(newer, "SBSAVED\n\7\0\0\0\7\0\0\0", 16, &error));
    for (int i = 1; i <= SAVES_SET_ASIDE + 2; i++) {
        assert_true(save_at(100 + i, false));
    }
    assert_int_equal(save_count(), SAVES_SET_ASIDE + 2);
    assert_true(file_exists(newer));
    assert_int_equal(tick_of(path_user_data("saves/earlier-4.sbsave")), -1);
    assert_int_equal(tick_of(path_user_data("saves/earlier-5.sbsave")), 102);
    free(newer);
}

static int empty_saves(void **state) {
    (void)state;
    FileList saves = save_list();
    for (int i = 0; i < saves.count; i++) {
        file_delete(saves.paths[i]);
    }
    file_list_free(&saves);
    return 0;
}

static bool some_save_is_at(int32_t tick) {
    FileList saves = save_list();
    bool found = false;
    for (int i = 0; i < saves.count; i++) {
        found |= tick_of(text_copy(saves.paths[i])) == tick;
    }
    file_list_free(&saves);
    return found;
}

static void play_and_save(Match *match, int32_t tick, SaveKind kind, Saver *saver) {
    bout_play(match, tick);
    assert_true(save_for_continue(match, kind, saver, &error));
}

static void resign(Match *match, int32_t faction) {
    assert_null(match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = faction}));
    bout_play(match, match_sim(match)->tick + 1);
}

static void a_deliberate_save_outlasts_all_that_the_game_does_by_itself(void **state) {
    for (int way = 0; way < 4; way++) {
        bool wins = way & 1, hides = way & 2;
        empty_saves(state);
        Match *match = bout_start("human", "idle", "idle", 1);
        Saver saver = {0};
        play_and_save(match, 48, SAVE_DELIBERATE, &saver);
        play_and_save(match, 48, SAVE_AUTOMATIC, &saver);
        assert_int_equal(save_count(), 1);
        for (int32_t tick = 60; hides && tick < 63; tick++) {
            play_and_save(match, tick, SAVE_AUTOMATIC, &saver);
            assert_int_equal(tick_of(save_path()), tick);
            assert_int_equal(save_count(), 2);
        }
        resign(match, 2);
        resign(match, wins ? 3 : 1);
        save_drop_finished(match);
        assert_int_equal(tick_of(save_path()), wins ? -1 : 48);
        assert_int_equal(save_count(), 1);
        for (int i = 0; i < 2 * SAVES_SET_ASIDE; i++) {
            assert_true(save_at(100 + i, false));
        }
        assert_true(some_save_is_at(48));
        assert_int_equal(save_count(), SAVES_SET_ASIDE + 2);
        match_destroy(match);
    }
}

static void a_save_of_an_earlier_release_counts_as_deliberate(void **state) {
    (void)state;
    const char *old = SOURCE_DIR "/tests/golden/2/plans.sbsave";
    assert_true(save_bring_back(old, &error) && file_exists(old));
    Match *match = save_load(old, 1, &error);
    play_and_save(match, 110, SAVE_AUTOMATIC, &(Saver){.continued = true});
    assert_true(some_save_is_at(100));
    match_destroy(match);
}

/* The paused copy may have been saved as it is, have played on a little, or have gone its own way.
 */
static void a_copy_that_was_left_behind_leaves_continue_to_the_other(void **state) {
    for (int way = 0; way < 6; way++) {
        empty_saves(state);
        Match *left = bout_start("human", "idle", "idle", 1);
        Saver left_saver = {0}, other_saver = {.continued = true};
        play_and_save(left, 30, SAVE_AUTOMATIC, &left_saver);
        char *path = save_path();
        Match *other = save_load(path, 1, &error);
        free(path);
        saver_look(&other_saver);
        int32_t tick = way % 3 ? 40 : 30;
        bout_play(left, tick);
        if (way % 3 == 2) {
            assert_null(match_order(left, &(Order){.faction = 1, .to = place_star(3), .count = 5}));
        }
        play_and_save(other, 200, way < 3 ? SAVE_AUTOMATIC : SAVE_DELIBERATE, &other_saver);
        for (int again = 0; again < 2; again++) {
            play_and_save(left, tick, SAVE_AUTOMATIC, &left_saver);
            assert_int_equal(tick_of(save_path()), 200);
            assert_int_equal(save_count(), 2);
        }
        /* Once it is played again, it is the newer. */
        play_and_save(left, 50, SAVE_AUTOMATIC, &left_saver);
        assert_int_equal(tick_of(save_path()), 50);
        assert_true(some_save_is_at(200));
        match_destroy(other);
        match_destroy(left);
    }
}

static void a_new_plan_is_a_new_moment(void **state) {
    (void)state;
    Match *match = bout_start("human", "idle", "idle", 1);
    Saver saver = {0};
    play_and_save(match, 10, SAVE_AUTOMATIC, &saver);
    plans_add(match_plans(match, 1),
              &(Plan){.to = place_star(3), .launches = &(Launch){0, 40, 130}, .launch_count = 1});
    play_and_save(match, 10, SAVE_AUTOMATIC, &saver);
    match_destroy(match);
    char *path = save_path();
    match = save_load(path, 1, &error);
    assert_int_equal(match_plans(match, 1)->count, 1);
    free(path);
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_match_sets_the_last_aside_and_the_same_one_replaces_it),
        cmocka_unit_test(a_full_disk_leaves_continue_as_it_was),
        cmocka_unit_test(only_the_oldest_sound_saves_are_pruned),
        cmocka_unit_test_setup(a_deliberate_save_outlasts_all_that_the_game_does_by_itself,
                               empty_saves),
        cmocka_unit_test_setup(a_save_of_an_earlier_release_counts_as_deliberate, empty_saves),
        cmocka_unit_test_setup(a_copy_that_was_left_behind_leaves_continue_to_the_other,
                               empty_saves),
        cmocka_unit_test_setup(a_new_plan_is_a_new_moment, empty_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
