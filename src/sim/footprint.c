#include "sim/footprint.h"

#include "sim/collide/grid.h"

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* A slab is aligned to a huge page, which takes a quarter more addresses than it fills. The
 * collision pass keeps room for every pick and age, and a quarter more. */
int64_t footprint_bytes(int64_t troops) {
    return troops *
           (int64_t)(BLOCK_BYTES(BLOCK_TROOPS) / BLOCK_TROOPS + sizeof(Pick) + sizeof(Age)) * 5 / 4;
}

/* A star's last block may be nearly empty, and all the tiles of its garrison contested, each with
 * the survivors and the counts of two threads. */
int64_t footprint_star_bytes(int32_t stars, int64_t troops) {
    enum {
        GARRISON_TILES = 24,
        CONTEST_BYTES = sizeof(Contest) + sizeof(int32_t) * 3 * MAX_FACTIONS * TILE_CELLS,
    };
    return footprint_bytes(lesser(3 * troops, (int64_t)stars * BLOCK_TROOPS)) +
           lesser(troops / 4, (int64_t)stars * GARRISON_TILES) * CONTEST_BYTES * 5 / 4;
}

int64_t footprint_troops_after(const SimSetup *setup, int32_t beats) {
    int64_t start[FACTION_SLOTS] = {0}, a_beat[FACTION_SLOTS] = {0}, troops = 0;
    for (const StarSetup *star = setup->stars; star < setup->stars + setup->star_count; star++) {
        start[star->owner] += (int64_t)star->troops * setup->swarm;
        a_beat[star->owner] += (int64_t)star->level * setup->swarm;
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        int64_t to_limit = a_beat[f] ? (TROOP_LIMIT - start[f] + a_beat[f] - 1) / a_beat[f] : 0;
        troops += start[f] + a_beat[f] * lesser(beats, to_limit);
    }
    return troops;
}

int64_t footprint_most_troops(const SimSetup *setup, int32_t beats) {
    int64_t a_beat = 0;
    bool present[FACTION_SLOTS] = {false};
    for (const StarSetup *star = setup->stars; star < setup->stars + setup->star_count; star++) {
        a_beat += (int64_t)star->max_level * setup->swarm;
        present[star->owner] = true;
    }
    return lesser(footprint_troops_after(setup, 0) + a_beat * beats,
                  (int64_t)(present[1] + present[2] + present[3]) * TROOP_LIMIT + a_beat);
}

int64_t footprint_next_troops(const Sim *sim) {
    int64_t levels = 0;
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        levels += sim->factions[star->owner].alive < TROOP_LIMIT ? star->level : 0;
    }
    return levels * sim->swarm;
}
