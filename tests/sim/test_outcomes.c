/* The outcomes that docs/rules.md promises, at swarm 1 and at swarm 1,000. The arena checks the
 * eighth on every tick; test_paths.c and the golden replays carry the ninth further. */
#include <math.h>

#include "platform/thread_pool.h"
#include "sim/arena.h"
#include "sim/state_builder.h"
#include "support/check.h"

static const Point centre = {0, 0};

static int32_t swarm_of(void **state) {
    return *(const int32_t *)*state;
}

static Sim *arena_with_star(void **state, int32_t owner, int32_t level) {
    return arena_create(1, swarm_of(state), &(StarSetup){centre, owner, level, 2, 0}, 1);
}

static void attack(Sim *sim, int32_t faction, int32_t troops) {
    arena_launch(sim, faction, troops, at_units(-160, 0), place_star(ARENA_STAR), false);
    arena_run(sim, 12);
}

/* What the middle star makes flies off at once, so that it stays out of the fight. */
static void send_production_home(Sim *sim, int32_t faction) {
    Order rally = {
        .kind = ORDER_RALLY, .faction = faction, .star = ARENA_STAR, .to = place_star(faction - 1)};
    assert_null(order_give(sim, &rally));
}

static void stars_make_their_level_each_beat(void **state) {
    Sim *sim = arena_with_star(state, 1, 2);
    arena_run(sim, 100);
    assert_int_equal(sim->stars[0].garrison[1], 100 * sim->swarm);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[1], 200 * sim->swarm);
    sim_destroy(sim);
}

static void a_hundred_build_a_star(void **state) {
    Sim *sim = arena_with_star(state, 0, 0);
    attack(sim, 1, 99);
    assert_int_equal(sim->stars[ARENA_STAR].owner, 0);
    assert_int_equal(sim->stars[ARENA_STAR].progress, 99 * sim->swarm);
    sim_destroy(sim);

    sim = arena_with_star(state, 0, 0);
    attack(sim, 1, 150);
    int64_t new_troops = sim->factions[1].made - (150 + 12) * sim->swarm;
    assert_int_equal(sim->stars[ARENA_STAR].owner, 1);
    assert_int_equal(sim->stars[ARENA_STAR].level, 1);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[1] - new_troops, 50 * sim->swarm);
    sim_destroy(sim);
}

static void a_star_falls_at_100_and_is_taken_at_200(void **state) {
    Sim *sim = arena_with_star(state, 2, 2);
    const Star *star = &sim->stars[ARENA_STAR];
    arena_launch(sim, 1, 260, at_units(-160, 0), place_star(ARENA_STAR), false);
    while (star->owner != 1) {
        assert_in_range(sim->tick, 0, 20 * TICKS_PER_BEAT);
        assert_true(sim_tick(sim));
        int64_t spent = sim->factions[1].spent;
        assert_int_equal(star->owner, spent < sim->cost ? 2 : spent < 2 * sim->cost ? 0 : 1);
        assert_int_equal(star->level, spent < sim->cost ? 2 : spent < 2 * sim->cost ? 0 : 1);
    }
    arena_run(sim, 8);
    assert_int_equal(sim->factions[1].spent, 2 * sim->cost);
    sim_destroy(sim);
}

static void ninety_nine_are_wasted(void **state) {
    Sim *sim = arena_with_star(state, 2, 2);
    const Star *star = &sim->stars[ARENA_STAR];
    /* All are in reach at once, so that the star has no beat in which to make defenders. */
    for (int32_t i = 0; i < 99 * sim->swarm; i++) {
        assert_true(state_builder_add(sim, 1, centre, goal_make(centre, DUTY_SPEND), (uint32_t)i));
    }
    arena_run(sim, 8);
    assert_int_equal(star->damage, 99 * sim->swarm);
    arena_run(sim, 1);
    assert_int_equal(star->damage, 98 * sim->swarm);
    arena_run(sim, 98);
    assert_int_equal(star->damage, 0);
    assert_int_equal(star->level, 2);
    sim_destroy(sim);
}

static void a_garrison_shields_its_star(void **state) {
    Sim *sim = arena_create(1, swarm_of(state), &(StarSetup){centre, 2, 1, 2, 150}, 1);
    attack(sim, 1, 100);
    assert_int_equal(arena_afield(sim, 1), 0);
    assert_int_equal(sim->factions[1].spent, 0);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[2], (50 + 12) * sim->swarm);
    assert_int_equal(sim->stars[ARENA_STAR].damage, 0);
    sim_destroy(sim);
}

static void a_rival_wears_a_claim_down(void **state) {
    Sim *sim = arena_with_star(state, 0, 0);
    attack(sim, 1, 60);
    attack(sim, 2, 100);
    assert_int_equal(sim->stars[ARENA_STAR].claimant, 2);
    assert_int_equal(sim->stars[ARENA_STAR].progress, 40 * sim->swarm);
    sim_destroy(sim);
}

static Point on_circle(double turns, double radius) {
    return (Point){(int32_t)(cos(turns * 2 * M_PI) * radius * UNIT),
                   (int32_t)(sin(turns * 2 * M_PI) * radius * UNIT)};
}

static void swarms_that_meet_head_on_fight(void **state) {
    int32_t swarm = swarm_of(state);
    for (int32_t seed = 1; seed <= (swarm == 1 ? 120 : 2); seed++) {
        int32_t size = (int32_t[]){100, 30, 300}[seed % 3];
        Sim *sim = arena_create((uint64_t)seed, swarm, NULL, 0);
        Point way = on_circle(seed / 24.0, 200);
        arena_launch(sim, 1, size, way, place_point((Point){-3 * way.x, -3 * way.y}), false);
        arena_launch(sim, 2, size, (Point){-way.x, -way.y},
                     place_point((Point){3 * way.x, 3 * way.y}), false);
        arena_run(sim, 20);
        assert_in_range(arena_afield(sim, 1), 0, size * swarm / 10);
        assert_in_range(arena_afield(sim, 2), 0, size * swarm / 10);
        sim_destroy(sim);
    }
}

/* The seats keep their bearings, one along the grid and two across it, in every match. */
static void three_swarms_leave_few_and_favour_nobody(void **state) {
    int32_t swarm = swarm_of(state);
    int32_t matches = swarm == 1 ? 450 : 6;
    double leads[FACTION_SLOTS] = {0};
    double survivors[FACTION_SLOTS] = {0};
    for (int32_t seed = 1; seed <= matches; seed++) {
        Sim *sim = arena_create((uint64_t)seed, swarm, NULL, 0);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            arena_launch(sim, faction, 300, on_circle(0.25 + faction / 3.0, 150),
                         place_point(centre), false);
        }
        arena_run(sim, 14);
        assert_in_range(arena_afield(sim, 1) + arena_afield(sim, 2) + arena_afield(sim, 3), 0,
                        45 * swarm);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            leads[faction] += arena_afield(sim, faction) > 0;
            survivors[faction] += (double)arena_afield(sim, faction) / swarm / matches;
        }
        sim_destroy(sim);
    }
    print_message("leads %.0f %.0f %.0f, mean survivors %.2f %.2f %.2f\n", leads[1], leads[2],
                  leads[3], survivors[1], survivors[2], survivors[3]);
    double even = (leads[1] + leads[2] + leads[3]) / 3;
    double chi_square = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        chi_square += pow(leads[faction] - even, 2) / even;
    }
    assert_true(chi_square < 9.21);
}

static void paths_and_threads_give_one_hash(void **state) {
    uint64_t hashes[3];
    for (int run = 0; run < 3; run++) {
        Sim *sim = arena_with_star(state, 2, 2);
        Workers *pool = thread_pool_create(1 + run);
        sim_use_workers(sim, pool);
        sim_use_simd(sim, run != 1 ? simd_best() : SIMD_SCALAR);
        send_production_home(sim, 2);
        arena_launch(sim, 3, 40, at_units(0, -160), place_star(ARENA_STAR), false);
        attack(sim, 1, 60);
        hashes[run] = sim_hash(sim);
        sim_destroy(sim);
        thread_pool_destroy(pool);
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_equal(hashes[0], hashes[2]);
}

int main(void) {
    static int32_t swarms[] = {1, 1000};
    int failed = 0;
    for (int32_t *swarm = swarms; swarm < swarms + 2; swarm++) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(stars_make_their_level_each_beat, swarm),
            cmocka_unit_test_prestate(a_hundred_build_a_star, swarm),
            cmocka_unit_test_prestate(a_star_falls_at_100_and_is_taken_at_200, swarm),
            cmocka_unit_test_prestate(ninety_nine_are_wasted, swarm),
            cmocka_unit_test_prestate(a_garrison_shields_its_star, swarm),
            cmocka_unit_test_prestate(a_rival_wears_a_claim_down, swarm),
            cmocka_unit_test_prestate(swarms_that_meet_head_on_fight, swarm),
            cmocka_unit_test_prestate(three_swarms_leave_few_and_favour_nobody, swarm),
            cmocka_unit_test_prestate(paths_and_threads_give_one_hash, swarm),
        };
        failed += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failed;
}
