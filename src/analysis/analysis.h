/* What many AI matches say about a map: whether its seats are fair, whether it deadlocks, where the
 * fighting is, and what each part of it does. The same map and study give the same result on any
 * number of threads. */
#pragma once

#include <stdatomic.h>

#include "analysis/roles.h"
#include "map/map.h"

enum { HEAT_CELLS = 160, ANALYSIS_DEFAULT_MATCHES = 120, ANALYSIS_MOST_MATCHES = 1000000 };

typedef struct StudyMatch {
    Outcome outcome;
    int32_t winner, ticks;
} StudyMatch;

typedef struct Study {
    const Map *map;
    int matches;
    uint64_t seed;      /* of the first match; the others count on from it */
    const char *player; /* in every seat; NULL means normal */
    int threads;        /* 0 means every core */
    int32_t beats;      /* a match is a stalemate after this many; 0 means 30 minutes */
    void (*progress)(void *context,
                     int done); /* optional; calls come from any thread, one by one */
    void *context;
    atomic_bool *cancel; /* optional */
    StudyMatch *played;  /* optional: room for how each match ended */
} Study;

/* Troops lost on each square of a grid over the map, in rows from the south-west corner. */
typedef struct Heat {
    Point corner;
    int32_t cell; /* the side of a square, in steps of 1/UNIT */
    int64_t losses[HEAT_CELLS][HEAT_CELLS];
} Heat;

typedef struct Analysis {
    int matches;
    int32_t limit; /* in beats */
    int wins[FACTION_SLOTS], draws, stalemates;
    int32_t shortest_tenth, median, longest_tenth; /* beats; a stalemate counts as the limit */
    int star_count;
    Roles roles;
    int busiest[MAX_STARS]; /* the ids, those that fell most first */
    Heat heat;
} Analysis;

typedef enum Fairness { FAIRNESS_UNKNOWN, FAIRNESS_EVEN, FAIRNESS_UNEVEN } Fairness;

/* Plays the matches. NULL if one could not start or the study was cancelled. Release it with
 * free().
 */
Analysis *analysis_run(const Study *study, Error *error);

/* The same in parts, as in batch.h. */
typedef struct AnalysisRun AnalysisRun;
AnalysisRun *analysis_begin(const Study *study);
bool analysis_step(AnalysisRun *run);
Analysis *analysis_end(AnalysisRun *run, Error *error);

/* The chi-square of the seats' wins, and what it allows one to say. */
double analysis_chi_square(const Analysis *analysis, const Map *map);
Fairness analysis_fairness(const Analysis *analysis, const Map *map);

/* Whether under nine matches in ten came to an end. */
bool analysis_deadlocks(const Analysis *analysis);

/* A few plain sentences, as a new string. */
char *analysis_verdict(const Analysis *analysis, const Map *map);
