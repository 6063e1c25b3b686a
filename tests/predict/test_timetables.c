/* The cursor, plans, the bots' `eta` and the map check, on terrain that keeps awkward times. */
#include <string.h>

#include "command/order_words.h"
#include "command/planner.h"
#include "command/rehearsal.h"
#include "map/design.h"
#include "map/layout.h"
#include "map/map.h"
#include "predict/eta.h"
#include "predict/threats.h"
#include "support/check.h"

enum { HOME, PRIZE, RIVAL };

#define SKY(prize)                                                                                 \
    "[map]\nformat = 2\nname = Sky\n[star home]\nx = -500\ny = 0\nowner = 1\ntroops = 400\n"       \
    "max_level = 3\n[star prize]\nx = 500\ny = 0\n" prize                                          \
    "[star rival]\nx = 500\ny = 900\nowner = 2\ntroops = 400\n"
#define PIECE(title, x1, y1, x2, y2)                                                               \
    "[" title "]\nx1 = " #x1 "\ny1 = " #y1 "\nx2 = " #x2 "\ny2 = " #y2 "\n"
#define TIMES(open, shut, shift) "open = " #open "\nshut = " #shut "\nshift = " #shift "\n"
#define DOOR PIECE("wall door", 0, -250, 0, 250)
#define HOLE PIECE("wormhole hole", -250, 0, 250, 0)
#define NOVA(x, radius, kills)                                                                     \
    "[nova fire]\ny = 0\nevery = 32\nx = " #x "\nradius = " #radius "\nkills = " #kills "\n"

static const char *const traps[] = {
    SKY("") PIECE("wall one", -80, -220, 80, 220) TIMES(6, 6, 0)
        PIECE("wall two", 80, -220, -80, 220) TIMES(6, 6, 6),
    SKY("") DOOR TIMES(10, 10, 0) PIECE("wall inner", 20, -250, 20, 250) TIMES(10, 10, 10),
};

/* The troops wait at the gate in the nova's circle, unless they meet it open. */
static const char kiln[] = SKY("") DOOR TIMES(14, 18, 0) NOVA(-110, 140, 100) "shift = 6\n";

typedef struct Bench {
    Match *match;
    const Sim *sim;
    OrderPreview preview;
    OrderWords words;
} Bench;

static void run(Bench *bench, int beats) {
    for (int tick = 0; tick < beats * TICKS_PER_BEAT; tick++) {
        assert_true(match_tick(bench->match));
        planner_run(bench->match, 1);
    }
}

static Bench open_bench(const char *text, int beats) {
    Error error;
    Map *map = map_parse(text, strlen(text), "sky", &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    MatchSetup setup = {map, 1, 1, .threads = 1, .players = {NULL, "human", "idle"}};
    Bench bench = {.match = match_create(&setup, &error)};
    map_destroy(map);
    bench.sim = match_sim(bench.match);
    run(&bench, beats);
    return bench;
}

static void close_bench(Bench *bench) {
    order_preview_free(&bench->preview);
    match_destroy(bench->match);
}

static const Selection home = {.faction = 1, .stars = {true}};

static void point_at(Bench *bench, int32_t star, SendOptions options) {
    order_preview_make(&bench->preview, bench->sim, match_groups(bench->match),
                       match_plans(bench->match, 1), &home, place_star(star), options, &(Path){0});
    Rehearsal rehearsal = {0};
    rehearsal_begin(&rehearsal, bench->match, &bench->preview, false);
    while (rehearsal_continue(&rehearsal, &bench->preview)) {
    }
    bench->words = order_words(&bench->preview);
}

static void send_to(Bench *bench, int32_t star, SendOptions options) {
    point_at(bench, star, options);
    assert_null(planner_accept(bench->match, &bench->preview, &home));
}

static int warnings_of(const char *text) {
    Problems problems = {0};
    Design design = design_read(text, strlen(text), &problems);
    Layout layout = layout_make(&design, &problems);
    assert_int_equal(problems.errors, 0);
    layout_free(&layout);
    design_free(&design);
    int count = problems.count;
    problems_free(&problems);
    return count;
}

static void it_tells_a_good_moment_from_a_fatal_one(void **state) {
    (void)state;
    int built = 0, burned = 0, close = 0;
    for (int beat = 0; beat < 32; beat++) {
        Bench bench = open_bench(kiln, beat);
        send_to(&bench, PRIZE, (SendOptions){0});
        run(&bench, 110);
        bool done = bench.sim->stars[PRIZE].owner == 1;
        close += bench.words.tone == VERDICT_CLOSE;
        assert_int_not_equal(bench.words.tone, done ? VERDICT_TOO_FEW : VERDICT_ENOUGH);
        if (bench.sim->factions[1].burned == bench.preview.troops) {
            assert_string_equal(bench.words.verdict.text, "none get there");
            assert_non_null(strstr(bench.words.warning.text, "a nova burns 100% in"));
            assert_null(strstr(bench.words.detail.text, "there in"));
            burned++;
        }
        built += done;
        close_bench(&bench);
    }
    assert_true(built >= 8 && burned >= 8 && close <= 2);
}

static void a_plan_leaves_at_the_first_safe_moment(void **state) {
    (void)state;
    int waited = 0;
    for (int beat = 0; beat < 32; beat += 3) {
        Bench bench = open_bench(kiln, beat);
        send_to(&bench, PRIZE, (SendOptions){.enough = true});
        int32_t leaves = bench.preview.leaves;
        waited += bench.preview.waits;
        while (match_groups(bench.match)->count == 0) {
            run(&bench, 1);
            assert_in_range(bench.sim->tick, 0, leaves + TICKS_PER_BEAT);
        }
        assert_in_range(leaves / TICKS_PER_BEAT - beat, 0, 28);
        run(&bench, 110);
        assert_int_equal(bench.sim->stars[PRIZE].owner, 1);
        assert_in_range(bench.sim->factions[1].burned, 0, 4);
        close_bench(&bench);
    }
    assert_true(waited >= 4);
}

static void a_way_that_is_never_open_is_called_so(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof traps / sizeof *traps; i++) {
        Bench bench = open_bench(traps[i], 0);
        point_at(&bench, PRIZE, (SendOptions){.enough = true});
        assert_int_equal(bench.preview.verb, VERB_NONE);
        send_to(&bench, PRIZE, (SendOptions){.percent = 50});
        assert_string_equal(bench.words.warning.text, "never gets through the gates");
        assert_int_equal(bench.words.tone, VERDICT_TOO_FEW);
        assert_null(strstr(bench.words.detail.text, "there in"));
        assert_int_equal(eta_of_group(bench.sim, match_groups(bench.match)->groups), NEVER);
        run(&bench, 500);
        assert_int_equal(bench.sim->stars[PRIZE].owner, 0);
        assert_true(warnings_of(traps[i]) > 0);
        close_bench(&bench);
    }
}

static void a_way_that_opens_is_timed_truly_and_draws_no_warning(void **state) {
    (void)state;
    static const char *const ways[] = {
        SKY("") HOLE PIECE("wall lid", 250, -60, 250, 60) TIMES(4, 90, 0),
        SKY("") HOLE PIECE("wall lid", -250, -60, -250, 60) TIMES(4, 70, 0),
        SKY("") DOOR TIMES(10, 10, 0) PIECE("wall inner", 130, -250, 130, 250) TIMES(10, 10, 10),
        SKY("") DOOR TIMES(8, 8, 0) PIECE("wall two", 30, -250, -30, 250) TIMES(8, 9, 8),
        SKY("") DOOR TIMES(6, 700, 0),
        SKY("") HOLE PIECE("wall near", -265, -90, -265, 90) TIMES(5, 15, 0)
            PIECE("wall far", 250, -60, 250, 60) TIMES(5, 15, 10),
    };
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        Bench bench = open_bench(ways[i], 0);
        send_to(&bench, PRIZE, (SendOptions){.percent = 50});
        int32_t eta = eta_of_group(bench.sim, match_groups(bench.match)->groups);
        assert_non_null(strstr(bench.words.detail.text, "at a gate"));
        assert_int_equal(bench.words.tone, VERDICT_ENOUGH);
        while (bench.sim->stars[PRIZE].owner == 0 && bench.sim->tick < 1000 * TICKS_PER_BEAT) {
            run(&bench, 1);
        }
        assert_in_range(bench.sim->tick, bench.preview.lands - 24, bench.preview.lands + 48);
        assert_in_range(bench.sim->tick / TICKS_PER_BEAT, eta - 2, eta + 2);
        assert_int_equal(warnings_of(ways[i]), 0);
        close_bench(&bench);
    }
}

static void what_is_to_spare_is_counted_after_the_burn(void **state) {
    (void)state;
    Bench bench = open_bench(SKY("") NOVA(270, 200, 50), 0);
    send_to(&bench, PRIZE, (SendOptions){0});
    run(&bench, 50);
    assert_in_range(bench.sim->factions[1].burned, 170, 230);
    int32_t left = 400 - 100 - (int32_t)bench.sim->factions[1].burned;
    assert_in_range(bench.preview.spare, left - 25, left + 25);
    assert_non_null(strstr(bench.words.verdict.text, "about"));
    close_bench(&bench);
}

static void a_nova_that_misses_is_not_mentioned(void **state) {
    (void)state;
    for (int beat = 26; beat < 33; beat++) {
        Bench bench = open_bench(SKY("") NOVA(-730, 140, 100), beat);
        send_to(&bench, PRIZE, (SendOptions){0});
        assert_string_equal(bench.words.warning.text, "");
        run(&bench, 50);
        assert_int_equal(bench.sim->factions[1].burned, 0);
        close_bench(&bench);
    }
}

/* A swarm that has queued at a gate often fails against a garrison that it outnumbers. */
static void an_attack_through_a_gate_comes_true(void **state) {
    (void)state;
    static const char text[] = SKY("owner = 2\ntroops = 170\n") DOOR TIMES(14, 18, 0);
    int failed = 0;
    for (int beat = 0; beat < 32; beat += 2) {
        Bench bench = open_bench(text, beat);
        send_to(&bench, PRIZE, (SendOptions){0});
        run(&bench, 150);
        bool razed = bench.sim->stars[PRIZE].owner != 2;
        failed += !razed;
        assert_int_not_equal(order_preview_verdict(&bench.preview, bench.preview.ruin),
                             razed ? VERDICT_TOO_FEW : VERDICT_ENOUGH);
        close_bench(&bench);
    }
    assert_true(failed > 0 && failed < 16);
}

static void a_job_that_cannot_start_blocks_no_other(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int32_t jobs[2];
    } cases[] = {
        {SKY(""), {HOME, HOME}}, /* the second upgrade must wait for the first */
        {SKY("") "[nova moat]\nx = 500\ny = 900\nradius = 300\nevery = 1\n",
         {RIVAL, RIVAL}},                        /* no number gets there */
        {SKY("") "level = 2\n", {RIVAL, RIVAL}}, /* the need outgrows the savings */
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Bench bench = open_bench(cases[i].text, 0);
        for (int job = 0; job < 2; job++) {
            send_to(&bench, cases[i].jobs[job], (SendOptions){.enough = true});
        }
        assert_true(match_plans(bench.match, 1)->count > 0);
        send_to(&bench, PRIZE, (SendOptions){.enough = true});
        assert_false(bench.preview.waits);
        run(&bench, 48);
        assert_int_equal(bench.sim->stars[PRIZE].owner, 1);
        close_bench(&bench);
    }
}

static void a_star_in_danger_needs_one_number(void **state) {
    (void)state;
    Bench bench = open_bench(SKY("owner = 1\n"), 0);
    match_order(bench.match,
                &(Order){.faction = 2, .star = RIVAL, .to = place_star(PRIZE), .count = 220});
    for (int beat = 0; beat < 30; beat += 5, run(&bench, 5)) {
        int32_t lacking[MAX_STARS];
        threats_find(lacking, bench.sim, match_groups(bench.match), 1);
        point_at(&bench, PRIZE, (SendOptions){.mode = SEND_GUARD});
        assert_in_range(lacking[PRIZE], 80, 95);
        assert_string_equal(bench.words.action.text,
                            format_text("guard, %d to hold", lacking[PRIZE]).text);
    }
    close_bench(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_a_good_moment_from_a_fatal_one),
        cmocka_unit_test(a_plan_leaves_at_the_first_safe_moment),
        cmocka_unit_test(a_way_that_is_never_open_is_called_so),
        cmocka_unit_test(a_way_that_opens_is_timed_truly_and_draws_no_warning),
        cmocka_unit_test(what_is_to_spare_is_counted_after_the_burn),
        cmocka_unit_test(a_nova_that_misses_is_not_mentioned),
        cmocka_unit_test(an_attack_through_a_gate_comes_true),
        cmocka_unit_test(a_job_that_cannot_start_blocks_no_other),
        cmocka_unit_test(a_star_in_danger_needs_one_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
