/* Journeys, novas and a star's forecast, held against the simulation. */
#include "predict/burn.h"
#include "predict/outlook.h"
#include "sim/arena.h"
#include "support/check.h"

static void a_journey_with_too_many_stops_still_ends_at_its_star(void **state) {
    (void)state;
    StarSetup moon = {at_units(3000, 0), .max_level = 1, .orbit = {480, at_units(2900, 0)}};
    Sim *sim = arena_create(1, 1, &moon, 1);
    Journey journey = journey_in(sim, at_units(-3000, 0), place_star(ARENA_STAR), 0);
    assert_int_equal(journey.stop_count, MOST_STOPS);
    assert_int_equal(journey.stops[MOST_STOPS - 1].tick, journey.ticks);
    Point star = orbit_place(moon.orbit, moon.at, journey.ticks);
    assert_true(point_within(journey_place(&journey, journey.ticks), star, SPEND_RADIUS * UNIT));
    sim_destroy(sim);
}

/* The swarm's middle is at x = 0 as the nova fires. It lies across the way, at its rim, or clear.
 */
static void a_nova_takes_what_is_foretold(void **state) {
    (void)state;
    for (int32_t aside = 0; aside <= 600; aside += 300) {
        Nova nova = {at_units(0, aside), 300 * UNIT, .every = 25, .kills = 50};
        StarSetup star = {at_units(500, 0), .max_level = 1};
        Sim *sim = arena_with((Terrain){.novas = &nova, .nova_count = 1}, 1, 1, &star, 1);
        Journey journey = journey_in(sim, at_units(-600, 0), place_star(ARENA_STAR), 0);
        int32_t likely = burn_survivors(&sim->terrain, &journey);
        arena_launch(sim, 1, 1000, at_units(-600, 0), place_star(ARENA_STAR), true);
        arena_run(sim, 49);
        assert_in_range(arena_afield(sim, 1), likely - 50, likely + 50);
        sim_destroy(sim);
    }
}

static void guards_at_a_rivals_star_kill_what_it_makes(void **state) {
    (void)state;
    StarSetup star = {at_units(0, 0), .owner = 2, .level = 1, .max_level = 1};
    Sim *sim = arena_create(1, 1, &star, 1);
    arena_launch(sim, 1, 100, at_units(-100, 0), place_star(ARENA_STAR), true);
    arena_run(sim, 10);
    Outlook then = outlook_exact(sim, ARENA_STAR);
    outlook_wait(&then, 40);
    arena_run(sim, 40);
    assert_int_equal(then.garrison[1], sim->stars[ARENA_STAR].garrison[1]);
    assert_int_equal(then.garrison[2], sim->stars[ARENA_STAR].garrison[2]);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_journey_with_too_many_stops_still_ends_at_its_star),
        cmocka_unit_test(a_nova_takes_what_is_foretold),
        cmocka_unit_test(guards_at_a_rivals_star_kill_what_it_makes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
