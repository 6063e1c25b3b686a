/* The rules that the nine outcomes leave out: flight, orders, rallies, garrisons, limits, the end.
 */
#include <math.h>

#include "sim/arena.h"
#include "sim/groups.h"
#include "sim/state_builder.h"
#include "sim/troops.h"
#include "support/check.h"

static const Point centre = {0, 0};

static void give(Sim *sim, Order order) {
    assert_null(order_give(sim, &order));
}

static void send(Sim *sim, int32_t faction, int32_t from, Place to, int32_t count) {
    give(sim, (Order){.kind = ORDER_SEND_GARRISON,
                      .faction = faction,
                      .star = from,
                      .to = to,
                      .count = count});
}

static void troops_fly_one_unit_a_tick_on_any_bearing(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 360; degrees += 7) {
        Sim *sim = arena_create((uint64_t)degrees, 1, NULL, 0);
        double bearing = degrees * M_PI / 180;
        double far = 300 + degrees * 10;
        Point to = at_units((int32_t)(cos(bearing) * far), (int32_t)(sin(bearing) * far));
        assert_true(state_builder_add(sim, 1, centre, goal_make(to, DUTY_GATHER), 77U * degrees));
        arena_run(sim, 10);
        assert_in_range(point_distance(centre, arena_oldest(sim, 1).at), 238 * UNIT, 242 * UNIT);
        sim_destroy(sim);
    }
}

static void assert_near_its_star(void *context, Troop troop) {
    (void)context;
    if (goal_duty(troop.goal) == DUTY_GARRISON) {
        assert_in_range(point_distance(troop.at, goal_point(troop.goal)), 0, 74 * UNIT);
    }
}

static void garrisons_never_stray(void **state) {
    (void)state;
    Random random = {5};
    StarSetup stars[9];
    SimSetup setup = random_setup(&random, 3, stars);
    Sim *sim = sim_create(&setup);
    for (int tick = 0; tick < 1500; tick++) {
        Order order = random_order(&random, sim);
        if (tick % 20 == 0) {
            order_give(sim, &order);
        }
        assert_true(sim_tick(sim));
        troops_walk(sim, 1, assert_near_its_star, NULL);
    }
    sim_destroy(sim);
}

static void an_upgrade_order_buys_one_level(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, &(StarSetup){centre, 1, 1, 4, 350}, 1);
    send(sim, 1, ARENA_STAR, place_star(ARENA_STAR), ALL_TROOPS);
    arena_run(sim, 20);
    assert_int_equal(sim->stars[ARENA_STAR].level, 2);
    assert_int_equal(sim->stars[ARENA_STAR].progress, 0);
    assert_int_equal(sim->factions[1].spent, 100);
    assert_int_equal(arena_afield(sim, 1), sim->stars[ARENA_STAR].garrison[1]);
    sim_destroy(sim);
}

static void an_upgrade_order_retakes_a_star_that_falls_first(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, &(StarSetup){centre, 1, 1, 2, 0}, 1);
    arena_launch(sim, 1, 300, at_units(700, 0), place_star(ARENA_STAR), false);
    arena_launch(sim, 2, 130, at_units(-150, 0), place_star(ARENA_STAR), false);
    arena_run(sim, 12);
    assert_int_equal(sim->stars[ARENA_STAR].owner, 0);
    arena_run(sim, 30);
    assert_int_equal(sim->stars[ARENA_STAR].owner, 1);
    assert_int_equal(sim->stars[ARENA_STAR].level, 1);
    assert_int_equal(sim->stars[ARENA_STAR].progress, 0);
    sim_destroy(sim);
}

static void rival_guards_spend_nothing_and_annihilate(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, &(StarSetup){centre, 0, 0, 2, 0}, 1);
    arena_launch(sim, 1, 5, at_units(-150, 0), place_star(ARENA_STAR), true);
    arena_launch(sim, 2, 3, at_units(150, 0), place_star(ARENA_STAR), true);
    arena_run(sim, 10);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[1], 2);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[2], 0);
    assert_int_equal(sim->factions[1].spent + sim->factions[2].spent, 0);
    sim_destroy(sim);
}

static void a_rally_lasts_until_its_source_falls(void **state) {
    (void)state;
    const StarSetup stars[] = {{centre, 1, 1, 2, 0}, {at_units(240, 0), 0, 0, 2, 0}};
    Sim *sim = arena_create(1, 1, stars, 2);
    give(sim, (Order){.kind = ORDER_RALLY, .faction = 1, .star = ARENA_STAR, .to = place_star(4)});
    arena_run(sim, 30);
    assert_int_equal(sim->stars[ARENA_STAR].garrison[1], 0);
    assert_in_range(sim->stars[4].garrison[1], 20, 25);
    assert_int_equal(sim->stars[4].progress, 0);
    arena_launch(sim, 2, 150, at_units(-150, 0), place_star(ARENA_STAR), false);
    arena_run(sim, 12);
    assert_int_equal(sim->stars[ARENA_STAR].rally, NO_STAR);
    sim_destroy(sim);
}

static void the_survey_covers_every_troop_in_flight(void **state) {
    (void)state;
    Random random = {8};
    StarSetup stars[9];
    SimSetup setup = random_setup(&random, 7, stars);
    Sim *sim = sim_create(&setup);
    GroupList groups = {0};
    int seen = 0;
    for (int beat = 0; beat < 40; beat++) {
        Order order = random_order(&random, sim);
        order_give(sim, &order);
        arena_run(sim, 1);
        assert_true(groups_find(&groups, sim));
        int64_t troops[FACTION_SLOTS] = {0};
        for (const Group *group = groups.groups; group < groups.groups + groups.count; group++) {
            Order recall = {.kind = ORDER_SEND_GROUP,
                            .faction = group->owner,
                            .centre = group->at,
                            .radius = group->radius,
                            .bound = group->to,
                            .count = ALL_TROOPS};
            assert_true(order_headcount(sim, &recall) >= group->count);
            troops[group->owner] += group->count;
            seen++;
        }
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            for (int32_t star = 0; star < sim->star_count; star++) {
                troops[faction] += sim->stars[star].garrison[faction];
            }
            assert_int_equal(troops[faction], sim->factions[faction].alive);
        }
    }
    assert_true(seen > 40);
    groups_free(&groups);
    sim_destroy(sim);
}

static void illegal_orders_change_nothing(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, NULL, 0);
    uint64_t before = sim_hash(sim);
    const Order illegal[] = {
        {.kind = ORDER_RESIGN, .faction = 4},
        {.kind = (OrderKind)9, .faction = 1},
        {.kind = ORDER_RALLY, .faction = 1, .star = 1},
        {.kind = ORDER_SEND_GARRISON, .faction = 1, .star = 3, .count = 1},
        {.kind = ORDER_SEND_GARRISON, .faction = 1, .count = 0},
        {.kind = ORDER_SEND_GARRISON, .faction = 1, .count = 1, .to = {-2}},
        {.kind = ORDER_SEND_GARRISON, .faction = 1, .count = 1, .to = {NO_STAR, {INT32_MIN, 0}}},
        {.kind = ORDER_SEND_CIRCLE, .faction = 1, .count = 1, .radius = -1},
        {.kind = ORDER_SEND_CIRCLE, .faction = 1, .count = 1, .centre = {INT32_MAX, 0}},
        {.kind = ORDER_SEND_GROUP, .faction = 1, .count = 1, .bound = {3}},
    };
    for (size_t i = 0; i < sizeof illegal / sizeof *illegal; i++) {
        assert_non_null(order_give(sim, &illegal[i]));
    }
    assert_int_equal(sim_hash(sim), before);
    Order legal = {.kind = ORDER_SEND_CIRCLE, .faction = 1, .count = 1, .radius = INT32_MAX};
    for (int i = 0; i < MAX_ORDERS_PER_BEAT; i++) {
        give(sim, legal);
    }
    assert_non_null(order_give(sim, &legal));
    arena_run(sim, 1);
    give(sim, legal);
    sim_destroy(sim);
}

static void each_event_is_reported_once(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, &(StarSetup){centre, 2, 2, 2, 30}, 1);
    arena_launch(sim, 1, 300, at_units(-150, 0), place_star(ARENA_STAR), false);
    int64_t counts[EVENT_END + 1] = {0};
    for (int tick = 0; tick < 400; tick++) {
        assert_true(sim_tick(sim));
        for (int32_t i = 0; i < sim->event_count; i++) {
            counts[sim->events[i].kind] += sim->events[i].count;
        }
    }
    assert_int_equal(counts[EVENT_SEND], 300);
    assert_int_equal(counts[EVENT_CLASH], sim->factions[1].fought + sim->factions[2].fought);
    assert_int_equal(counts[EVENT_HIT], 100);
    assert_int_equal(counts[EVENT_DESTROY], 2);
    assert_int_equal(counts[EVENT_SPEND], 100);
    assert_int_equal(counts[EVENT_BUILD], 1);
    sim_destroy(sim);
}

/* Faction 2 flies off with `troops`, and loses its only star. Returns the ticks it then lasts. */
static int32_t ticks_without_a_star(int32_t troops) {
    const StarSetup stars[] = {{centre, 1, 1, 1, 150}, {at_units(300, 0), 2, 1, 1, troops}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, 1});
    send(sim, 2, 1, place_point(at_units(900, 0)), ALL_TROOPS);
    send(sim, 1, 0, place_star(1), ALL_TROOPS);
    int32_t ticks = 0;
    while (sim->outcome == OUTCOME_PLAYING && sim->tick < 9000) {
        assert_true(sim_tick(sim));
        ticks += sim->factions[2].stars == 0;
    }
    assert_int_equal(sim->winner, 1);
    assert_int_equal(sim->factions[2].faded, troops);
    assert_true(sim_books_balance(sim));
    sim_destroy(sim);
    return ticks;
}

static void a_faction_with_no_star_goes_out(void **state) {
    (void)state;
    assert_int_equal(ticks_without_a_star(99), 1);
    assert_int_equal(ticks_without_a_star(100), HOMELESS_BEATS * TICKS_PER_BEAT);
}

static void resigning_together_is_a_draw(void **state) {
    (void)state;
    Sim *sim = arena_create(1, 1, NULL, 0);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        give(sim, (Order){.kind = ORDER_RESIGN, .faction = faction});
    }
    arena_run(sim, 1);
    assert_int_equal(sim->outcome, OUTCOME_DRAW);
    assert_int_equal(sim->tick, 1);
    assert_int_equal(sim->stars[0].owner, 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(troops_fly_one_unit_a_tick_on_any_bearing),
        cmocka_unit_test(garrisons_never_stray),
        cmocka_unit_test(an_upgrade_order_buys_one_level),
        cmocka_unit_test(an_upgrade_order_retakes_a_star_that_falls_first),
        cmocka_unit_test(rival_guards_spend_nothing_and_annihilate),
        cmocka_unit_test(a_rally_lasts_until_its_source_falls),
        cmocka_unit_test(the_survey_covers_every_troop_in_flight),
        cmocka_unit_test(illegal_orders_change_nothing),
        cmocka_unit_test(each_event_is_reported_once),
        cmocka_unit_test(a_faction_with_no_star_goes_out),
        cmocka_unit_test(resigning_together_is_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
