/* Who could get to each star, and in what order, wherever they say that they are going. */
#pragma once

#include "ai/model/position.h"

enum { WHOLE_SWAY = 256 };

typedef struct Comer {
    int16_t ticks, force;
} Comer;

/* One faction's forces, from the nearest to a star. */
typedef struct Comers {
    const Comer *first, *end;
} Comers;

typedef struct StarReach {
    int32_t starts[FACTION_SLOTS + 1];
    int32_t rates[MOST_FORCES]; /* see position_rate */
    /* Each faction's share of the power around a star: troops and production, fading with
     * distance. */
    int32_t sway[FACTION_SLOTS][CHART_STARS];
    int32_t presence[CHART_STARS]; /* near WHOLE_SWAY, unless all of that power is far off */
    Comer comers[CHART_STARS][MOST_FORCES];
} StarReach;

void reach_find(StarReach *reach, const Position *position);

static inline Comers reach_comers(const StarReach *reach, int32_t star, int32_t faction) {
    return (Comers){&reach->comers[star][reach->starts[faction]],
                    &reach->comers[star][reach->starts[faction + 1]]};
}
