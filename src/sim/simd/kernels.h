/* The loops that touch every troop or every cell. They have one source, which is compiled once for
 * each width from one troop to thirty-two. All give the same results to the bit. */
#pragma once

#include "sim/collide/contest_map.h"
#include "sim/store/block.h"

/* A kernel may read so many bytes past the end of a table, or of a list of picks or ages. */
enum { KERNEL_OVERREACH = 128 };

/* A troop in a contested tile: the contest, its spot there, and its index in its block. */
typedef uint32_t Pick;

enum { PICK_CELL_SHIFT = 10, PICK_CONTEST_SHIFT = 16, PICK_INDEX_MASK = BLOCK_TROOPS - 1 };

/* The halves of a lure for each of a block's troops. */
typedef struct Lures {
    _Alignas(64) uint16_t x[BLOCK_TROOPS], y[BLOCK_TROOPS];
} Lures;

/* What a block's troops fly by in one tick, outside a garrison. */
typedef struct Guidance {
    uint16_t clock;
    Goal goal;           /* with its star where it is now */
    const Goal *detours; /* for each troop, what the terrain puts in its place, or 0; or NULL */
    const Lures *lures;  /* or NULL */
    const Block *ahead;  /* to fetch from memory meanwhile */
} Guidance;

enum { MOST_LAG = 8 };

/* What a garrison's block flies by for some ticks. */
typedef struct Vigil {
    const Block *block, *ahead;
    int32_t ticks;
    uint16_t clock; /* of the first */
    bool clockwise, orbits;
    Point from, to; /* the hub of the berths before and after, in quarter units */
    /* If it orbits: for each tick, how much farther the star carries its troops than the hub. */
    Point nudges[MOST_LAG];
} Vigil;

typedef struct Circle {
    Point centre;
    int64_t radius_squared;
} Circle;

/* Troops that are near each other, summed up in quarter units. */
typedef struct GroupSum {
    int32_t count;
    Bounds bounds;
    int64_t x, y;
} GroupSum;

typedef struct Kernels {
    /* Flies each troop, sets the bounds, and chooses those that have arrived. */
    void (*fly)(Block *block, const Guidance *guidance);
    void (*circle)(const Vigil *vigils, int32_t count);
    /* The troops' part in the hash of the state. */
    uint64_t (*hash)(const Block *block, Goal goal);

    /* Those that read a choice need its bits spelt. */
    void (*choose_within)(Block *block, const Circle *circle);
    /* Counts the chosen troops that are older than an age, and may clear the others' bits. */
    int32_t (*count_older)(Block *block, Age age, bool narrow);
    /* The oldest chosen troop, if it is older than an age; else -1. */
    int32_t (*find_oldest)(const Block *block, Age age);
    /* Takes the chosen troops that lie within some bounds out of the choice, and into a sum. */
    void (*gather)(Block *block, Bounds bounds, GroupSum *sum);
    /* Turns over the bits of the choice for some troops, by the low bits of their numbers, and
     * leaves `chosen` as it is. */
    void (*toggle)(const Block *block, const uint16_t *troops, int32_t count);
    /* Lists the indices of the chosen troops, or else of the others, in order, and anything up to a
     * whole vector more. */
    void (*list_chosen)(const Block *block, bool chosen, uint16_t *indices);
    /* As block_split, by packing the columns. */
    void (*split)(Block *block, Block *out);

    /* Adds the tiles that troops stand in to a set, whose box is the caller's to widen. */
    void (*mark)(const Block *block, Point drift, TileSet *tiles, const Block *ahead);
    /* Gives each troop its contest, and lists those that have one. It needs room for them all, in
     * whole vectors. */
    void (*pick)(Block *block, const ContestMap *map, Pick *picks, const Block *ahead);
    /* How many picks are in one cell. */
    int32_t (*count_in_cell)(const Pick *picks, int32_t count, int32_t cell);
    /* Makes a block's picks in losing cells its fallen, and keeps as many as it then has `chosen`:
     * those in parted cells. Each table has a word for each contest. */
    void (*sift)(Block *block, Pick *picks, const uint64_t *losing, const uint64_t *parted);
    /* Gives each troop the lure of its contest. */
    void (*lure)(const Block *block, const Goal *by_contest, Lures *lures);

    /* Sums one tile's counts in several tables, and gives a bit for each sum that is not zero. */
    uint64_t (*sum_counts)(int32_t *sums, int32_t *const *tables, int shares, int32_t first);
    void (*clear_counts)(int32_t *counts);
    /* Gives a bit for each cell that has fewer left than the tables counted, and zeroes all counts
     * but of those that have some left too. `*held` gets a bit for each that has any left. */
    uint64_t (*find_losses)(const int32_t *left, int32_t *const *tables, int shares, int32_t first,
                            uint64_t *held);
    /* The age that so many of these are older than: some, and not all. None lies outside the last
     * two. */
    Age (*part_ages)(const Age *ages, int32_t count, int32_t older, Age oldest, Age youngest);
} Kernels;

/* Each is NULL where this build or this processor lacks the path. */
const Kernels *kernels_scalar(void);
const Kernels *kernels_128(void);
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);

/* The widest of those. */
static inline const Kernels *kernels_best(void) {
    return kernels_avx512() ? kernels_avx512()
           : kernels_avx2() ? kernels_avx2()
           : kernels_128()  ? kernels_128()
                            : kernels_scalar();
}
