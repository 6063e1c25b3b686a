/* Copies of the game that are open at once undo none of each other's work. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "match/bout.h"
#include "menus/skirmish.h"
#include "replay/recorder.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "share/progress.h"
#include "ui/settings/settings.h"

enum { COPIES = 4, ROUNDS = 2 };

static Error error;

static int save_count(void) {
    FileList saves = save_list();
    int count = saves.count;
    file_list_free(&saves);
    return count;
}

/* A match that parts from the others of its kind at tick 30. */
static Match *match_with_order(int32_t count) {
    Match *match = bout_start("human", "idle", "idle", 1);
    bout_play(match, 30);
    assert_null(match_order(match, &(Order){.faction = 1, .to = place_star(3), .count = count}));
    bout_play(match, 60);
    return match;
}

static bool play_rounds(int copy) {
    bool stored = true;
    for (int round = 0; round < ROUNDS; round++) {
        Match *match = match_with_order(1 + copy * ROUNDS + round);
        Recorder *recorder = replay_library_record(match, false, &error);
        stored &= progress_store_win(SHIPPED_PACK, (Win){"duet", 100, DIFFICULTY_BRISK}, &error) &&
                  recorder &&
                  save_for_continue(match, SAVE_AUTOMATIC, &(Saver){.continued = true}, &error);
        recorder_destroy(recorder);
        match_destroy(match);
    }
    return stored;
}

static void each_copy_saves_only_the_settings_that_it_changed(void **state) {
    (void)state;
    const Settings start = settings_default();
    Settings one = start, other = start, stored;
    one.look.marks = true;
    bindings_set(&one.bindings, ACTION_GUARD, 0, SDL_SCANCODE_J);
    bindings_set(&one.bindings, ACTION_FIT, 0, SDL_SCANCODE_K);
    other.music_volume = 15;
    one.renderer = RENDERER_SOFTWARE;
    bindings_set(&other.bindings, ACTION_RALLY, 0, SDL_SCANCODE_K);
    assert_true(settings_save_changes(&start, &one, &error));
    assert_true(settings_save_changes(&start, &other, &error));
    assert_true(settings_save_changes(&one, &one, &error));
    assert_true(settings_load(&stored, &error));
    assert_true(stored.look.marks && stored.music_volume == 15);
    assert_int_equal(stored.renderer, RENDERER_SOFTWARE);
    assert_int_equal(stored.bindings.keys[ACTION_GUARD][0], SDL_SCANCODE_J);
    assert_int_equal(stored.bindings.keys[ACTION_RALLY][0], SDL_SCANCODE_K);
    assert_int_equal(stored.bindings.keys[ACTION_FIT][0], SDL_SCANCODE_R);
}

static void each_copy_saves_only_the_skirmish_choices_that_it_changed(void **state) {
    (void)state;
    Skirmish start;
    assert_true(skirmish_load(&start, &error));
    Skirmish one = start, other = start, stored;
    one.swarm = 30;
    other.speed = 4;
    assert_true(skirmish_save_changes(&start, &one, &error));
    assert_true(skirmish_save_changes(&start, &other, &error));
    assert_true(skirmish_load(&stored, &error));
    assert_true(stored.swarm == 30 && stored.speed == 4);
}

static void wins_replays_and_saves_made_at_once_are_all_kept(void **state) {
    (void)state;
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            _exit(!play_rounds(copy));
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = 1;
        assert_true(wait(&status) > 0 && status == 0);
    }
    Progress progress;
    assert_true(progress_read(SHIPPED_PACK, &progress, &error));
    assert_int_equal(progress_find(&progress, "duet")->wins, COPIES * ROUNDS);
    assert_int_equal(save_count(), COPIES * ROUNDS);
    ReplayLibrary library = replay_library_list();
    assert_int_equal(library.count, 2 * COPIES * ROUNDS);
    replay_library_free(&library);
}

static void a_finished_match_drops_only_its_own_save(void **state) {
    (void)state;
    Match *mine = match_with_order(50), *theirs = match_with_order(60);
    Saver saver = {0};
    saver_look(&saver);
    assert_true(save_for_continue(theirs, SAVE_AUTOMATIC, &saver, &error));
    int count = save_count();
    save_drop_finished(mine);
    assert_int_equal(save_count(), count);
    bout_play(theirs, 100);
    save_drop_finished(theirs);
    assert_int_equal(save_count(), count - 1);
    match_destroy(theirs);
    match_destroy(mine);
}

static void a_replay_that_is_being_recorded_is_not_pruned(void **state) {
    (void)state;
    Match *match = match_with_order(1);
    Recorder *recorder = replay_library_record(match, false, &error);
    assert_non_null(recorder);
    replay_library_prune(0);
    assert_true(file_exists(recorder_path(recorder)));
    assert_true(recorder_finish(recorder, &error));
    replay_library_prune(0);
    assert_false(file_exists(recorder_path(recorder)));
    recorder_destroy(recorder);
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_copy_saves_only_the_settings_that_it_changed),
        cmocka_unit_test(each_copy_saves_only_the_skirmish_choices_that_it_changed),
        cmocka_unit_test(wins_replays_and_saves_made_at_once_are_all_kept),
        cmocka_unit_test(a_finished_match_drops_only_its_own_save),
        cmocka_unit_test(a_replay_that_is_being_recorded_is_not_pruned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
