/* The files of each version, which every later release must still open. */
#include <stdlib.h>
#include <string.h>

#include "ai/ai.h"
#include "base/memory.h"
#include "match/bout.h"
#include "match/seek.h"
#include "replay/replay.h"
#include "replay/save.h"
#include "replay/save_bytes.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/1/" name

static Error error;

static void insist(bool done) {
    if (!done) {
        fail_msg("%s", error.text);
        abort();
    }
}

static void verify(const char *path, bool vector, int threads) {
    Replay *replay = replay_load(path, &error);
    insist(replay);
    Match *follower = replay_follow(replay, threads, &error);
    insist(follower);
    sim_use_simd(match_tune(follower), vector ? simd_best() : SIMD_SCALAR);
    insist(replay_verify(replay, follower, &error));
    assert_true(match_sim(follower)->factions[1].fought > 0);
    match_destroy(follower);
    replay_destroy(replay);
}

static void replays_verify_on_both_paths(void **state) {
    (void)state;
    for (int vector = 0; vector < 2; vector++) {
        verify(GOLDEN("long.sbreplay"), vector, 1);
        verify(GOLDEN("duel.sbreplay"), vector, 1);
        verify(GOLDEN("../2/terrain.sbreplay"), vector, 1);
    }
}

static void a_large_replay_verifies_with_1_to_8_threads(void **state) {
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        verify(GOLDEN("swarm.sbreplay"), threads != 3, threads);
    }
}

static void play_save_to_the_end(const char *save_path, const char *replay_path) {
    Replay *replay = replay_load(replay_path, &error);
    Match *match = save_load(save_path, 1, &error);
    insist(replay && match);
    int32_t saved = match_sim(match)->tick;
    for (int i = 0; i < replay->log.order_count; i++) {
        const TimedOrder *timed = &replay->log.orders[i];
        bout_play(match, timed->tick);
        assert_true(timed->tick < saved || !match_order(match, &timed->order));
    }
    bout_play(match, replay->info.ticks);
    assert_int_equal(sim_hash(match_sim(match)), replay->log.last_hash);
    match_destroy(match);
    replay_destroy(replay);
}

static void a_save_goes_on_to_the_end_of_its_replay(void **state) {
    (void)state;
    play_save_to_the_end(GOLDEN("long.sbsave"), GOLDEN("long.sbreplay"));
    play_save_to_the_end(GOLDEN("../2/terrain.sbsave"), GOLDEN("../2/terrain.sbreplay"));
}

static void seeking_on_terrain_finds_the_same_states(void **state) {
    (void)state;
    Replay *replay = replay_load(GOLDEN("../2/terrain.sbreplay"), &error);
    Match *follower = replay ? replay_follow(replay, 1, &error) : NULL;
    insist(follower);
    uint64_t hashes[5];
    for (int turn = 0; turn < 10; turn++) {
        int stop = turn < 5 ? turn : 9 - turn;
        assert_true(match_seek(follower, 100 + 701 * stop, 1e6));
        uint64_t hash = sim_hash(match_sim(follower));
        assert_true(turn < 5 || hash == hashes[stop]);
        hashes[stop] = hash;
    }
    assert_int_not_equal(hashes[0], hashes[4]);
    match_destroy(follower);
    replay_destroy(replay);
}

static void a_save_of_any_version_is_written_again_in_the_current_one(void **state) {
    (void)state;
    const char *paths[] = {GOLDEN("long.sbsave"), GOLDEN("../2/terrain.sbsave")};
    for (int i = 0; i < 2; i++) {
        Match *match = save_load(paths[i], 1, &error);
        insist(match);
        Bytes bytes = save_bytes(match);
        assert_int_equal(bytes.data[8], 3);
        assert_int_equal(bytes.data[12], RULES_VERSION);
        Match *again = save_bytes_load(bytes.data, bytes.size, &error);
        insist(again);
        assert_int_equal(sim_hash(match_sim(again)), sim_hash(match_sim(match)));
        bytes_free(&bytes);
        match_destroy(again);
        match_destroy(match);
    }
}

/* What the AIs decide is free to change; that they wake up and play is not. */
static void check_minds(const char *path) {
    Match *match = save_load(path, 1, &error);
    insist(match);
    assert_string_equal(match_player(match, 3), "hard");
    int sent = 0;
    for (int tick = 0; tick < 200 * TICKS_PER_BEAT && match_tick(match); tick++) {
        for (int i = 0; i < match_sim(match)->event_count; i++) {
            sent += match_sim(match)->events[i].kind == EVENT_SEND;
        }
    }
    assert_true(sent > 0);
    match_destroy(match);
}

static void saved_ais_play_on(void **state) {
    (void)state;
    check_minds(GOLDEN("minds.sbsave"));
    check_minds(GOLDEN("../3/minds.sbsave"));
}

static void a_save_keeps_its_speed(void **state) {
    (void)state;
    Match *old = save_load(GOLDEN("minds.sbsave"), 1, &error);
    Match *match = save_load(SOURCE_DIR "/tests/golden/2/speed.sbsave", 1, &error);
    insist(old && match);
    assert_int_equal(match_clock(old).speed, 1);
    assert_int_equal(match_clock(match).speed, 4);
    assert_int_equal(match_sim(match)->tick, 700);
    for (int speed = 1; speed <= 3; speed++) {
        match_set_speed(match, speed);
        Bytes bytes = save_bytes(match);
        Match *read = save_bytes_load(bytes.data, bytes.size, &error);
        assert_int_equal(read ? match_clock(read).speed : 0, speed == 3 ? 0 : speed);
        match_destroy(read);
        bytes_free(&bytes);
    }
    match_destroy(match);
    match_destroy(old);
}

static void check_plans_and_handicap(const char *path) {
    Match *match = save_load(path, 1, &error);
    insist(match);
    assert_int_equal(match_setup(match).extra_troops[1], 250);
    assert_int_equal(match_sim(match)->factions[3].made - match_sim(match)->factions[2].made, 50);
    Plans *plans = match_plans(match, 1);
    assert_int_equal(plans->count, 2);
    Plan *job = &plans->plans[0], *sortie = &plans->plans[1];
    assert_true(job->waiting && !job->guard && job->level == 1 && job->to.star == 3);
    assert_true(sortie->guard && sortie->owner == 2 && sortie->path.turns[0].y == -200 * UNIT);
    assert_true(sortie->launches[0].troops == 40 && sortie->launches[0].tick == 130);

    sortie->launches[0].star = match_sim(match)->star_count;
    Bytes bytes = save_bytes(match);
    assert_null(save_bytes_load(bytes.data, bytes.size, &error));
    assert_non_null(strstr(error.text, "its plans make no sense"));
    bytes_free(&bytes);
    match_destroy(match);
}

static void a_save_keeps_plans_and_a_handicap(void **state) {
    (void)state;
    check_plans_and_handicap(GOLDEN("../2/plans.sbsave"));
    check_plans_and_handicap(GOLDEN("../3/plans.sbsave"));
}

static void only_a_save_that_says_so_is_automatic(void **state) {
    (void)state;
    assert_int_equal(save_label(GOLDEN("long.sbsave")).kind, SAVE_DELIBERATE);
    assert_int_equal(save_label(GOLDEN("../2/speed.sbsave")).kind, SAVE_DELIBERATE);
    assert_int_equal(save_label(GOLDEN("../3/plans.sbsave")).kind, SAVE_DELIBERATE);
    assert_int_equal(save_label(GOLDEN("../3/automatic.sbsave")).kind, SAVE_AUTOMATIC);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_verify_on_both_paths),
        cmocka_unit_test(a_large_replay_verifies_with_1_to_8_threads),
        cmocka_unit_test(a_save_goes_on_to_the_end_of_its_replay),
        cmocka_unit_test(seeking_on_terrain_finds_the_same_states),
        cmocka_unit_test(a_save_of_any_version_is_written_again_in_the_current_one),
        cmocka_unit_test(saved_ais_play_on),
        cmocka_unit_test(a_save_keeps_its_speed),
        cmocka_unit_test(a_save_keeps_plans_and_a_handicap),
        cmocka_unit_test(only_a_save_that_says_so_is_automatic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
