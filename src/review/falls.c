#include "review/falls.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    /* In beats. */
    HELD_FOR = 8,   /* a chance counts as had if it was no higher, on the whole, for so long */
    LASTS_FOR = 30, /* and as lost if it is no higher for so long afterwards */
    LONGEST = 120,  /* fall */
    APART = 30,     /* between two falls */
    SLOWNESS = CERTAIN / 1000, /* taken off a fall for each of its beats */

    LEAST_FALL = CERTAIN * 12 / 100,
    BRINK = 5,       /* one part in so many of a fall is little */
    OF_GREATEST = 3, /* a fall must be at least one part in so many of the greatest */
};

/* A faction's chance on each beat, with the flicker taken out. */
typedef struct Levels {
    int32_t had, left;
    bool taken; /* by a fall that has been found */
} Levels;

static int32_t mean_chance(const Findings *findings, int32_t first, int32_t last) {
    first = max_i32(first, 0);
    last = min_i32(last, findings->chance_count - 1);
    int32_t sum = 0;
    for (int32_t beat = first; beat <= last; beat++) {
        sum += findings->chances[beat].of[findings->faction];
    }
    return sum / (last - first + 1);
}

/* The steepest fall that is left, and its size. */
static int32_t steepest(const Levels *levels, int count, int32_t slowness, TurningPoint *moment) {
    int32_t most = 0;
    for (int32_t from = 0; from < count; from++) {
        for (int32_t beat = from + 1;
             beat < min_i32(count, from + LONGEST) && !levels[from].taken && !levels[beat].taken;
             beat++) {
            int32_t size = levels[from].had - levels[beat].left - slowness * (beat - from);
            if (size > most) {
                most = size;
                *moment = (TurningPoint){.from = from, .beat = beat};
            }
        }
    }
    return most;
}

/* It starts at its brink: the last beat on which little of it has gone. */
static void add_moment(Findings *findings, Levels *levels, TurningPoint moment) {
    int32_t first = moment.from, top = levels[first].had;
    for (int32_t beat = first; beat < moment.beat; beat++) {
        if (findings->chances[beat].of[findings->faction] >=
            top - (top - levels[moment.beat].left) / BRINK) {
            moment.from = beat;
        }
    }
    moment.before = findings->chances[moment.from].of[findings->faction];
    moment.after =
        min_i32(findings->chances[moment.beat].of[findings->faction], levels[moment.beat].left);
    int place = findings->moment_count++;
    for (; place > 0 && findings->moments[place - 1].beat > moment.beat; place--) {
        findings->moments[place] = findings->moments[place - 1];
    }
    findings->moments[place] = moment;
    for (int32_t beat = max_i32(first - APART, 0);
         beat < min_i32(moment.beat + APART, findings->chance_count); beat++) {
        levels[beat].taken = true;
    }
}

void falls_find(Findings *findings, bool lost) {
    int count = findings->chance_count;
    Levels *levels = memory_new(count, sizeof *levels);
    for (int32_t beat = 0; beat < count; beat++) {
        int32_t chance = mean_chance(findings, beat, beat);
        levels[beat].had = min_i32(chance, mean_chance(findings, beat - HELD_FOR, beat));
        levels[beat].left = max_i32(chance, mean_chance(findings, beat, beat + LASTS_FOR));
    }
    /* A resignation, or the last point, can end a match between two beats with the chance still
     * high.
     */
    bool sudden = lost && levels[count - 1].left >= LEAST_FALL;
    levels[count - 1].left = sudden ? 0 : levels[count - 1].left;
    TurningPoint moment;
    for (int32_t size, least = LEAST_FALL;
         findings->moment_count < MOST_MOMENTS &&
         (size = steepest(levels, count, SLOWNESS, &moment)) >= least;) {
        least = max_i32(least, size / OF_GREATEST);
        add_moment(findings, levels, moment);
    }
    if (lost && findings->moment_count == 0 && steepest(levels, count, 0, &moment) > 0) {
        add_moment(findings, levels, moment);
    }
    free(levels);
}
