#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/commands.h"
#include "match/bout.h"
#include "match/resume.h"
#include "platform/file.h"
#include "replay/replay.h"
#include "replay/save_bytes.h"
#include "replay/save_slots.h"

static Error error;

static Match *reload(Match *match) {
    Bytes bytes = save_bytes(match);
    match_destroy(match);
    match = save_bytes_load(bytes.data, bytes.size, &error);
    bytes_free(&bytes);
    if (!match) {
        fail_msg("%s", error.text);
    }
    return match;
}

static void assert_same(const Match *a, const Match *b) {
    Bytes left = save_bytes(a);
    Bytes right = save_bytes(b);
    assert_int_equal(sim_hash(match_sim(a)), sim_hash(match_sim(b)));
    assert_int_equal(left.size, right.size);
    assert_memory_equal(left.data, right.data, left.size);
    bytes_free(&left);
    bytes_free(&right);
}

static void resume_often(int32_t swarm, int32_t ticks, int32_t stride) {
    Match *straight = bout_start("easy", "normal", "hard", swarm);
    Match *broken = bout_start("easy", "normal", "hard", swarm);
    for (int32_t tick = 0; tick < ticks; tick += stride) {
        bout_play(straight, tick);
        bout_play(broken, tick);
        broken = reload(broken);
    }
    assert_true(match_sim(broken)->factions[2].spent > 0);
    assert_same(straight, broken);
    bout_record(broken, "resumed");
    match_destroy(straight);
    match_destroy(broken);
    Replay *replay = replay_load(scratch_path("resumed"), &error);
    Match *follower = replay_follow(replay, 1, &error);
    assert_true(replay_verify(replay, follower, &error));
    match_destroy(follower);
    replay_destroy(replay);
}

static void saving_at_many_ticks_gives_the_uninterrupted_match(void **state) {
    (void)state;
    resume_often(1, 8000, 13);
    resume_often(100, 900, 97);
}

static void a_save_never_starts_a_command(void **state) {
    (void)state;
    needs_unix_shell();
    char *bot = text_format("bot:echo started >>%s; cat >/dev/null", scratch_path("mark"));
    Match *match = reload(bout_start("human", bot, "idle", 1));
    assert_string_equal(match_player(match, 2), "normal");
    assert_int_equal(match_human(match), 1);
    MatchSetup again = match_setup(match);
    assert_string_equal(again.tag, "level 3");
    bout_play(match, 2000);
    assert_true(match_sim(match)->factions[2].spent > 0);
    again.players[2] = bot;
    Match *rematch = match_create(&again, &error);
    assert_string_equal(match_player(rematch, 2), "normal");
    match_destroy(rematch);
    again.untrusted = false;
    assert_null(match_create(&again, &error));
    assert_non_null(strstr(error.text, "only the command line"));
    match_destroy(match);
    size_t size = 0;
    free(file_read(scratch_path("mark"), 100, &size, &error));
    assert_true(size <= strlen("started\n"));
    free(bot);
}

static void a_cut_or_altered_save_is_refused(void **state) {
    (void)state;
    Match *match = bout_start("human", "normal", "idle", 1);
    bout_play(match, 30);
    plans_add(match_plans(match, 1),
              &(Plan){.to = place_star(3), .launches = &(Launch){0, 40, 130}, .launch_count = 1});
    Bytes bytes = save_bytes(match);
    for (size_t at = 0; at < bytes.size; at++) {
        assert_null(save_bytes_load(bytes.data, at, &error));
        bytes.data[at] ^= 0x10;
        assert_null(save_bytes_load(bytes.data, bytes.size, &error));
        bytes.data[at] ^= 0x10;
    }
    bytes_free(&bytes);
    match_destroy(match);
}

static void a_newer_save_is_reported_and_never_lost(void **state) {
    (void)state;
    Match *match = bout_start("human", "normal", "idle", 1);
    char *path = save_path();
    char *aside = text_format("%s.unread-1", path);
    assert_true(save_write(match, SAVE_DELIBERATE, path, &error));
    assert_true(save_write(match, SAVE_DELIBERATE, path, &error));
    assert_false(file_exists(aside));
    Bytes newer = save_bytes(match);
    newer.data[8] = 99;
    assert_true(file_write(path, newer.data, newer.size, &error));
    assert_null(save_load(path, 1, &error));
    assert_non_null(strstr(error.text, "newer Starbeat"));
    bout_play(match, 77);
    assert_true(save_write(match, SAVE_DELIBERATE, path, &error));
    size_t size = 0;
    char *spared = file_read(aside, newer.size, &size, &error);
    assert_memory_equal(spared, newer.data, newer.size);
    ReplayInfo info;
    assert_true(save_read_info(path, &info, &error));
    assert_int_equal(info.ticks, 77);
    replay_info_free(&info);
    free(spared);
    bytes_free(&newer);
    free(aside);
    free(path);
    match_destroy(match);
}

static int verify(const Match *match) {
    char path[1024];
    snprintf(path, sizeof path, "%s", scratch_path("checked.sbsave"));
    assert_true(save_write(match, SAVE_DELIBERATE, path, &error));
    char *words[] = {"replay", path, "--verify", NULL};
    optind = 0; /* a program reads only one command line */
    return command_line_run("starbeat", &replay_command, 3, words);
}

static void a_state_that_its_replay_does_not_reach_fails_to_verify(void **state) {
    (void)state;
    Match *match = bout_start("human", "normal", "hard", 1);
    bout_play(match, 500);
    assert_int_equal(verify(match), STATUS_DONE);
    match_tune(match)->peak_troops++;
    assert_int_equal(verify(match), STATUS_FAILED);
    match_tune(match)->peak_troops--;
    assert_null(order_give(match_tune(match), &(Order){.kind = ORDER_RESIGN, .faction = 2}));
    assert_int_equal(verify(match), STATUS_FAILED);
    match_destroy(match);
}

static void a_copy_saves_its_moment_whatever_becomes_of_the_match(void **state) {
    (void)state;
    Match *match = bout_start("human", "normal", "master", 3);
    bout_play(match, 300);
    match_set_speed(match, 4);
    plans_add(match_plans(match, 1),
              &(Plan){.to = place_star(3), .launches = &(Launch){0, 40, 430}, .launch_count = 1});
    Bytes then = save_bytes(match);
    Match *copy = match_copy_to_save(match);
    bout_play(match, 400);
    match_destroy(match);
    Bytes later = save_bytes(copy);
    assert_int_equal(later.size, then.size);
    assert_memory_equal(later.data, then.data, then.size);
    bytes_free(&then);
    bytes_free(&later);
    match_destroy(copy);
}

static void a_large_save_is_listed_by_its_start_and_checked_when_it_is_loaded(void **state) {
    (void)state;
    Match *match = bout_start("human", "idle", "idle", 2000);
    Bytes bytes = save_bytes(match);
    bytes.data[bytes.size / 2] ^= 1;
    const char *path = scratch_path("large");
    assert_true(file_write(path, bytes.data, bytes.size, &error));
    ReplayInfo info;
    assert_true(save_read_info(path, &info, &error));
    assert_int_equal(info.swarm, 2000);
    assert_null(save_load(path, 1, &error));
    assert_non_null(strstr(error.text, "damaged"));
    replay_info_free(&info);
    bytes_free(&bytes);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_at_many_ticks_gives_the_uninterrupted_match),
        cmocka_unit_test(a_save_never_starts_a_command),
        cmocka_unit_test(a_cut_or_altered_save_is_refused),
        cmocka_unit_test(a_state_that_its_replay_does_not_reach_fails_to_verify),
        cmocka_unit_test(a_newer_save_is_reported_and_never_lost),
        cmocka_unit_test(a_copy_saves_its_moment_whatever_becomes_of_the_match),
        cmocka_unit_test(a_large_save_is_listed_by_its_start_and_checked_when_it_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
