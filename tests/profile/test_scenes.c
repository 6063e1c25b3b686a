/* The profiler's scenes are what they claim to be, and every path agrees on them. */
#include "platform/thread_pool.h"
#include "scenes.h"
#include "sim/arena.h"
#include "sim/groups.h"
#include "sim/state_builder.h"
#include "support/check.h"

static void paths_agree_and_leave_no_enemies_touching(void **state) {
    (void)state;
    Workers *pool = thread_pool_create(3);
    for (int kind = 0; kind < SCENE_MATCH; kind++) {
        Crowd crowd = crowd_create((SceneKind)kind, 70001, 2);
        Sim *fast = crowd_stage_create(crowd.maze, 2);
        Sim *plain = crowd_stage_create(crowd.maze, 2);
        sim_use_workers(fast, pool);
        sim_use_simd(plain, SIMD_SCALAR);
        crowd_stage(&crowd, fast);
        crowd_stage(&crowd, plain);
        for (int tick = 0; tick < 8; tick++) {
            assert_true(sim_tick(fast) && sim_tick(plain));
            assert_int_equal(sim_hash(fast), sim_hash(plain));
            assert_false(stage_enemies_touch(fast));
        }
        assert_true(sim_books_balance(fast));
        sim_destroy(fast);
        sim_destroy(plain);
        crowd_free(&crowd);
    }
    thread_pool_destroy(pool);
}

static void each_scene_kills_its_share(void **state) {
    (void)state;
    static const int percents[SCENE_MATCH][2] = {{0, 0},    {2, 30}, {1, 10},
                                                 {70, 100}, {0, 0},  {1, 20}};
    for (int kind = 0; kind < SCENE_MATCH; kind++) {
        Crowd crowd = crowd_create((SceneKind)kind, 3000, 1);
        Sim *sim = crowd_stage_create(crowd.maze, 1);
        crowd_stage(&crowd, sim);
        bool deadly = percents[kind][1] > 0;
        assert_int_equal(enemies_touch(sim), deadly);
        assert_int_equal(stage_enemies_touch(sim), deadly);
        state_builder_collide(sim);
        assert_false(enemies_touch(sim));
        int64_t fought =
            sim->factions[1].fought + sim->factions[2].fought + sim->factions[3].fought;
        assert_in_range(fought, percents[kind][0] * 15, percents[kind][1] * 30);
        sim_destroy(sim);
        crowd_free(&crowd);
    }
}

static void a_thousand_groups_have_their_own_goals_and_never_meet(void **state) {
    (void)state;
    Crowd crowd = crowd_create(SCENE_GROUPS, 30000, 1);
    Sim *sim = crowd_stage_create(NULL, 1);
    crowd_stage(&crowd, sim);
    GroupList list = {0};
    assert_true(groups_find(&list, sim));
    int goals = 0;
    for (int32_t i = 0; i < list.count; i++) {
        int32_t first = 0;
        while (point_distance_squared(list.groups[first].to.at, list.groups[i].to.at) > 0) {
            first++;
        }
        goals += first == i;
    }
    assert_int_equal(goals, 1000);
    for (int tick = 0; tick < scene_ticks(SCENE_GROUPS); tick++) {
        assert_true(sim_tick(sim));
    }
    assert_int_equal(sim_work(sim).contested, 0);
    groups_free(&list);
    sim_destroy(sim);
    crowd_free(&crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_agree_and_leave_no_enemies_touching),
        cmocka_unit_test(each_scene_kills_its_share),
        cmocka_unit_test(a_thousand_groups_have_their_own_goals_and_never_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
