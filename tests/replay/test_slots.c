/* No saved match is lost to the saving of another. */
#include <stdlib.h>

#include "match/bout.h"
#include "platform/paths.h"
#include "replay/save_slots.h"

static Error error;

static bool save_at(int32_t tick, bool continued) {
    Match *match = bout_start("human", "idle", "idle", 1);
    bout_play(match, tick);
    bool saved = save_for_continue(match, continued, &error);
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

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_match_sets_the_last_aside_and_the_same_one_replaces_it),
        cmocka_unit_test(a_full_disk_leaves_continue_as_it_was),
        cmocka_unit_test(only_the_oldest_sound_saves_are_pruned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
