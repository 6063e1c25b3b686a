#include "sim/arena.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/state_builder.h"
#include "support/check.h"

Point at_units(int32_t x, int32_t y) {
    return (Point){x * UNIT, y * UNIT};
}

Sim *arena_create(uint64_t seed, int32_t swarm, const StarSetup *stars, int32_t count) {
    return arena_with((Terrain){0}, seed, swarm, stars, count);
}

Sim *arena_with(Terrain terrain, uint64_t seed, int32_t swarm, const StarSetup *stars,
                int32_t count) {
    StarSetup all[16];
    for (int32_t i = 0; i < ARENA_STAR + count; i++) {
        all[i] = i < ARENA_STAR ? (StarSetup){at_units(i * 400, 1500), i + 1, 1, 1, 0}
                                : stars[i - ARENA_STAR];
    }
    Sim *sim = sim_create(&(SimSetup){all, ARENA_STAR + count, seed, swarm, terrain});
    assert_non_null(sim);
    return sim;
}

void arena_launch(Sim *sim, int32_t faction, int32_t troops, Point at, Place to, bool guard) {
    Random random = {hash_mix(sim->seed, (uint64_t)(sim->factions[faction].made * 4 + faction))};
    Goal waiting = goal_make(at, DUTY_GATHER);
    for (int32_t made = 0; made < troops * sim->swarm;) {
        Point spot = {at.x + random_between(&random, -60 * UNIT, 60 * UNIT), 0};
        spot.y = at.y + random_between(&random, -60 * UNIT, 60 * UNIT);
        if (point_distance(spot, at) <= 60 * UNIT) {
            assert_true(
                state_builder_add(sim, faction, spot, waiting, (uint32_t)random_next(&random)));
            made++;
        }
    }
    state_builder_collide(sim);
    Order order = {.kind = ORDER_SEND_GROUP,
                   .faction = faction,
                   .centre = at,
                   .radius = 61 * UNIT,
                   .bound = place_point(at),
                   .to = to,
                   .count = ALL_TROOPS,
                   .guard = guard};
    assert_null(order_give(sim, &order));
}

void arena_run(Sim *sim, int32_t beats) {
    for (int32_t tick = 0; tick < beats * TICKS_PER_BEAT; tick++) {
        assert_true(sim_tick(sim));
        for (const Faction *faction = sim->factions + 1; faction <= sim->factions + 3; faction++) {
            assert_int_equal(faction->made,
                             faction->alive + faction->fought + faction->spent + faction->faded);
        }
        /* Counting a vast swarm head by head is slow, so that is done once in a while. */
        if (sim->swarm == 1 || tick % 100 == 0) {
            assert_true(sim_books_balance(sim));
        }
    }
}

int64_t arena_afield(const Sim *sim, int32_t faction) {
    return sim->factions[faction].alive - sim->stars[faction - 1].garrison[faction];
}

SimSetup random_setup(Random *random, int32_t swarm, StarSetup stars[9]) {
    int32_t corner_x = random_between(random, -1, 1) * 3790;
    int32_t corner_y = random_between(random, -1, 1) * 3790;
    int32_t factions = random_below(random, 5) ? 3 : 2;
    for (int32_t i = 0; i < 9; i++) {
        StarSetup *star = &stars[i];
        *star =
            (StarSetup){.at = at_units(corner_x + (i % 3 - 1) * 200, corner_y + (i / 3 - 1) * 200)};
        star->at.x += random_between(random, -10 * UNIT, 10 * UNIT);
        star->at.y += random_between(random, -10 * UNIT, 10 * UNIT);
        star->owner = i < factions ? i + 1 : max_i32(random_between(random, -5, factions), 0);
        star->max_level = random_between(random, 1, MAX_LEVEL);
        star->level = star->owner ? random_between(random, 1, star->max_level) : 0;
        star->troops = star->owner ? random_below(random, 400) : 0;
    }
    return (SimSetup){stars, 9, random_next(random), swarm};
}

static Point random_near(Random *random, Point at, int32_t units) {
    int32_t edge = WORLD_LIMIT * UNIT;
    at.x = clamp_i32(at.x + random_between(random, -units * UNIT, units * UNIT), -edge, edge);
    at.y = clamp_i32(at.y + random_between(random, -units * UNIT, units * UNIT), -edge, edge);
    return at;
}

/* Where four of the nine stars' squares meet. */
static Point random_crossing(Random *random, Point middle) {
    Point at = {middle.x + (random_below(random, 2) * 200 - 100) * UNIT, middle.y};
    at.y += (random_below(random, 2) * 200 - 100) * UNIT;
    return at;
}

void random_terrain(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room) {
    Point middle = stars[4].at;
    for (int i = 0; i < COUNT_OF(room->walls); i++) {
        Point from = random_near(random, random_crossing(random, middle), 5);
        Point to = random_near(random, from, 4);
        *(i % 2 ? &to.x : &to.y) += random_between(random, -90, 90) * UNIT;
        room->walls[i] = (Wall){{from, to}};
        if (i % 3 == 0) {
            room->walls[i] = (Wall){{from, to}, 4, 1 + i, i};
        }
    }
    for (int i = 0; i < 2; i++) {
        room->wormholes[i].mouths[0] = random_near(random, middle, 200);
        room->wormholes[i].mouths[1] = random_near(random, middle, 200);
        room->novas[i] =
            (Nova){random_near(random, middle, 200), 90 * UNIT, 1 + 9 * i, i, 3 + 60 * i, i == 1};
    }
    stars[4].orbit = (Orbit){random_below(random, 2) ? 16 : -16, random_near(random, middle, 15)};
    stars[0].crown = stars[4].crown = true;
    setup->terrain = (Terrain){room->walls,
                               room->wormholes,
                               room->novas,
                               COUNT_OF(room->walls),
                               2,
                               2,
                               random_between(random, 20, 60)};
}

void random_thicket(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room) {
    random_terrain(random, setup, stars, room);
    for (int i = 0; i < COUNT_OF(room->walls); i++) {
        Point *ends = room->walls[i].ends;
        ends[0] = i % 4 == 2 ? room->walls[i - 1].ends[1] : random_near(random, stars[4].at, 280);
        ends[1] = random_near(random, ends[0], 200);
    }
    for (int i = 0; i < 9; i++) {
        stars[i].troops /= 8;
    }
    setup->terrain.wormhole_count = random_below(random, 3);
    setup->terrain.nova_count = 0;
}

static Place random_place(Random *random, const Sim *sim) {
    Place place = place_star(random_below(random, sim->star_count));
    if (random_below(random, 4) == 0) {
        place = place_point(sim->stars[place.star].at);
        place.at.x += random_between(random, -1, 1) * 100 * UNIT;
    }
    return place;
}

Order random_order(Random *random, const Sim *sim) {
    static const OrderKind kinds[] = {ORDER_SEND_GARRISON, ORDER_SEND_GARRISON, ORDER_SEND_GARRISON,
                                      ORDER_SEND_CIRCLE,   ORDER_SEND_GROUP,    ORDER_RALLY};
    Order order = {.kind = kinds[random_below(random, COUNT_OF(kinds))]};
    order.kind = random_below(random, 200) ? order.kind : ORDER_RESIGN;
    order.star = random_below(random, sim->star_count);
    int32_t anyone = random_between(random, 1, MAX_FACTIONS);
    order.faction = sim->stars[order.star].owner ? sim->stars[order.star].owner : anyone;
    order.centre = sim->stars[order.star].at;
    order.radius = random_below(random, 300 * UNIT);
    order.bound = random_place(random, sim);
    order.to = random_place(random, sim);
    order.count = random_below(random, 2) ? ALL_TROOPS : random_between(random, 1, 2 * sim->cost);
    order.guard = random_below(random, 4) == 0;
    return order;
}

Troop *arena_troops(const Sim *sim, int32_t faction) {
    Troop *troops = memory_new((size_t)sim->factions[faction].alive, sizeof *troops);
    troops_list(sim, faction, troops);
    return troops;
}

Troop arena_oldest(const Sim *sim, int32_t faction) {
    assert_true(sim->factions[faction].alive > 0);
    Troop *troops = arena_troops(sim, faction), oldest = troops[0];
    free(troops);
    return oldest;
}

bool enemies_touch(const Sim *sim) {
    bool touch = false;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t enemy = faction % MAX_FACTIONS + 1;
        Troop *ours = arena_troops(sim, faction);
        Troop *theirs = arena_troops(sim, enemy);
        for (int64_t a = 0; a < sim->factions[faction].alive; a++) {
            for (int64_t b = 0; b < sim->factions[enemy].alive; b++) {
                touch |= abs((ours[a].at.x >> 10) - (theirs[b].at.x >> 10)) <= 1 &&
                         abs((ours[a].at.y >> 10) - (theirs[b].at.y >> 10)) <= 1;
            }
        }
        free(ours);
        free(theirs);
    }
    return touch;
}

static void copy_out(void *context, const void *bytes, size_t size) {
    uint8_t **to = context;
    *to = (uint8_t *)memcpy(*to, bytes, size) + size;
}

void snapshot_write(const Sim *sim, uint8_t *bytes) {
    snapshot_pour(sim, (ByteSink){copy_out, (void *)&bytes});
}

static bool copy_in(void *context, void *bytes, size_t size) {
    const uint8_t **from = context;
    memcpy(bytes, *from, size);
    *from += size;
    return true;
}

Sim *snapshot_read(const SimSetup *setup, const uint8_t *bytes, size_t size, const char **fault) {
    ByteSource source = {copy_in, &bytes, size};
    return snapshot_draw(setup, &source, fault);
}
