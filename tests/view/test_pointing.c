/* What the player is told on pointing: a swarm's fate, and terrain's timetable. */
#include "base/memory.h"
#include "predict/fate.h"
#include "review/stage.h"
#include "support/check.h"
#include "view/terrain_words.h"

static void a_swarm_does_what_it_is_said_to(void **state) {
    (void)state;
    static const struct {
        int32_t from, to, troops;
        FateKind kind;
        int32_t owner, level;
    } cases[] = {{OUR_FRONT, OUR_SPARE, 120, FATE_BUILDS, 1, 1},
                 {OUR_FRONT, OUR_SPARE, 60, FATE_PAYS, 0, 0},
                 {OUR_FRONT, OUR_HOME, 60, FATE_GUARDS, 1, 1},
                 {OUR_FRONT, THEIR_FRONT, 300, FATE_FAILS, 2, 3},
                 {OUR_FRONT, THEIR_SPARE, 20, FATE_PAYS, 0, 0},
                 {THEIR_FRONT, THEIR_SPARE, 250, FATE_BUILDS, 2, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Match *match = stage_open("", 1);
        stage_play_to(match, 100);
        stage_send(match, cases[i].from, place_star(cases[i].to), cases[i].troops);
        stage_play_to(match, 103);
        const GroupList *groups = match_groups(match);
        assert_int_equal(groups->count, 1);
        Fate fate = fate_of(match_sim(match), groups->groups, 1, 0);
        assert_int_equal(fate.kind, cases[i].kind);
        stage_play_to(match, 103 + fate.beats - 8);
        assert_int_equal(match_sim(match)->stars[cases[i].to].progress, 0);
        stage_play_to(match, 103 + fate.beats + 8);
        assert_int_equal(match_sim(match)->stars[cases[i].to].owner, cases[i].owner);
        assert_int_equal(match_sim(match)->stars[cases[i].to].level, cases[i].level);
        match_destroy(match);
    }
}

static void help_that_lands_first_changes_an_attacks_fate(void **state) {
    (void)state;
    Match *match = stage_open("", 1);
    const Sim *sim = match_sim(match);
    Place target = {OUR_FRONT, sim->stars[OUR_FRONT].at};
    Group swarms[] = {{2, 300, {100 * UNIT, 0}, UNIT, target, true, 0},
                      {1, 200, {-300 * UNIT, 0}, UNIT, target, false, 0}};
    assert_int_equal(fate_of(sim, swarms, 1, 0).kind, FATE_DESTROYS);
    assert_int_equal(fate_of(sim, swarms, 2, 0).kind, FATE_FAILS);
    swarms[0].count = 700;
    assert_int_equal(fate_of(sim, swarms, 2, 0).kind, FATE_TAKES);
    match_destroy(match);
}

static void terrain_tells_its_timetable(void **state) {
    (void)state;
    Match *match =
        stage_open("[wall door]\nx1 = 0\ny1 = 500\nx2 = 0\ny2 = 900\nopen = 10\nshut = 30\n"
                   "[nova flare]\nx = 0\ny = -600\nradius = 200\nevery = 50\nkills = 40\n",
                   1);
    const Sim *sim = match_sim(match);
    stage_play_to(match, 14);
    assert_string_equal(terrain_words(sim, (Point){0, 700 * UNIT}, UNIT, true).text,
                        "Gate: open for 10 beats, then shut for 30. It opens in 26");
    assert_string_equal(terrain_words(sim, (Point){0, -600 * UNIT}, UNIT, true).text,
                        "Nova: every 50 beats it burns 40% of the troops inside. Next in 36");
    assert_string_equal(terrain_words(sim, (Point){0, -600 * UNIT}, UNIT, false).text, "");
    assert_string_equal(terrain_words(sim, (Point){0, 0}, UNIT, true).text, "");
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swarm_does_what_it_is_said_to),
        cmocka_unit_test(help_that_lands_first_changes_an_attacks_fate),
        cmocka_unit_test(terrain_tells_its_timetable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
