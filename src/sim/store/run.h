/* How the troops are kept: a faction's in runs that share a goal, and a run's in blocks. */
#pragma once

#include "sim/store/block.h"

typedef struct Run {
    Goal goal;
    int32_t faction;
    int32_t star;  /* that the goal names, or NO_STAR */
    Block *blocks; /* never NULL; of full size, unless there is only one */
    int32_t block_count, block_room;
    int32_t arrived;  /* in this tick's flight; its blocks have them chosen */
    bool thinned;     /* troops have left it since it was last tidied */
    struct Run *next; /* in its bucket, or among the spares */
} Run;

typedef struct Army {
    Run **runs; /* in no order */
    Run **buckets;
    int32_t run_count, run_room; /* there are as many buckets as there is room */
    Age next_age;
} Army;

/* A block, and the run that it belongs to. */
typedef struct RosterEntry {
    Run *run;
    Block *block;
    int32_t troops;     /* when it was listed */
    int32_t first_pick; /* in a collision pass */
} RosterEntry;

/* The blocks that the job in hand works on. It has room for them all. */
typedef struct Roster {
    RosterEntry *entries;
    int32_t count, room;
    int64_t troops;
} Roster;

static inline bool run_is_garrison(const Run *run) {
    return goal_duty(run->goal) == DUTY_GARRISON;
}

static inline int32_t run_troops(const Run *run) {
    int32_t troops = 0;
    for (int32_t b = 0; b < run->block_count; b++) {
        troops += run->blocks[b].count - run->blocks[b].fallen;
    }
    return troops;
}

static inline void roster_clear(Roster *roster) {
    roster->count = 0;
    roster->troops = 0;
}

static inline void roster_add(Roster *roster, Run *run, Block *block) {
    roster->entries[roster->count++] = (RosterEntry){run, block, block->count, 0};
    roster->troops += block->count;
}

static inline void roster_add_army(Roster *roster, const Army *army) {
    for (int32_t r = 0; r < army->run_count; r++) {
        for (int32_t b = 0; b < army->runs[r]->block_count; b++) {
            roster_add(roster, army->runs[r], &army->runs[r]->blocks[b]);
        }
    }
}

/* The block to fetch from memory while this one is worked on, in a share with that end. */
static inline const Block *roster_ahead(const Roster *roster, int32_t index, int32_t end) {
    return roster->entries[min_i32(index + 1, end - 1)].block;
}
