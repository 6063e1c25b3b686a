/* No seat, and no place in a map's file, is better than another. */
#include <string.h>

#include "ai/arena.h"
#include "analysis/statistics.h"
#include "base/memory.h"
#include "map/map.h"
#include "support/check.h"

/* Enough to catch, nine times in ten, a seat that wins twice as often as each of the others. */
enum { MATCHES = 150 };

static void shuffle(StarSetup *stars, int count, Random *random) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        StarSetup star = stars[i];
        stars[i] = stars[other];
        stars[other] = star;
    }
}

static void identical_ais_win_alike_in_any_star_order(void **state) {
    (void)state;
    Error error;
    Map *map = map_load("trefoil", &error);
    assert_non_null(map);
    StarSetup stars[7];
    assert_int_equal(map->star_count, COUNT_OF(stars));
    memcpy(stars, map->stars, sizeof stars);

    Random random = {1};
    int by_seat[FACTION_SLOTS] = {0}, by_place[FACTION_SLOTS] = {0};
    for (uint64_t seed = 1; seed <= MATCHES; seed++) {
        shuffle(stars, COUNT_OF(stars), &random);
        Arena arena = arena_open(stars, COUNT_OF(stars), seed, 1);
        arena.whims = true;
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            arena_seat(&arena, faction, "normal");
        }
        arena_play(&arena, 3600);
        by_seat[arena.sim->winner]++;
        for (int i = 0, place = 0; i < COUNT_OF(stars); i++) {
            place += stars[i].troops > 0;
            by_place[place] += stars[i].troops > 0 && stars[i].owner == arena.sim->winner;
        }
        arena_close(&arena);
    }
    assert_true(by_seat[0] < MATCHES / 4);
    assert_true(seats_chi_square(by_seat + 1, 3) < seats_chi_square_limit(3));
    assert_true(seats_chi_square(by_place + 1, 3) < seats_chi_square_limit(3));
    map_destroy(map);
}

/* With no whim, nothing but the tie-break tells the three targets apart. */
static void equal_targets_are_chosen_by_seed(void **state) {
    (void)state;
    const StarSetup stars[] = {STAR(0, 0, 1, 1, 1, 150), STAR(0, 300, 0, 0, 1, 0),
                               STAR(-260, -150, 0, 0, 1, 0), STAR(260, -150, 0, 0, 1, 0),
                               STAR(3500, 3500, 2, 1, 1, 0)};
    int chosen[3] = {0};
    for (uint64_t seed = 1; seed <= 300; seed++) {
        Arena arena = arena_open(stars, COUNT_OF(stars), seed, 1);
        arena_seat(&arena, 1, "[skill]\nwhim = 0");
        arena_play(&arena, 1);
        assert_in_range(arena.conduct[1].first_target, 1, 3);
        chosen[arena.conduct[1].first_target - 1]++;
        arena_close(&arena);
    }
    assert_true(seats_chi_square(chosen, 3) < seats_chi_square_limit(3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identical_ais_win_alike_in_any_star_order),
        cmocka_unit_test(equal_targets_are_chosen_by_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
