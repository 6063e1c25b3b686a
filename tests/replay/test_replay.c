#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "match/bout.h"
#include "match/keyframes.h"
#include "match/seek.h"
#include "platform/file.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "replay/replay_writer.h"

enum { LONG_TICKS = 2000 };

static Error error;
static uint64_t hashes[LONG_TICKS + 1];

/* Records random orders of every kind at odd moments, and notes the hash after each tick. */
static const char *record(const char *name, int32_t ticks) {
    Match *match = bout_start("human", "normal", "idle", 1);
    Recorder *recorder = recorder_create(match, scratch_path(name), &error);
    assert_non_null(recorder);
    Random random = {1};
    hashes[0] = sim_hash(match_sim(match));
    for (int32_t tick = 1; tick <= ticks; tick++) {
        if (random_below(&random, 6) == 0) {
            Order order = bout_random_order(match_sim(match), &random);
            match_order(match, &order);
        }
        assert_true(match_tick(match) && recorder_update(recorder, &error));
        hashes[tick] = sim_hash(match_sim(match));
    }
    recorder_destroy(recorder);
    match_destroy(match);
    return scratch_path(name);
}

static bool verifies(const Replay *replay) {
    Match *follower = replay ? replay_follow(replay, 1, &error) : NULL;
    bool sound = follower && replay_verify(replay, follower, &error);
    match_destroy(follower);
    return sound;
}

static uint64_t hash_of(Match *follower) {
    return sim_hash(match_sim(follower));
}

static void plays_the_same_twice_in_one_process(void **state) {
    (void)state;
    Replay *replay = replay_load(record("twice", LONG_TICKS), &error);
    assert_true(replay->info.whole);
    assert_string_equal(replay->info.tag, "level 3");
    assert_string_equal(replay->map->name, "bout");
    assert_true(replay->log.order_count > 100);
    for (int run = 0; run < 2; run++) {
        Match *follower = replay_follow(replay, 1, &error);
        for (int32_t tick = 1; tick <= LONG_TICKS; tick++) {
            assert_true(match_tick(follower));
            assert_int_equal(hash_of(follower), hashes[tick]);
        }
        assert_false(match_tick(follower));
        assert_true(replay_verify(replay, follower, &error));
        match_destroy(follower);
    }
    replay_destroy(replay);
}

static void a_match_can_be_left_at_any_tick_with_an_order_just_given(void **state) {
    (void)state;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_BEAT; tick++) {
        Match *match = bout_start("human", "idle", "idle", 1);
        bout_play(match, tick);
        assert_null(match_order(match, &(Order){.faction = 1, .to = place_star(6), .count = 5}));
        Replay *replay = replay_load(bout_record(match, "left"), &error);
        match_destroy(match);
        assert_int_equal(replay->info.ticks, tick);
        assert_int_equal(replay->log.order_count, 1);
        assert_true(verifies(replay));
        replay_destroy(replay);
    }
}

static void cut_at_any_byte_it_plays_and_verifies_only_between_beats(void **state) {
    (void)state;
    size_t size = 0;
    char *bytes = file_read(record("cut", 100), SIZE_MAX / 2, &size, &error);
    int32_t longest = -1;
    for (size_t cut = 0; cut < size; cut++) {
        Replay *replay = replay_parse(bytes, cut, "cut", &error);
        assert_int_equal(verifies(replay), replay && replay->info.ticks > longest);
        if (replay) {
            assert_false(replay->info.whole || replay->info.damaged);
            assert_non_null(strstr(replay->flaw.text, "cut short"));
            Match *follower = replay_follow(replay, 1, &error);
            assert_true(match_seek(follower, INT32_MAX, 1e9));
            assert_int_equal(hash_of(follower), hashes[replay->info.ticks]);
            match_destroy(follower);
        }
        assert_true((replay ? replay->info.ticks : -1) >= longest);
        longest = replay ? replay->info.ticks : -1;
        replay_destroy(replay);
    }
    assert_true(longest > 100 - TICKS_PER_BEAT);
    free(bytes);
}

static void any_altered_or_added_byte_is_found(void **state) {
    (void)state;
    size_t size = 0;
    char *bytes = file_read(record("altered", 100), SIZE_MAX / 2, &size, &error);
    for (size_t bit = 0; bit <= 8 * size; bit++) {
        size_t at = bit / 8;
        bytes[at] ^= (char)(1 << bit % 8);
        Replay *replay = replay_parse(bytes, size + (at == size), "altered", &error);
        assert_true(!replay || (replay->info.damaged && !replay->info.whole));
        replay_destroy(replay);
        bytes[at] ^= (char)(1 << bit % 8);
    }
    free(bytes);
}

static void a_different_order_is_named_by_the_first_hash_after_it(void **state) {
    (void)state;
    Match *match = bout_start("human", "idle", "idle", 1);
    bout_play(match, 50);
    assert_null(match_order(match, &(Order){.faction = 1, .to = place_star(6), .count = 5}));
    bout_play(match, 200);
    Replay *replay = replay_load(bout_record(match, "other"), &error);
    match_destroy(match);
    replay->log.orders[0].order.count = 6;
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "at tick 60 "));
    replay->log.orders[0].order.star = 999;
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "at tick 50 "));
    replay_destroy(replay);
}

static void a_wrong_end_fails_however_sound_the_file(void **state) {
    (void)state;
    Replay *replay = replay_load(record("end", 100), &error);
    replay->log.last_hash++;
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "ends in another state"));
    replay->log.last_hash--;
    assert_true(verifies(replay));
    replay->info.outcome = OUTCOME_DRAW;
    assert_false(verifies(replay));
    assert_non_null(strstr(error.text, "another result"));
    replay_destroy(replay);
}

static void seeks_both_ways_on_any_budget(void **state) {
    (void)state;
    Replay *replay = replay_load(record("seek", LONG_TICKS), &error);
    const size_t budgets[] = {0, 45000, SEEK_SNAPSHOT_BYTES};
    for (int b = 0; b < COUNT_OF(budgets); b++) {
        Match *follower = replay_follow(replay, 1, &error);
        match_keep_snapshots(follower, budgets[b]);
        Random random = {2};
        for (int i = 0; i < 20; i++) {
            int32_t tick = i < 3 ? LONG_TICKS * (i != 1) : random_below(&random, LONG_TICKS);
            while (!match_seek(follower, tick, 0)) {
            }
            assert_int_equal(hash_of(follower), hashes[tick]);
        }
        assert_true(replay_verify(replay, follower, &error));
        match_destroy(follower);
    }
    replay_destroy(replay);
}

static void a_seek_starts_from_a_snapshot_nearby(void **state) {
    (void)state;
    Replay *replay = replay_load(record("near", LONG_TICKS), &error);
    Match *follower = replay_follow(replay, 1, &error);
    match_keep_snapshots(follower, SEEK_SNAPSHOT_BYTES);
    assert_true(match_seek(follower, LONG_TICKS, 1e9));
    const int32_t ticks[] = {1500, 500, 1900};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        assert_false(match_seek(follower, ticks[i], 0));
        assert_in_range(match_sim(follower)->tick, ticks[i] - 16 * TICKS_PER_BEAT, ticks[i]);
    }
    match_destroy(follower);
    replay_destroy(replay);
}

static void a_taken_over_match_records_from_the_start(void **state) {
    (void)state;
    Replay *replay = replay_load(record("seized", 600), &error);
    const int32_t ticks[] = {0, 12, 24, 333, 16 * TICKS_PER_BEAT, 500, 600};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        Match *follower = replay_follow(replay, 1, &error);
        match_keep_snapshots(follower, SEEK_SNAPSHOT_BYTES);
        assert_true(match_seek(follower, 600, 1e9) && match_seek(follower, ticks[i], 1e9));
        assert_non_null(match_order(follower, &(Order){.kind = ORDER_RESIGN, .faction = 2}));
        assert_true(match_lead(follower, 2, PLAYER_HUMAN, &error));
        Match *match = follower;
        assert_string_equal(match_setup(match).tag, "");
        assert_int_equal(sim_hash(match_sim(match)), hashes[ticks[i]]);
        assert_int_equal(match_human(match), 2);
        assert_string_equal(match_player(match, 1), "normal");
        assert_string_equal(match_player(match, 3), "idle");
        bout_play(match, 800);
        Replay *branch = replay_load(bout_record(match, "branch"), &error);
        match_destroy(match);
        assert_int_equal(branch->info.ticks, 800);
        assert_true(verifies(branch));
        replay_destroy(branch);
    }
    replay_destroy(replay);
}

static void the_file_plays_while_it_is_still_growing(void **state) {
    (void)state;
    Match *match = bout_start("normal", "normal", "normal", 1);
    Recorder *recorder = recorder_create(match, scratch_path("growing"), &error);
    bout_play(match, 500);
    assert_true(recorder && recorder_update(recorder, &error));
    ReplayInfo info;
    assert_true(replay_read_info(scratch_path("growing"), &info, &error));
    assert_false(info.whole);
    assert_in_range(info.ticks, 500 - TICKS_PER_BEAT, 500);
    replay_info_free(&info);
    match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = 1});
    match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = 2});
    bout_play(match, 600);
    assert_true(recorder_update(recorder, &error));
    assert_true(replay_read_info(scratch_path("growing"), &info, &error));
    assert_true(info.whole && info.outcome == OUTCOME_WIN && info.winner == 3);
    replay_info_free(&info);
    recorder_destroy(recorder);
    match_destroy(match);
}

static void a_short_file_cannot_claim_a_long_match(void **state) {
    (void)state;
    Match *match = bout_start("idle", "idle", "idle", 1);
    Sim boast = *match_sim(match);
    boast.tick = INT32_MAX - 1;
    Bytes bytes = {0};
    ReplayWriter writer;
    replay_write_head(&writer, &bytes, match_setup(match));
    replay_write_end(&writer, &(OrderLog){0}, &boast);
    Replay *replay = replay_parse(bytes.data, bytes.size, "boast", &error);
    assert_false(replay->info.whole);
    assert_int_equal(replay->info.ticks, 0);
    replay_destroy(replay);
    bytes_free(&bytes);
    match_destroy(match);
}

static void snapshots_keep_to_their_budget_and_span_the_match(void **state) {
    (void)state;
    Match *match = bout_start("idle", "idle", "idle", 1);
    Keyframes keyframes = {.budget = 400000};
    for (int32_t tick = 0; tick <= 400 * TICKS_PER_BEAT; tick += TICKS_PER_BEAT) {
        bout_play(match, tick);
        keyframes_offer(&keyframes, match_sim(match));
        assert_in_range(keyframes.used, 1, keyframes.budget);
    }
    assert_true(keyframes.halvings > 0);
    assert_int_equal(keyframes_find(&keyframes, 0)->tick, 0);
    assert_true(keyframes_find(&keyframes, INT32_MAX)->tick > 200 * TICKS_PER_BEAT);
    keyframes_free(&keyframes);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_the_same_twice_in_one_process),
        cmocka_unit_test(a_match_can_be_left_at_any_tick_with_an_order_just_given),
        cmocka_unit_test(cut_at_any_byte_it_plays_and_verifies_only_between_beats),
        cmocka_unit_test(any_altered_or_added_byte_is_found),
        cmocka_unit_test(a_different_order_is_named_by_the_first_hash_after_it),
        cmocka_unit_test(a_wrong_end_fails_however_sound_the_file),
        cmocka_unit_test(seeks_both_ways_on_any_budget),
        cmocka_unit_test(a_seek_starts_from_a_snapshot_nearby),
        cmocka_unit_test(a_taken_over_match_records_from_the_start),
        cmocka_unit_test(the_file_plays_while_it_is_still_growing),
        cmocka_unit_test(a_short_file_cannot_claim_a_long_match),
        cmocka_unit_test(snapshots_keep_to_their_budget_and_span_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
