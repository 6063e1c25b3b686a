/* Every path gives the reference's hash on every tick of seeded random matches, and after stretches
 * in which nothing looks at the troops. */
#include <stdlib.h>

#include "base/memory.h"
#include "platform/thread_pool.h"
#include "sim/arena.h"
#include "sim/engine.h"
#include "sim/flight.h"
#include "sim/groups.h"
#include "sim/reference.h"
#include "sim/replica.h"
#include "sim/snapshot.h"
#include "sim/state_builder.h"
#include "support/check.h"

typedef struct Path {
    Simd simd;
    int threads;
    int32_t ticks_a_look;
} Path;

/* Troops spread over a square, in units, and bound for so many points near another. */
typedef struct Cloud {
    int32_t faction, troops;
    Point at;
    int32_t half;
    Point to;
    int32_t goals;
} Cloud;

typedef struct Trial {
    int32_t swarm, ticks, ticks_an_order;
    int path_count;
    void (*add_terrain)(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room);
    const Cloud *clouds; /* laid about the first star, up to one with no troops */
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

static void groups_survive_a_save(const Sim *sim, const SimSetup *setup) {
    uint8_t *bytes = malloc(snapshot_size(sim));
    const char *fault = NULL;
    snapshot_write(sim, bytes);
    Sim *loaded = snapshot_read(setup, bytes, snapshot_size(sim), &fault);
    assert_non_null(loaded);
    assert_int_equal(groups_digest(sim), groups_digest(loaded));
    sim_destroy(loaded);
    free(bytes);
}

static Sim *replicate(Sim *sim, const SimSetup *setup, bool at_once) {
    Replica *replica = replica_create(sim);
    Sim *copy = at_once ? replica_copy_sim(sim, setup) : NULL;
    sim_destroy(sim);
    copy = at_once ? copy : replica_revive(replica, setup);
    replica_destroy(replica);
    assert_non_null(copy);
    return copy;
}

static Point in_world(Point origin, Point units) {
    int32_t edge = WORLD_LIMIT * UNIT;
    return (Point){clamp_i32(origin.x + (origin.x > 0 ? -units.x : units.x), -edge, edge),
                   clamp_i32(origin.y + (origin.y > 0 ? -units.y : units.y), -edge, edge)};
}

static void add_cloud(Random *random, Cloud cloud, Reference *reference, Sim **sims, int count) {
    Point origin = reference->state.stars[0].home;
    for (int32_t i = 0; i < cloud.troops; i++) {
        Point at = at_units(cloud.at.x, cloud.at.y);
        at.x += random_between(random, -cloud.half * UNIT, cloud.half * UNIT);
        at.y += random_between(random, -cloud.half * UNIT, cloud.half * UNIT);
        at = in_world(origin, at);
        Goal goal = goal_make(in_world(origin, at_units(cloud.to.x + i % cloud.goals, cloud.to.y)),
                              DUTY_GATHER);
        uint32_t trait = (uint32_t)random_next(random);
        reference->troops = memory_reserve(reference->troops, &reference->capacity,
                                           reference->count + 1, sizeof(PlainTroop));
        reference->troops[reference->count++] =
            (PlainTroop){cloud.faction, at, DUTY_GATHER, NO_STAR, goal_point(goal), trait};
        reference->state.factions[cloud.faction].made++;
        for (int path = 0; path < count; path++) {
            assert_true(state_builder_add(sims[path], cloud.faction, at, goal, trait));
        }
    }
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
    for (const Cloud *cloud = trial.clouds; cloud && cloud->troops; cloud++) {
        add_cloud(&random, *cloud, &reference, sims, trial.path_count);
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
        if (tick % 7 == 3) {
            sims[5] = replicate(sims[5], &setup, tick % 2);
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
        assert_int_equal(groups_digest(sims[0]), groups_digest(sims[1 + tick % 3]));
        assert_true(sim_books_balance(sims[trial.path_count - 1]));
        assert_false(trial.swarm == 1 && tick % 4 == 0 && enemies_touch(sims[0]));
    }
    groups_survive_a_save(sims[0], &setup);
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

static int64_t fight(uint64_t seed, int32_t ticks, const Cloud *clouds) {
    return play(seed, (Trial){2, ticks, 16, COUNT_OF(paths), NULL, clouds}).fought;
}

/* The large one is sorted by place, and loses a few from each block. */
static void a_swarm_that_brushes_another_agrees(void **state) {
    (void)state;
    static const Cloud clouds[] = {{1, 16000, {1200, 1200}, 200, {2400, 1200}, 1},
                                   {2, 3000, {1480, 1200}, 90, {900, 1200}, 1},
                                   {0}};
    assert_true(fight(11, 60, clouds) > 1000);
}

static void piles_agree(void **state) {
    (void)state;
    static const Cloud clouds[] = {
        {1, 2500, {1200, 1200}, 2, {1230, 1200}, 1}, {2, 2000, {1216, 1200}, 2, {1190, 1200}, 1},
        {3, 2990, {1208, 1214}, 1, {1208, 1180}, 1}, {1, 1000, {1500, 1500}, 1, {1500, 1500}, 1},
        {2, 990, {1500, 1500}, 1, {1500, 1500}, 1},  {0}};
    assert_true(fight(11, 20, clouds) > 4000);
}

/* Each block spans more tiles and contests than any small table holds. */
static void a_wide_thin_melee_agrees(void **state) {
    (void)state;
    static const Cloud clouds[] = {{1, 2100, {2300, 2300}, 1400, {1200, 1200}, 2},
                                   {2, 2100, {2300, 2300}, 1400, {2400, 1200}, 1},
                                   {3, 2100, {2300, 2300}, 500, {1200, 2400}, 150},
                                   {0}};
    assert_true(fight(11, 20, clouds) > 100);
}

/* They are more than a pilot can tell apart at once, so it forgets again and again. */
static void many_goals_among_walls_agree(void **state) {
    (void)state;
    static const Cloud clouds[] = {{1, 600, {100, 100}, 40, {-300, 250}, 600}, {0}};
    assert_true(play(22, (Trial){1, 30, 16, LONE_PATHS, random_terrain, clouds}).fought > 0);
}

/* A garrison's kernel relies on this to leave out the square root. */
static void a_settled_troop_stays_near_its_berth(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        uint32_t trait = (uint32_t)random_next(&random) | (i % 3 == 0 ? 15 : 0);
        int32_t radius = RING_INNER + 3 * trait_reach(trait);
        for (uint16_t clock = 0; clock < 4096; clock++) {
            Point from = flight_berth(trait, radius, clock),
                  to = flight_berth(trait, radius, clock + 1);
            assert_true(abs(to.x - from.x) <= 2 && abs(to.y - from.y) <= 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_matches_agree),
        cmocka_unit_test(matches_of_many_blocks_agree),
        cmocka_unit_test(threads_agree),
        cmocka_unit_test(a_swarm_that_brushes_another_agrees),
        cmocka_unit_test(piles_agree),
        cmocka_unit_test(a_wide_thin_melee_agrees),
        cmocka_unit_test(many_goals_among_walls_agree),
        cmocka_unit_test(a_settled_troop_stays_near_its_berth),
        cmocka_unit_test(terrain_agrees),
        cmocka_unit_test(terrain_that_hems_troops_in_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
