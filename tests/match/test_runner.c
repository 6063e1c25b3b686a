#include <stdlib.h>
#include <string.h>

#include "analysis/batch.h"
#include "base/memory.h"
#include "base/text.h"
#include "match/bout.h"
#include "platform/clock.h"
#include "platform/file.h"

enum { MATCHES = 6 };

static Error error;

typedef struct EventSummary {
    const Map *map;
    const char *third;
    uint64_t hashes[MATCHES];
    int done;
    atomic_bool cancel;
} EventSummary;

static void prepare(void *context, int index, MatchSetup *setup) {
    const EventSummary *tally = context;
    *setup = (MatchSetup){.map = tally->map, .seed = (uint64_t)index, .players[3] = tally->third};
}

static void finish(void *context, int index, int done, const Match *match) {
    EventSummary *tally = context;
    tally->hashes[index] = sim_hash(match_sim(match));
    tally->done = done;
}

static void cancel_at_once(void *context, int index, int worker, Match *match) {
    (void)index, (void)worker, (void)match;
    atomic_store(&((EventSummary *)context)->cancel, true);
}

static void a_batch_gives_the_same_results_on_any_threads_and_can_stop(void **state) {
    (void)state;
    Map *map = map_parse(BOUT_MAP, strlen(BOUT_MAP), "bout.ini", &error);
    EventSummary tallies[] = {
        {.map = map}, {.map = map}, {.map = map}, {.map = map, .third = "nobody"}};
    Batch batch = {.count = MATCHES, .beats = 40, .prepare = prepare, .finish = finish};
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        batch.threads = i ? 4 : 1;
        batch.context = &tallies[i];
        batch.cancel = &tallies[i].cancel;
        batch.observe = i == 2 ? cancel_at_once : NULL;
        assert_int_equal(batch_run(&batch, &error), i != 3);
        assert_int_equal(tallies[i].done, i < 2 ? MATCHES : 0);
    }
    assert_memory_equal(tallies[0].hashes, tallies[1].hashes, sizeof tallies[0].hashes);
    assert_int_not_equal(tallies[0].hashes[0], tallies[0].hashes[1]);
    assert_non_null(strstr(error.text, "nobody"));
    map_destroy(map);
}

static void an_onlooker_s_survey_changes_nothing(void **state) {
    (void)state;
    Match *matches[2];
    for (int watched = 0; watched < 2; watched++) {
        Match *match = matches[watched] = bout_start("human", "hard", "hard", 1);
        Random random = {3};
        for (int beat = 1; beat < 100; beat++) {
            if (watched) {
                match_groups(match);
            }
            Order order = bout_random_order(match_sim(match), &random);
            match_order(match, &order);
            bout_play(match, beat * TICKS_PER_BEAT);
        }
    }
    assert_int_equal(sim_hash(match_sim(matches[0])), sim_hash(match_sim(matches[1])));
    match_destroy(matches[0]);
    match_destroy(matches[1]);
}

/* The bot answers only once the test lets it, so a match that waited would never get there. */
static void a_live_match_never_waits_and_a_late_answer_applies(void **state) {
    (void)state;
    needs_unix_shell();
    char *bot = text_format("bot:cd %s; read -r _; until [ -e go ]; do sleep 0.01; done; "
                            "echo '[{\"rally\": 0, \"to\": 6}]'; read -r next; "
                            "echo \"$next\" >part; mv part next; cat >/dev/null",
                            scratch_folder());
    Match *match = bout_start(bot, "idle", "idle", 1);
    bout_play(match, 10 * TICKS_PER_BEAT);
    assert_int_equal(match_sim(match)->stars[0].rally, NO_STAR);
    assert_true(file_write(scratch_path("go"), "", 0, &error));
    for (double end = clock_seconds() + 120; !file_exists(scratch_path("next"));) {
        assert_true(clock_seconds() < end);
        match_tick(match);
        clock_sleep(0.002);
    }
    assert_int_equal(match_sim(match)->stars[0].rally, 6);
    size_t size = 0;
    char *next = file_read(scratch_path("next"), 1 << 20, &size, &error);
    assert_true(strtol(next + strlen("{\"beat\": "), NULL, 10) >= 10);
    free(next);
    match_destroy(match);
    free(bot);
}

static void a_live_bot_that_dies_is_noticed_once(void **state) {
    (void)state;
    needs_unix_shell();
    Match *match = bout_start("bot:exit 3", "idle", "idle", 1);
    for (double end = clock_seconds() + 120;
         !match_take_notice(match, &error) || !strstr(error.text, "status 3");) {
        assert_true(clock_seconds() < end);
        match_tick(match);
        clock_sleep(0.002);
    }
    bout_play(match, match_sim(match)->tick + 100);
    assert_false(match_take_notice(match, &error));
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_gives_the_same_results_on_any_threads_and_can_stop),
        cmocka_unit_test(an_onlooker_s_survey_changes_nothing),
        cmocka_unit_test(a_live_match_never_waits_and_a_late_answer_applies),
        cmocka_unit_test(a_live_bot_that_dies_is_noticed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
