/* What the profiler finds. Costs are in nanoseconds a troop, and 0 means not measured. */
#pragma once

#include "peers.h"
#include "run.h"
#include "samples.h"

/* One figure, taken once in each repeat. */
typedef struct Repeated {
    Samples samples;
    double processor; /* the mean by the processor's clock, over all threads */
} Repeated;

typedef struct Result {
    Case which;
    Input input;
    const char *path;
    Simd simd;
    int32_t swarm;
    int64_t ticks;
    double mean_troops;
    int64_t peak_troops, peak_bytes;

    double cost; /* of the whole tick: the median of its samples */
    Repeated costs;
    Samples noise; /* for each sample, the median playing by the wall clock over it */
    double phases[PHASE_COUNT_OF];
    double players; /* the rest of the tick: the survey, the AI and its orders */
    double median_ms, p99_ms, worst_ms;
    double spike; /* the worst tick's cost over the median of ticks with as many troops */
    Work work;    /* in one playing of the scene */

    double collision; /* one pass alone, with its marking and upkeep */
    PeerFigure peers[PEER_KINDS];
    double draw_ms;
    Repeated draws;
    double points_ms, opaque_points_ms; /* SDL's, adding light as the game does, and not */
} Result;

typedef struct Results {
    Result *items;
    int count, capacity;
} Results;

/* A speed target, held against the results. */
typedef struct Target {
    char measure[96], aim[48], found[112];
    bool met;
} Target;

typedef struct Targets {
    Target items[48];
    int count;
} Targets;

/* Every target for which the results have the figures. */
Targets targets_judge(const Results *results);

void table_print(const Results *results, const Targets *targets);

/* The results as JSON, in a new string. */
char *json_report(const Results *results, const Targets *targets);

/* The same in Google Benchmark's format. */
char *gbench_report(const Results *results);

/* Cost against troops on one thread, as an SVG file. */
bool chart_write(const Results *results, const char *path, Error *error);

/* Saved results and the guard's baselines call the scalar path "portable". */
static inline const char *result_path_name(Simd simd) {
    return simd == SIMD_SCALAR ? "portable" : simd_name(simd);
}
