/* Small stages and checks that the simulation's tests share. */
#pragma once

#include "sim/order.h"
#include "sim/snapshot.h"
#include "sim/troops.h"

/* A point given in whole units. */
Point at_units(int32_t x, int32_t y);

/* A match in which each faction's home, stars 0 to 2, lies far off with no troops, so that nobody
 * is out. The given stars follow from ARENA_STAR. */
Sim *arena_create(uint64_t seed, int32_t swarm, const StarSetup *stars, int32_t count);
enum { ARENA_STAR = 3 };

/* The same under a sky with terrain. */
Sim *arena_with(Terrain terrain, uint64_t seed, int32_t swarm, const StarSetup *stars,
                int32_t count);

/* Puts a cloud of new troops, times the swarm factor, around `at` and orders it to `to`. */
void arena_launch(Sim *sim, int32_t faction, int32_t troops, Point at, Place to, bool guard);

/* Runs whole beats, checking the books after each tick. */
void arena_run(Sim *sim, int32_t beats);

/* A faction's living troops that are not at its far-off home. */
int64_t arena_afield(const Sim *sim, int32_t faction);

/* A faction's troops, the oldest first, to be freed. */
Troop *arena_troops(const Sim *sim, int32_t faction);
Troop arena_oldest(const Sim *sim, int32_t faction);

/* Seeded stars close enough to fight over, sometimes in a corner of the world. */
SimSetup random_setup(Random *random, int32_t swarm, StarSetup stars[9]);

typedef struct TerrainRoom {
    Wall walls[8];
    Wormhole wormholes[2];
    Nova novas[2];
} TerrainRoom;

/* Adds seeded terrain of every kind to such a setup. It is as crowded as can be, and not all of it
 * would pass a map's checks. */
void random_terrain(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room);

/* The same with few troops and no novas, and with long walls that lie anywhere: across each other,
 * over stars and mouths, and against the edge of the world. */
void random_thicket(Random *random, SimSetup *setup, StarSetup stars[9], TerrainRoom *room);

/* A seeded order of any kind, usually legal. */
Order random_order(Random *random, const Sim *sim);

/* Tries every pair of troops. */
bool enemies_touch(const Sim *sim);

/* As snapshot_pour and snapshot_draw, in memory. */
void snapshot_write(const Sim *sim, uint8_t *bytes);
Sim *snapshot_read(const SimSetup *setup, const uint8_t *bytes, size_t size, const char **fault);
