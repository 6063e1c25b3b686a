/* An AI's state as bytes. */
#include <stdlib.h>
#include <string.h>

#include "ai/arena.h"
#include "map/generate/generate.h"
#include "support/check.h"

static Arena mixed_match(const Map *map, uint64_t seed) {
    Arena arena = arena_open(map->stars, map->star_count, seed, 1);
    arena.whims = true;
    arena_seat(&arena, 1, "master");
    arena_seat(&arena, 2, "opportunist");
    arena_seat(&arena, 3, "[behaviours]\nchip = yes\nbait = yes\n[temper]\npatience = 30");
    return arena;
}

static void reload(Arena *arena, int32_t faction) {
    size_t size, size_again;
    const char *fault;
    uint8_t *bytes = ai_write(arena->ais[faction], &size);
    ai_destroy(arena->ais[faction]);
    arena->ais[faction] = ai_read(arena->sim, faction, bytes, size, &fault);
    assert_non_null(arena->ais[faction]);
    uint8_t *again = ai_write(arena->ais[faction], &size_again);
    assert_int_equal(bytes[0], 3); /* the current version, whatever the personality */
    assert_int_equal(size, size_again);
    assert_memory_equal(bytes, again, size);
    free(bytes);
    free(again);
}

static void a_reloaded_ai_plays_on_exactly(void **state) {
    (void)state;
    Map *map = generate_map((Recipe){.seed = 5, .stars = 13});
    Arena straight = mixed_match(map, 9), reloaded = mixed_match(map, 9),
          other = mixed_match(map, 8);
    for (int step = 0; step < 130; step++) {
        arena_play(&straight, 7);
        arena_play(&reloaded, 7);
        reload(&reloaded, step % MAX_FACTIONS + 1);
        assert_true(sim_hash(straight.sim) == sim_hash(reloaded.sim));
    }
    arena_play(&other, 910);
    assert_true(other.conduct[1].flown != straight.conduct[1].flown);
    arena_close(&straight);
    arena_close(&reloaded);
    arena_close(&other);
    map_destroy(map);
}

/* Whether the bytes are taken for a state, in which case it must be one that gives legal orders. */
static bool is_accepted(Arena *arena, const uint8_t *bytes, size_t size) {
    const char *fault = NULL;
    Ai *ai = ai_read(arena->sim, 1, bytes, size, &fault);
    if (!ai) {
        assert_non_null(fault);
        return false;
    }
    AiOrders answer = ai_think(ai, arena->sim, &arena->groups);
    for (int i = 0; i < answer.count; i++) {
        assert_null(order_fault(arena->sim, &answer.orders[i]));
    }
    ai_destroy(ai);
    return true;
}

static void damaged_bytes_are_refused_or_harmless(void **state) {
    (void)state;
    Map *map = generate_map((Recipe){.seed = 5, .stars = 13});
    Arena arena = mixed_match(map, 1);
    arena_play(&arena, 300);
    assert_true(groups_find(&arena.groups, arena.sim));
    size_t size;
    uint8_t *bytes = ai_write(arena.ais[1], &size);
    assert_true(is_accepted(&arena, bytes, size));
    for (size_t at = 0; at < size; at++) {
        assert_false(is_accepted(&arena, bytes, at));
        for (int bit = 0; bit < 8; bit++) {
            bytes[at] ^= (uint8_t)(1 << bit);
            is_accepted(&arena, bytes, size);
            bytes[at] ^= (uint8_t)(1 << bit);
        }
    }
    const char *fault;
    bytes[0] = 4;
    assert_null(ai_read(arena.sim, 1, bytes, size, &fault));
    assert_non_null(strstr(fault, "newer"));
    free(bytes);
    arena_close(&arena);
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reloaded_ai_plays_on_exactly),
        cmocka_unit_test(damaged_bytes_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
