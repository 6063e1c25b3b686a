/* Every level and personality among each kind of terrain. */
#include <stdlib.h>

#include "ai/arena.h"
#include "base/memory.h"
#include "map/generate/generate.h"
#include "support/check.h"

#define AT(x, y)                                                                                   \
    { (x) * UNIT, (y)*UNIT }

static const char *const players[] = {"easy",   "normal",  "hard",   "master",
                                      "rusher", "builder", "turtle", "opportunist"};

/* Everyone first builds that star, and loses no troop on the way. */
static void all_build(int32_t star, const StarSetup *stars, int count, Terrain terrain) {
    for (int i = 0; i < COUNT_OF(players); i++) {
        Arena arena = arena_among(stars, count, terrain);
        arena_seat(&arena, 1, players[i]);
        while (arena.sim->stars[star].owner != 1 && arena_beat(&arena) < 150) {
            arena_play(&arena, 1);
        }
        assert_int_equal(arena.conduct[1].first_target, star);
        assert_int_equal(arena.sim->stars[star].owner, 1);
        assert_in_range(arena.sim->factions[1].burned, 0, 5);
        arena_close(&arena);
    }
}

static void a_star_behind_a_wall_or_a_shut_gate_is_far(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 145), STAR(300, 0, 0, 0, 1, 0),
                               STAR(-500, 0, 0, 0, 1, 0), STAR(3900, 3900, 2, 1, 1, 0)};
    Wall wall = {.ends = {AT(150, -1500), AT(150, 1500)}};
    all_build(2, stars, COUNT_OF(stars), (Terrain){.walls = &wall, .wall_count = 1});
    wall.open = wall.shut = wall.shift = 200;
    all_build(2, stars, COUNT_OF(stars), (Terrain){.walls = &wall, .wall_count = 1});
}

static void master_leads_its_troops_round_a_shut_gate(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 145), STAR(600, 0, 0, 0, 1, 0),
                               STAR(3900, 3900, 2, 1, 1, 0)};
    Wall gate = {{AT(300, -120), AT(300, 120)}, .open = 200, .shut = 200, .shift = 200};
    Arena arena = arena_among(stars, COUNT_OF(stars), (Terrain){.walls = &gate, .wall_count = 1});
    arena_seat(&arena, 1, "master");
    arena_play(&arena, 45);
    assert_true(wall_is_shut(&gate, arena.sim->tick));
    assert_int_equal(arena.sim->stars[1].owner, 1);
    arena_close(&arena);
}

static void a_star_through_a_wormhole_is_near(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 145), STAR(3000, 0, 0, 0, 1, 0),
                               STAR(-1500, 0, 0, 0, 1, 0), STAR(-3900, 3900, 2, 1, 1, 0)};
    Wormhole wormhole = {{AT(130, 0), AT(2870, 0)}};
    all_build(1, stars, COUNT_OF(stars), (Terrain){.wormholes = &wormhole, .wormhole_count = 1});
}

/* Leaving at beat 0 would meet the first firing in the middle of the circle. */
static void a_nova_is_waited_out(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 145), STAR(700, 0, 0, 0, 1, 0),
                               STAR(-3900, 3900, 2, 1, 1, 0)};
    Nova nova = {.at = AT(350, 0), .radius = 120 * UNIT, .every = 24, .shift = 9, .kills = 100};
    all_build(1, stars, COUNT_OF(stars), (Terrain){.novas = &nova, .nova_count = 1});
}

static void a_crown_comes_before_a_nearer_star(void **state) {
    (void)state;
    StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 145), STAR(450, 0, 0, 0, 1, 0),
                         STAR(-350, 0, 0, 0, 1, 0), STAR(3900, 3900, 2, 1, 1, 0)};
    stars[1].crown = true;
    all_build(1, stars, COUNT_OF(stars), (Terrain){.points = 200});
}

/* The two stars start equally far off, and circle a centre to one side. */
static void a_star_that_is_coming_is_nearer_than_one_that_is_going(void **state) {
    (void)state;
    StarSetup stars[] = {STAR(0, -1100, 1, 1, 1, 145), STAR(800, 0, 0, 0, 1, 0),
                         STAR(-800, 0, 0, 0, 1, 0), STAR(3900, 3900, 2, 1, 1, 0)};
    for (int32_t coming = 1; coming <= 2; coming++) {
        stars[1].orbit.beats = stars[2].orbit.beats = coming == 1 ? -440 : 440;
        Arena arena = arena_among(stars, COUNT_OF(stars), (Terrain){0});
        arena_seat(&arena, 1, "[skill]\nwhim = 0");
        arena_play(&arena, 1);
        assert_int_equal(arena.conduct[1].first_target, coming);
        arena_close(&arena);
    }
}

static void a_reloaded_master_plays_on_exactly_among_terrain(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Map *map = generate_map((Recipe){.seed = seed, .stars = 13, .terrain = true});
        Arena arenas[2];
        for (int i = 0; i < 2; i++) {
            arenas[i] = arena_among(map->stars, map->star_count, map->terrain);
            arena_seat(&arenas[i], 1, "master");
            arena_seat(&arenas[i], 2, "normal");
        }
        for (int step = 0; step < 30; step++) {
            size_t size;
            const char *fault;
            uint8_t *bytes = ai_write(arenas[1].ais[1 + step % 2], &size);
            ai_destroy(arenas[1].ais[1 + step % 2]);
            arenas[1].ais[1 + step % 2] = ai_read(arenas[1].sim, 1 + step % 2, bytes, size, &fault);
            free(bytes);
            arena_play(&arenas[0], 13);
            arena_play(&arenas[1], 13);
            assert_true(sim_hash(arenas[0].sim) == sim_hash(arenas[1].sim));
        }
        arena_close(&arenas[0]);
        arena_close(&arenas[1]);
        map_destroy(map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_behind_a_wall_or_a_shut_gate_is_far),
        cmocka_unit_test(master_leads_its_troops_round_a_shut_gate),
        cmocka_unit_test(a_star_through_a_wormhole_is_near),
        cmocka_unit_test(a_nova_is_waited_out),
        cmocka_unit_test(a_crown_comes_before_a_nearer_star),
        cmocka_unit_test(a_star_that_is_coming_is_nearer_than_one_that_is_going),
        cmocka_unit_test(a_reloaded_master_plays_on_exactly_among_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
