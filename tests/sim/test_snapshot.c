/* A snapshot resumes exactly, and no bytes can make an unsound Sim. */
#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena.h"
#include "sim/snapshot.h"
#include "support/check.h"

static uint8_t *bytes_of(const Sim *sim) {
    uint8_t *bytes = memory_new(snapshot_size(sim), 1);
    snapshot_write(sim, bytes);
    return bytes;
}

static void a_match_reloaded_all_the_time_plays_the_same(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Random random = {seed};
        StarSetup stars[9];
        SimSetup setup = random_setup(&random, (int32_t)seed, stars);
        Sim *steady = sim_create(&setup);
        Sim *reloaded = sim_create(&setup);
        for (int tick = 0; tick < 900; tick++) {
            Order order = random_order(&random, steady);
            if (tick % 9 == 0) {
                assert_ptr_equal(order_give(steady, &order), order_give(reloaded, &order));
            }
            if (tick % 13 == 0) {
                const char *fault = NULL;
                uint8_t *bytes = bytes_of(reloaded);
                sim_destroy(reloaded);
                reloaded = snapshot_read(&setup, bytes, snapshot_size(steady), &fault);
                assert_null(fault);
                free(bytes);
            }
            assert_true(sim_tick(steady) && sim_tick(reloaded));
            assert_int_equal(sim_hash(reloaded), sim_hash(steady));
        }
        assert_int_equal(reloaded->troop_ticks, steady->troop_ticks);
        sim_destroy(steady);
        sim_destroy(reloaded);
    }
}

static void altered_bytes_are_refused_or_sound(void **state) {
    (void)state;
    Random random = {21};
    StarSetup stars[9];
    SimSetup setup = random_setup(&random, 1, stars);
    Sim *sim = sim_create(&setup);
    size_t size = snapshot_size(sim);
    uint8_t *bytes = bytes_of(sim);
    const char *fault = NULL;
    int refused = 0;
    for (size_t at = 0; at < 520; at++) {
        uint8_t flip = (uint8_t)(1 << random_below(&random, 8));
        bytes[at] ^= flip;
        Sim *altered = snapshot_read(&setup, bytes, size, &fault);
        bytes[at] ^= flip;
        refused += !altered;
        if (altered) {
            arena_run(altered, 1);
        }
        sim_destroy(altered);
    }
    assert_in_range(refused, 300, 519);
    assert_null(snapshot_read(&setup, bytes, size - 1, &fault));
    assert_null(snapshot_read(&setup, bytes, 3, &fault));
    free(bytes);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_reloaded_all_the_time_plays_the_same),
        cmocka_unit_test(altered_bytes_are_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
