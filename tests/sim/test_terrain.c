/* The outcomes that docs/rules.md promises of terrain, at swarm 1 and at swarm 1,000. */
#include <stdlib.h>

#include "base/memory.h"
#include "predict/journey.h"
#include "sim/arena.h"
#include "sim/groups.h"
#include "sim/snapshot.h"
#include "sim/troops.h"
#include "support/check.h"

#define WALLS(list) ((Terrain){.walls = (list), .wall_count = COUNT_OF(list)})

static int32_t swarm_of(void **state) {
    return *(const int32_t *)*state;
}

static Wall wall(int32_t x1, int32_t y1, int32_t x2, int32_t y2) {
    return (Wall){{at_units(x1, y1), at_units(x2, y2)}};
}

static StarSetup empty_star(int32_t x, int32_t y) {
    return (StarSetup){.at = at_units(x, y), .max_level = 1};
}

static bool none_lost(const Sim *sim) {
    return sim->factions[1].fought + sim->factions[1].faded + sim->factions[2].fought == 0;
}

/* The beats until 150 troops from a point have built the arena's star. */
static int32_t beats_to_build(Sim *sim, Point from) {
    arena_launch(sim, 1, 150, from, place_star(ARENA_STAR), false);
    while (sim->stars[ARENA_STAR].owner == 0 && sim->tick < 200 * TICKS_PER_BEAT) {
        arena_run(sim, 1);
    }
    assert_true(none_lost(sim));
    int32_t beats = sim->tick / TICKS_PER_BEAT;
    sim_destroy(sim);
    return beats;
}

static int32_t allowed_beats(int32_t shortest) {
    return shortest * 115 / 100 / TICKS_PER_BEAT + 4;
}

static void a_star_turns_with_its_garrison(void **state) {
    StarSetup star = {at_units(200, 0), 1, 1, 1, 100, {-108, {0, 0}}};
    Sim *sim = arena_create(1, swarm_of(state), &star, 1);
    arena_run(sim, 27);
    const Star *turned = &sim->stars[ARENA_STAR];
    assert_true(point_equals(turned->at, at_units(0, -200)));
    Order circle = {ORDER_SEND_CIRCLE, 1, .centre = turned->at, .radius = GARRISON_RADIUS * UNIT,
                    .count = ALL_TROOPS};
    assert_int_equal(order_headcount(sim, &circle), 127 * sim->swarm);
    sim_destroy(sim);
}

static void troops_catch_an_orbiting_star(void **state) {
    StarSetup star = {at_units(300, 0), 0, 0, 1, 0, {160, {0, 0}}};
    Sim *sim = arena_create(2, swarm_of(state), &star, 1);
    int32_t foretold =
        journey_in(sim, at_units(300, -400), place_star(ARENA_STAR), 0).ticks / TICKS_PER_BEAT;
    assert_in_range(beats_to_build(sim, at_units(300, -400)), foretold - 2, foretold + 2);
}

static void troops_go_round_a_wall(void **state) {
    const Wall walls[] = {wall(0, -300, 0, 300)};
    StarSetup star = empty_star(300, 0);
    Sim *sim = arena_with(WALLS(walls), 3, swarm_of(state), &star, 1);
    assert_in_range(beats_to_build(sim, at_units(-300, 0)), 850 / 24 - 2, allowed_beats(888));
}

static void troops_leave_a_u(void **state) {
    const Wall walls[] = {wall(0, -200, 0, 200), wall(0, 200, -400, 200),
                          wall(0, -200, -400, -200)};
    StarSetup star = empty_star(250, 0);
    Sim *sim = arena_with(WALLS(walls), 4, swarm_of(state), &star, 1);
    assert_in_range(beats_to_build(sim, at_units(-150, 0)), 1040 / 24 - 2, allowed_beats(1118));
}

static void rivals_across_a_wall_lose_none(void **state) {
    const Wall walls[] = {wall(-400, -400, 400, 400)};
    Sim *sim = arena_with(WALLS(walls), 5, swarm_of(state), NULL, 0);
    arena_launch(sim, 1, 60, at_units(-80, 80), place_point(at_units(-5, 5)), false);
    arena_launch(sim, 2, 60, at_units(80, -80), place_point(at_units(5, -5)), false);
    arena_run(sim, 14);
    assert_true(none_lost(sim));
    GroupList groups = {0};
    assert_true(groups_find(&groups, sim));
    assert_true(point_within(groups.groups[0].at, groups.groups[groups.count - 1].at, 90 * UNIT));
    groups_free(&groups);
    sim_destroy(sim);
}

static void troops_wait_at_a_shut_gate(void **state) {
    const Wall walls[] = {{{at_units(0, -150), at_units(0, 150)}, 8, 12, 8},
                          wall(0, 150, 0, 600),
                          wall(0, -150, 0, -600)};
    StarSetup star = empty_star(200, 0);
    Sim *sim = arena_with(WALLS(walls), 6, swarm_of(state), &star, 1);
    Journey journey = journey_in(sim, at_units(-140, 0), place_star(ARENA_STAR), 0);
    assert_in_range(journey.waited, 7 * TICKS_PER_BEAT, 8 * TICKS_PER_BEAT);
    assert_in_range(journey.ticks, 21 * TICKS_PER_BEAT, 22 * TICKS_PER_BEAT);
    assert_in_range(beats_to_build(sim, at_units(-140, 0)), 21, 22);
}

static void a_wormhole_is_taken_either_way_if_it_helps(void **state) {
    for (int way = 0; way < 3; way++) {
        Wormhole hole = {{at_units(-850, 0), at_units(850, 0)}};
        StarSetup star = empty_star(way == 1 ? -1000 : way == 0 ? 1000 : -700, 0);
        Sim *sim = arena_with((Terrain){.wormholes = &hole, .wormhole_count = 1}, 7,
                              swarm_of(state), &star, 1);
        assert_in_range(beats_to_build(sim, at_units(way == 1 ? 1000 : -1000, 0)), 9, 13);
    }
}

static void a_nova_burns_its_share_of_all_but_garrisons(void **state) {
    for (int32_t kills = 20; kills <= 100; kills += 80) {
        Nova nova = {{0, 0}, 300 * UNIT, 4, 1, kills};
        StarSetup star = {at_units(150, 0), 1, 1, 1, 50};
        Sim *sim =
            arena_with((Terrain){.novas = &nova, .nova_count = 1}, 8, swarm_of(state), &star, 1);
        arena_launch(sim, 1, 400, at_units(-100, 0), place_point(at_units(-100, 0)), false);
        arena_launch(sim, 1, 30, at_units(-400, 0), place_point(at_units(-400, 0)), false);
        arena_run(sim, 2);
        assert_int_equal(sim->factions[1].burned, 0);
        arena_run(sim, 1);
        int64_t expected = 4 * kills * sim->swarm;
        int64_t slack = kills == 100 ? 0 : 3 * fixed_sqrt((uint64_t)expected);
        assert_in_range(sim->factions[1].burned, expected - slack, expected + slack);
        assert_int_equal(sim->factions[1].faded, sim->factions[1].burned);
        assert_int_equal(sim->stars[ARENA_STAR].garrison[1], 53 * sim->swarm);
        sim_destroy(sim);
    }
}

static void a_nova_may_empty_stars(void **state) {
    Nova nova = {{0, 0}, 300 * UNIT, 2, 0, 100, true};
    StarSetup star = {at_units(150, 0), 1, 1, 1, 50};
    Sim *sim = arena_with((Terrain){.novas = &nova, .nova_count = 1}, 9, swarm_of(state), &star, 1);
    arena_run(sim, 2);
    assert_int_equal(sim->stars[ARENA_STAR].owner, 0);
    assert_int_equal(sim->factions[1].burned, 52 * sim->swarm);
    sim_destroy(sim);
}

static void the_only_crown_wins_and_a_tie_does_not(void **state) {
    StarSetup stars[] = {{at_units(0, 0), 2, 1, 1, .crown = true},
                         {at_units(400, 0), 3, 1, 1, .crown = true}};
    for (int32_t crowns = 1; crowns <= 2; crowns++) {
        Sim *sim = arena_with((Terrain){.points = 9}, 10, swarm_of(state), stars, crowns);
        arena_run(sim, 12);
        assert_int_equal(sim->winner, crowns == 1 ? 2 : 0);
        assert_int_equal(sim->tick, (crowns == 1 ? 9 : 12) * TICKS_PER_BEAT);
        sim_destroy(sim);
    }
}

static void an_order_out_of_reach_goes_to_the_nearest_place(void **state) {
    (void)state;
    const Wall walls[] = {wall(0, 0, 400, 0), wall(400, 0, 400, 400), wall(400, 400, 0, 400),
                          wall(0, 400, 0, 30)};
    const Point asked[] = {at_units(200, 90), at_units(410, 200), at_units(200, -25)};
    const Point given[] = {at_units(200, -26), at_units(426, 200), at_units(200, -25)};
    for (int i = 0; i < COUNT_OF(asked); i++) {
        Sim *sim = arena_with(WALLS(walls), 11, 1, NULL, 0);
        arena_launch(sim, 1, 5, at_units(700, -300), place_point(asked[i]), false);
        assert_true(point_within(goal_point(arena_oldest(sim, 1).goal), given[i], UNIT));
        sim_destroy(sim);
    }
}

static void a_snapshot_on_terrain_plays_on_alike(void **state) {
    (void)state;
    Random random = {12};
    StarSetup stars[9];
    TerrainRoom room;
    SimSetup setup = random_setup(&random, 2, stars);
    random_terrain(&random, &setup, stars, &room);
    Sim *sim = sim_create(&setup);
    for (int round = 0; round < 24; round++) {
        uint8_t *bytes = memory_new(snapshot_size(sim), 1);
        snapshot_write(sim, bytes);
        const char *fault = NULL;
        Sim *copy = snapshot_read(&setup, bytes, snapshot_size(sim), &fault);
        assert_non_null(copy);
        Order order = random_order(&random, sim);
        order_give(sim, &order);
        order_give(copy, &order);
        for (int tick = 0; tick < 19; tick++) {
            assert_true(sim_tick(sim) && sim_tick(copy));
        }
        assert_int_equal(sim_hash(sim), sim_hash(copy));
        sim_destroy(copy);
        free(bytes);
    }
    assert_true(sim->factions[1].points > 0);
    sim_destroy(sim);
}

int main(void) {
    static int32_t one = 1;
    static int32_t thousand = 1000;
#define AT_BOTH(test)                                                                              \
    cmocka_unit_test_prestate(test, &one), cmocka_unit_test_prestate(test, &thousand)
    const struct CMUnitTest tests[] = {
        AT_BOTH(a_star_turns_with_its_garrison),
        AT_BOTH(troops_catch_an_orbiting_star),
        AT_BOTH(troops_go_round_a_wall),
        AT_BOTH(troops_leave_a_u),
        AT_BOTH(rivals_across_a_wall_lose_none),
        AT_BOTH(troops_wait_at_a_shut_gate),
        AT_BOTH(a_wormhole_is_taken_either_way_if_it_helps),
        AT_BOTH(a_nova_burns_its_share_of_all_but_garrisons),
        AT_BOTH(a_nova_may_empty_stars),
        AT_BOTH(the_only_crown_wins_and_a_tie_does_not),
        cmocka_unit_test(an_order_out_of_reach_goes_to_the_nearest_place),
        cmocka_unit_test(a_snapshot_on_terrain_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
