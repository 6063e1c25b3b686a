/* Each lesson is passed by doing what it says, and not by doing nothing or the opposite. */
#include "campaign/lessons.h"
#include "command/planner.h"
#include "support/check.h"

typedef struct Move {
    int32_t beat, from, to;
    SendOptions options;
} Move;

static Grade play(Lesson lesson, const Move *moves, int count) {
    Error error;
    Match *match = lesson_match(lesson, &error);
    assert_non_null(match);
    const Sim *sim = match_sim(match);
    OrderPreview preview = {0};
    Grade grade = GRADE_PENDING;
    while (grade == GRADE_PENDING && sim->tick < 45 * TICKS_PER_SECOND && match_tick(match)) {
        planner_run(match, 1);
        grade = lesson_tick(lesson, match);
        for (const Move *move = moves; move < moves + count; move++) {
            if (sim->tick == move->beat * TICKS_PER_BEAT) {
                Selection selection = {.faction = 1};
                selection.stars[move->from] = true;
                order_preview_make(&preview, sim, match_groups(match), match_plans(match, 1),
                                   &selection, place_star(move->to), move->options, &(Path){0});
                assert_null(planner_accept(match, &preview, &selection));
            }
        }
    }
    order_preview_free(&preview);
    match_destroy(match);
    return grade;
}

static void doing_as_told_passes(void **state) {
    (void)state;
    SendOptions all = {0}, job = {.enough = true}, rally = {.mode = SEND_RALLY};
    assert_int_equal(
        play(LESSON_ENOUGH, (Move[]){{4, 0, 1, job}, {6, 0, 2, job}, {8, 0, 3, job}}, 3),
        GRADE_PASSED);
    assert_int_equal(play(LESSON_DEFENCE, (Move[]){{16, 0, 1, job}}, 1), GRADE_PASSED);
    assert_int_equal(
        play(LESSON_PLANS, (Move[]){{4, 0, 1, rally}, {8, 1, 2, job}, {9, 1, 3, job}}, 3),
        GRADE_PASSED);
    for (int32_t beat = 16; beat < 60; beat += 7) {
        assert_int_equal(play(LESSON_RAID, (Move[]){{beat, 0, 1, all}}, 1), GRADE_PASSED);
    }
    assert_int_equal(play(LESSON_THIRD_PARTY, (Move[]){{18, 0, 1, all}}, 1), GRADE_PASSED);
}

static void doing_nothing_or_the_opposite_does_not(void **state) {
    (void)state;
    Move rash = {1, 0, 1, {0}};
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        assert_int_equal(play(lesson, &rash, 0),
                         lesson == LESSON_DEFENCE ? GRADE_FAILED : GRADE_PENDING);
    }
    assert_int_equal(play(LESSON_ENOUGH, &rash, 1), GRADE_FAILED);
    for (int32_t beat = 1; beat < 15; beat += 4) {
        assert_int_equal(play(LESSON_RAID, (Move[]){{beat, 0, 1, {0}}}, 1), GRADE_FAILED);
    }
    assert_int_equal(play(LESSON_RAID, (Move[]){{20, 0, 1, {.percent = 20}}}, 1), GRADE_FAILED);
    assert_int_equal(play(LESSON_THIRD_PARTY, (Move[]){{1, 0, 2, {0}}}, 1), GRADE_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doing_as_told_passes),
        cmocka_unit_test(doing_nothing_or_the_opposite_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
