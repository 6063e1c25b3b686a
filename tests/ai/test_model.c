/* The AI's model of a match, against the real simulation. */
#include <stdio.h>
#include <stdlib.h>

#include "ai/arena.h"
#include "ai/deal/deal.h"
#include "ai/orders.h"
#include "base/memory.h"
#include "map/generate/generate.h"
#include "support/check.h"

enum { HORIZON = 40, STEP = 4 };

/* How far a foretelling was out, summed over trials. */
typedef struct Misses {
    int stars, changed;   /* foretold with another owner or level, of those that changed */
    int64_t troops, lost; /* the error in each side's troops, and all that died or were spent */
} Misses;

/* Gives each side's deal both to the match and to a copy of its position. */
static void deal_to_both(Arena *arena, const Survey *survey, Position *model) {
    Error error;
    Personality *master = personality_load("master", &error);
    StarReach *reach = memory_new(1, sizeof *reach);
    Deal *deal = memory_new(1, sizeof *deal);
    /* The orders are given only once, so they must name their stars and pay at once. */
    master->traits.swerve = false;
    master->traits.pause = 2;
    Tunings tunings = tuned;
    tunings.by_sides[1].grow_pay = FAR;
    reach_find(reach, &survey->position);
    position_copy(model, &survey->position);
    OrderSheet sheet = {0};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Stance stance;
        stance_take(&stance, &survey->position, &master->traits, &tunings, faction, 0);
        deal_begin(deal, &survey->position, reach, &stance);
        deal_finish(deal);
        orders_write(&sheet, arena->sim, &arena->groups, survey, deal);
        for (int32_t i = 0; i < deal->move_count; i++) {
            position_move(model, deal->moves[i]);
        }
    }
    for (int i = 0; i < sheet.count; i++) {
        assert_null(order_give(arena->sim, &sheet.orders[i]));
    }
    free(sheet.orders);
    free(deal);
    free(reach);
    personality_destroy(master);
}

static void try_a_plan(Arena *arena, Atlas *atlas, Misses *misses) {
    const Sim *sim = arena->sim;
    assert_true(groups_find(&arena->groups, sim));
    const Survey *survey = atlas_survey(atlas, sim, &arena->groups, 0, 1);
    Position *model = memory_new(1, sizeof *model);
    deal_to_both(arena, survey, model);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        misses->lost -= (sim->factions[faction].made - sim->factions[faction].alive) / sim->swarm;
    }
    for (int tick = 0; tick < HORIZON * TICKS_PER_BEAT; tick++) {
        assert_true(sim_tick(arena->sim));
    }
    for (int beats = 0; beats < HORIZON; beats += STEP) {
        position_advance(model, STEP);
    }
    for (int32_t i = 0; i < model->chart->star_count; i++) {
        const Star *real = &sim->stars[model->chart->stars[i].id];
        const Holding *before = &survey->position.stars[i], *after = &model->stars[i];
        misses->changed += real->owner != before->owner || real->level != before->level;
        misses->stars += real->owner != after->owner || real->level != after->level;
    }
    Totals totals[FACTION_SLOTS];
    position_totals(model, totals);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        misses->troops += llabs(totals[faction].troops - sim->factions[faction].alive / sim->swarm);
        misses->lost += (sim->factions[faction].made - sim->factions[faction].alive) / sim->swarm;
    }
    free(model);
}

static Misses misses_on(bool terrain, int32_t swarm) {
    Misses misses = {0};
    for (uint64_t seed = 1; seed <= 14; seed++) {
        Map *map = generate_map((Recipe){.seed = seed, .terrain = terrain});
        Arena arena = arena_of(map_sim_setup(map, seed, swarm));
        Atlas *atlas = atlas_create(arena.sim, seed, false);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            arena_seat(&arena, faction, "hard");
        }
        for (int trial = 0; trial < 8; trial++) {
            arena_play(&arena, 30);
            if (arena.sim->outcome == OUTCOME_PLAYING && !arena.sim->factions[1].out &&
                !arena.sim->factions[2].out && !arena.sim->factions[3].out) {
                try_a_plan(&arena, atlas, &misses);
            }
        }
        atlas_destroy(atlas);
        arena_close(&arena);
        map_destroy(map);
    }
    printf("terrain %d, swarm %d: %d stars wrong of %d that changed; %lld troops of %lld\n",
           terrain, swarm, misses.stars, misses.changed, (long long)misses.troops,
           (long long)misses.lost);
    return misses;
}

/* A model in which nothing happened would be wrong by all that changed, and all that were lost. */
static void a_plan_plays_out_as_it_does_in_the_match(void **state) {
    (void)state;
    const Misses trials[] = {misses_on(false, 1), misses_on(false, 20), misses_on(true, 1)};
    for (int i = 0; i < COUNT_OF(trials); i++) {
        assert_true(trials[i].changed > 60);
        assert_true(trials[i].stars * 4 < trials[i].changed);
        assert_true(trials[i].troops * 5 < trials[i].lost);
    }
}

/* A fleet has no coordinates, yet it knows how far it is from every star. */
static void a_fleet_stays_where_its_flights_say(void **state) {
    (void)state;
    Map *map = generate_map((Recipe){.seed = 2, .stars = 40});
    Arena arena = arena_of(map_sim_setup(map, 1, 1));
    Atlas *atlas = atlas_create(arena.sim, 1, false);
    const Position *start = &atlas_survey(atlas, arena.sim, &arena.groups, 0, 1)->position;
    const StarChart *chart = start->chart;
    Position *model = memory_new(1, sizeof *model);
    int checked = 0;
    for (int32_t goal = 1; goal < chart->place_count; goal++) {
        int32_t way = point_distance(chart->at[0], chart->at[goal]) / UNIT,
                flown = 3 * STEP * TICKS_PER_BEAT;
        if (way < flown + 100) {
            continue;
        }
        position_copy(model, start);
        position_add_fleet(model, (Force){1000, 1, (uint8_t)goal}, &chart->times[0]);
        for (int step = 0; step < 3; step++) {
            position_advance(model, STEP);
        }
        Point at = {chart->at[0].x + (chart->at[goal].x - chart->at[0].x) / way * flown,
                    chart->at[0].y + (chart->at[goal].y - chart->at[0].y) / way * flown};
        for (int32_t star = 0; star < chart->star_count; star++) {
            int32_t real = point_distance(at, chart->at[star]) / UNIT;
            assert_true(abs(model->times[0].ticks[star] - real) <= (real < 150 ? 60 : 20));
        }
        checked++;
    }
    assert_true(checked > 40);
    free(model);
    atlas_destroy(atlas);
    arena_close(&arena);
    map_destroy(map);
}

static void a_swarm_bound_for_a_point_is_read_by_its_heading(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 0), STAR(900, 0, 2, 1, 1, 200)};
    for (int32_t aside = 0; aside <= 150; aside += 150) {
        Arena arena = arena_open(stars, COUNT_OF(stars), 1, 1);
        Order order = {.faction = 2,
                       .star = 1,
                       .to = place_point((Point){500 * UNIT, aside * UNIT}),
                       .count = ALL_TROOPS};
        assert_null(order_give(arena.sim, &order));
        arena_play(&arena, 8);
        assert_true(groups_find(&arena.groups, arena.sim));
        Atlas *atlas = atlas_create(arena.sim, 1, true);
        const Position *position = &atlas_survey(atlas, arena.sim, &arena.groups, 0, 1)->position;
        int32_t goal = position->forces[COUNT_OF(stars)].goal;
        assert_int_equal(goal < COUNT_OF(stars) && position->stars[goal].owner == 1, aside == 0);
        atlas_destroy(atlas);
        arena_close(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swarm_bound_for_a_point_is_read_by_its_heading),
        cmocka_unit_test(a_plan_plays_out_as_it_does_in_the_match),
        cmocka_unit_test(a_fleet_stays_where_its_flights_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
