/* Each side's chance of winning. */
#include <math.h>
#include <stdlib.h>

#include "ai/arena.h"
#include "ai/judge.h"
#include "base/memory.h"
#include "map/generate/generate.h"
#include "support/check.h"

static Evidence evidence_of(Arena *arena) {
    Atlas *atlas = atlas_create(arena->sim, 1, false);
    assert_true(groups_find(&arena->groups, arena->sim));
    Evidence evidence = judge_match(atlas, arena->sim, &arena->groups);
    atlas_destroy(atlas);
    return evidence;
}

static int32_t chance_among(const StarSetup *stars, int count, Terrain terrain) {
    Arena arena = arena_among(stars, count, terrain);
    arena_play(&arena, 50);
    Evidence evidence = evidence_of(&arena);
    arena_close(&arena);
    return judge_chance(&evidence, 1);
}

static void equal_seats_have_equal_chances_on_a_map_of_any_size(void **state) {
    (void)state;
    for (int stars = 13; stars < 400; stars *= 3) {
        Map *map = generate_map((Recipe){.seed = 1, .stars = stars});
        Arena arena = arena_of(map_sim_setup(map, 1, 1));
        Evidence evidence = evidence_of(&arena);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            assert_in_range(judge_chance(&evidence, faction), CERTAIN * 30 / 100,
                            CERTAIN * 37 / 100);
        }
        arena_close(&arena);
        map_destroy(map);
    }
}

static void more_troops_levels_or_crowns_are_better(void **state) {
    (void)state;
    for (int sides = 2; sides <= 3; sides++) {
        StarSetup stars[] = {STAR(0, 900, 1, 2, 3, 100), STAR(-780, -450, 2, 2, 3, 100),
                             STAR(780, -450, 3, 2, 3, 100)};
        int32_t even = chance_among(stars, sides, (Terrain){0});
        stars[0].troops += 100;
        assert_true(chance_among(stars, sides, (Terrain){0}) > even + CERTAIN / 50);
        stars[0].troops -= 100;
        stars[0].level++;
        assert_true(chance_among(stars, sides, (Terrain){0}) > even + CERTAIN / 10);
        stars[0].level--;
        stars[0].crown = true;
        assert_true(chance_among(stars, sides, (Terrain){.points = 70}) > CERTAIN * 3 / 4);
    }
}

/* Chance scores 0.667 while three sides are in, and 0.5 for two. */
static void it_foretells_matches_that_it_was_not_fitted_to(void **state) {
    (void)state;
    double judged = 0, guessed = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Map *map = generate_map((Recipe){.seed = seed, .stars = 16});
        Arena arena = arena_of(map_sim_setup(map, seed, 1));
        Evidence moments[90];
        int count = 0;
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            arena_seat(&arena, faction, "normal");
        }
        for (; count < COUNT_OF(moments) && arena.sim->outcome == OUTCOME_PLAYING; count++) {
            moments[count] = evidence_of(&arena);
            arena_play(&arena, 40);
        }
        for (const Evidence *moment = moments; moment < moments + count; moment++) {
            int32_t sum = 0, sides = moment->playing[1] + moment->playing[2] + moment->playing[3];
            for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
                int32_t chance = judge_chance(moment, faction);
                judged += pow((double)chance / CERTAIN - (faction == arena.sim->winner), 2);
                sum += chance;
            }
            guessed += 1 - 1.0 / sides;
            assert_in_range(sum, CERTAIN - CERTAIN / 200, CERTAIN + CERTAIN / 200);
        }
        arena_close(&arena);
        map_destroy(map);
    }
    assert_true(judged < 0.75 * guessed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_seats_have_equal_chances_on_a_map_of_any_size),
        cmocka_unit_test(more_troops_levels_or_crowns_are_better),
        cmocka_unit_test(it_foretells_matches_that_it_was_not_fitted_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
