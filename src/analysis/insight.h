/* What an analysis shows of a map's parts. The copies of a star or piece share its name, and count
 * as one. */
#pragma once

#include "analysis/analysis.h"

enum { MOST_RANKED = 3 };

typedef struct RankedName {
    const char *name;
    double share;
} RankedName;

/* Its names point into the map. */
typedef struct Insight {
    RankedName
        fights[MOST_RANKED]; /* stars, by the share of all losses that were nearest to them */
    RankedName deciders[MOST_RANKED]; /* by how often their first builder won, beyond chance */
    int fight_count, decider_count;
    const char *idle[MAX_STARS + MAX_PIECES]; /* stars and then terrain that hardly ever matter */
    int idle_stars, idle_count;
    bool idle_crowns;
} Insight;

void insight_find(Insight *insight, const Analysis *analysis, const Map *map);

/* A few plain sentences, each on a line, as a new string. */
char *insight_words(const Analysis *analysis, const Map *map);
