/* Every path gives the reference's hash on every tick of seeded random matches, and after stretches
 * in which nothing looks at the troops. */
#include "base/memory.h"
#include "platform/thread_pool.h"
#include "sim/arena.h"
#include "sim/engine.h"
#include "sim/groups.h"
#include "sim/reference.h"
#include "support/check.h"

typedef struct Path {
    Simd simd;
    int threads;
    int32_t ticks_a_look;
} Path;

typedef struct Trial {
    int32_t swarm, ticks, ticks_an_order;
    int path_count;
    void (*add_terrain)(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room);
} Trial;

static const Path paths[] = {{SIMD_AVX2, 1, 1},   {SIMD_SCALAR, 1, 1},  {SIMD_128, 1, 1},
                             {SIMD_AVX512, 1, 1}, {SIMD_AVX512, 1, 61}, {SIMD_128, 1, 13},
                             {SIMD_128, 2, 1},    {SIMD_SCALAR, 3, 1},  {SIMD_AVX2, 2, 37},
                             {SIMD_AVX512, 16, 1}};

enum { LONE_PATHS = 6 };

static uint64_t groups_digest(const Sim *sim) {
    GroupList groups = {0};
    assert_true(groups_find(&groups, sim));
    uint64_t digest = 0;
    for (const Group *group = groups.groups; group < groups.groups + groups.count; group++) {
        digest = hash_mix(hash_mix(digest, (uint64_t)group->count), (uint64_t)group->radius);
        digest = hash_mix(hash_mix(digest, (uint64_t)group->at.x), (uint64_t)group->at.y);
    }
    groups_free(&groups);
    return digest;
}

/* Returns everyone's losses, so that a test can see that the match was not idle. */
static Faction play(uint64_t seed, Trial trial) {
    Random random = {seed};
    StarSetup stars[9];
    SimSetup setup = random_setup(&random, trial.swarm, stars);
    TerrainRoom room;
    if (trial.add_terrain) {
        trial.add_terrain(&random, &setup, stars, &room);
    }
    Reference reference = reference_create(&setup);
    Sim *sims[COUNT_OF(paths)];
    Workers *pools[COUNT_OF(paths)];
    for (int i = 0; i < trial.path_count; i++) {
        sims[i] = sim_create(&setup);
        pools[i] = thread_pool_create(paths[i].threads);
        sim_use_simd(sims[i], simd_available(paths[i].simd) ? paths[i].simd : simd_best());
        sim_use_workers(sims[i], pools[i]);
    }
    /* One runs out of ages early on. */
    sims[2]->engine->armies[1].next_age = INT32_MAX - 10 * trial.swarm;
    for (int32_t tick = 0; tick < trial.ticks; tick++) {
        for (int n = tick == 0 ? 12 : tick % trial.ticks_an_order == 0; n > 0; n--) {
            Order order = random_order(&random, sims[0]);
            if (!order_fault(sims[0], &order)) {
                reference_order(&reference, &order);
            }
            for (int i = 0; i < trial.path_count; i++) {
                order_give(sims[i], &order);
            }
        }
        reference_tick(&reference);
        uint64_t expected = reference_hash(&reference);
        for (int i = 0; i < trial.path_count; i++) {
            assert_true(sim_tick(sims[i]));
            if ((trial.ticks - 1 - tick) % paths[i].ticks_a_look == 0 &&
                sim_hash(sims[i]) != expected) {
                fail_msg("seed %d, path %d differs at tick %d", (int)seed, i, tick + 1);
            }
        }
        assert_int_equal(groups_digest(sims[0]), groups_digest(sims[1]));
        assert_int_equal(groups_digest(sims[0]), groups_digest(sims[2]));
        assert_true(sim_books_balance(sims[trial.path_count - 1]));
        assert_false(trial.swarm == 1 && tick % 4 == 0 && enemies_touch(sims[0]));
    }
    Faction books = {0};
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        books.fought += sims[0]->factions[id].fought;
        books.burned += sims[0]->factions[id].burned;
        books.spent += sims[0]->factions[id].spent;
        books.faded += sims[0]->factions[id].faded;
    }
    for (int i = 0; i < trial.path_count; i++) {
        sim_destroy(sims[i]);
        thread_pool_destroy(pools[i]);
    }
    reference_free(&reference);
    return books;
}

static void small_matches_agree(void **state) {
    (void)state;
    Faction sum = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Faction books = play(seed, (Trial){1, 1800, 25, LONE_PATHS});
        sum.fought += books.fought;
        sum.spent += books.spent;
        sum.faded += books.faded;
    }
    assert_true(sum.fought > 0 && sum.spent > 0 && sum.faded > 0);
}

static void matches_of_many_blocks_agree(void **state) {
    (void)state;
    assert_true(play(11, (Trial){12, 420, 10, LONE_PATHS}).fought > 1000);
}

static void threads_agree(void **state) {
    (void)state;
    assert_true(play(13, (Trial){90, 90, 10, COUNT_OF(paths)}).fought > 1000);
}

static void terrain_agrees(void **state) {
    (void)state;
    for (uint64_t seed = 21; seed <= 24; seed++) {
        Faction books = play(seed, (Trial){1, 900, 25, LONE_PATHS, random_terrain});
        assert_true(books.fought > 0 && books.burned > 0);
    }
    assert_true(play(25, (Trial){50, 75, 10, COUNT_OF(paths), random_terrain}).burned > 0);
}

static void terrain_that_hems_troops_in_agrees(void **state) {
    (void)state;
    int64_t spent = 0;
    for (uint64_t seed = 31; seed <= 70; seed++) {
        spent += play(seed, (Trial){1, 300, 10, LONE_PATHS, random_thicket}).spent;
    }
    assert_true(spent > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_matches_agree),
        cmocka_unit_test(matches_of_many_blocks_agree),
        cmocka_unit_test(threads_agree),
        cmocka_unit_test(terrain_agrees),
        cmocka_unit_test(terrain_that_hems_troops_in_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
