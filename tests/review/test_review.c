/* The review finds a mistake, says what is true of it, and never changes its mind. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "match/seek.h"
#include "review/cause.h"
#include "review/stage.h"
#include "support/check.h"

static const char *const names[] = {"Nobody", "Blue", "Gold", "Rose"};

/* Its one turning point, which must read so. It takes over the match. */
static TurningPoint only_moment(Match *match, const char *start) {
    Review *review = stage_review(match);
    const Findings *findings = review_findings(review);
    assert_int_equal(findings->moment_count, 1);
    TurningPoint moment = findings->moments[0];
    char *words = cause_words(&moment.cause, names);
    if (strncmp(words, start, strlen(start)) != 0) {
        fail_msg("%s", words);
    }
    assert_true(moment.settled && moment.retry_beat < moment.beat && moment.from < moment.beat);
    assert_int_equal(moment.before, findings->chances[moment.from].of[1]);
    assert_int_equal(moment.after, moment.cause.kind == CAUSE_RESIGNED
                                       ? 0
                                       : findings->chances[moment.beat].of[1]);
    assert_true(moment.after < moment.before);
    free(words);
    review_destroy(review);
    match_destroy(match);
    return moment;
}

static void an_emptied_star_is_traced_to_the_order_at_any_swarm(void **state) {
    (void)state;
    for (int32_t swarm = 1; swarm <= 10; swarm *= 10) {
        Match *match = stage_open("", swarm);
        stage_blunder(match);
        TurningPoint moment = only_moment(
            match, swarm == 1
                       ? "You sent 400 troops away from your level 3 star, and Gold destroyed"
                       : "You sent 4,000 troops away from your level 3 star");
        assert_int_equal(moment.cause.star, OUR_FRONT);
        assert_int_equal(moment.cause.beat, 100);
        assert_in_range(moment.retry_beat, 100 - 40, 100 - 1);
    }
}

static void a_failed_attack_is_counted_to_the_troop(void **state) {
    (void)state;
    Match *match =
        stage_open("[star third]\nx = 0\ny = 900\nowner = 3\nlevel = 4\nmax_level = 4\n", 1);
    stage_play_to(match, 400);
    stage_send(match, OUR_FRONT, place_star(THEIR_FRONT), 950);
    stage_play_to(match, 500);
    assert_int_equal(match_sim(match)->factions[1].fought, 950);
    TurningPoint moment =
        only_moment(match, "You lost 950 troops attacking Gold's level 3 star, and it");
    assert_int_equal(moment.cause.star, THEIR_FRONT);
}

static void an_army_sent_nowhere_is_named_before_what_followed(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_play_to(match, 100);
    stage_send(match, OUR_FRONT, place_point((Point){-900 * UNIT, -900 * UNIT}), 190);
    stage_play_to(match, 105);
    stage_send(match, THEIR_HOME, place_star(OUR_FRONT), 150);
    stage_play_to(match, 125);
    stage_send(match, THEIR_FRONT, place_star(OUR_FRONT), 500);
    stage_play_to(match, 220);
    TurningPoint moment =
        only_moment(match, "You sent 190 troops off into the open sky, and Gold destroyed your");
    assert_in_range(moment.retry_beat, 100 - 40, 100 - 1);
}

static void standing_still_is_a_mistake_too(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_play_to(match, 100);
    for (int level = 0; level < 3; level++) {
        stage_send(match, THEIR_FRONT, place_star(THEIR_SPARE), 100);
        stage_play_to(match, 130 + 30 * level);
    }
    stage_play_to(match, 260);
    assert_int_equal(match_sim(match)->stars[THEIR_SPARE].level, 3);
    assert_int_equal(only_moment(match, "In ").cause.kind, CAUSE_OUTGROWN);
}

static void a_resignation_is_a_loss_with_a_reason(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_play_to(match, 50);
    match_tick(match);
    match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = 1});
    stage_play_to(match, 60);
    only_moment(match, "You resigned");
}

static void chances_add_up_and_owe_nothing_to_what_came_later(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_play_to(match, 90);
    Review *early = stage_review(match);
    stage_blunder(match);
    Review *whole = stage_review(match);
    const Findings *part = review_findings(early), *all = review_findings(whole);
    assert_true(part->chance_count == 91 && part->moment_count == 0 && all->chance_count == 201);
    assert_memory_equal(part->chances, all->chances, 91 * sizeof(WinChances));
    for (const WinChances *row = all->chances; row < all->chances + all->chance_count; row++) {
        assert_in_range(row->of[1] + row->of[2], CERTAIN - 8, CERTAIN + 8);
        assert_int_equal(row->of[3], 0);
    }
    assert_int_equal(all->razed[2][1], 1);
    review_destroy(early);
    review_destroy(whole);
    match_destroy(match);
}

static void the_least_steps_find_the_same(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_blunder(match);
    MatchSetup setup = match_setup(match);
    Review *whole = stage_review(match), *stepped = review_create(&setup, match_log(match), 1);
    match_destroy(match);
    int steps = 0;
    while (!review_work(stepped, 0)) {
        steps++;
    }
    const TurningPoint *a = review_findings(whole)->moments, *b = review_findings(stepped)->moments;
    assert_true(steps > 200 * TICKS_PER_BEAT);
    assert_true(a->beat == b->beat && a->retry_beat == b->retry_beat && a->after == b->after);
    review_destroy(whole);
    review_destroy(stepped);
}

static void a_log_that_the_play_parts_from_is_refused(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    stage_blunder(match);
    OrderLog log = {0};
    order_log_copy(&log, match_log(match), INT32_MAX);
    log.hashes[150]++;
    MatchSetup setup = match_setup(match);
    Review *review = review_create(&setup, &log, 1);
    assert_true(review_work(review, INFINITY));
    assert_non_null(strstr(review_fault(review), "beat 150"));
    assert_false(review_findings(review)->explained);
    review_destroy(review);
    order_log_free(&log);
    match_destroy(match);
}

/* Each goes back from the last, whose snapshots it shares and outlives. */
static void a_match_goes_back_to_any_tick_again_and_again(void **state) {
    (void)state;
    static uint64_t hashes[1200];
    Match *match = stage_open("", 1);
    match_keep_snapshots(match, PLAY_SNAPSHOT_BYTES);
    for (int32_t tick = 0; tick < COUNT_OF(hashes); tick++) {
        hashes[tick] = sim_hash(match_sim(match));
        if (tick % 100 == 0) {
            stage_send(match, OUR_FRONT, place_star(tick % 3 ? OUR_SPARE : THEIR_FRONT), 10);
        }
        match_tick(match);
    }
    Error error;
    for (int32_t tick = 1100; tick >= 0; tick -= 275) {
        Match *earlier = match_retrace(match, &error);
        assert_true(match_seek(earlier, tick, INFINITY));
        assert_true(match_lead(earlier, 1, PLAYER_HUMAN, &error));
        match_destroy(match);
        match = earlier;
        assert_int_equal(sim_hash(match_sim(match)), hashes[tick]);
        stage_send(match, OUR_HOME, place_star(OUR_SPARE), 20);
        stage_play_to(match, 60);
    }
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_emptied_star_is_traced_to_the_order_at_any_swarm),
        cmocka_unit_test(a_failed_attack_is_counted_to_the_troop),
        cmocka_unit_test(an_army_sent_nowhere_is_named_before_what_followed),
        cmocka_unit_test(standing_still_is_a_mistake_too),
        cmocka_unit_test(a_resignation_is_a_loss_with_a_reason),
        cmocka_unit_test(chances_add_up_and_owe_nothing_to_what_came_later),
        cmocka_unit_test(the_least_steps_find_the_same),
        cmocka_unit_test(a_log_that_the_play_parts_from_is_refused),
        cmocka_unit_test(a_match_goes_back_to_any_tick_again_and_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
