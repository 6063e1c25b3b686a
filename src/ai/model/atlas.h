/* Reads a match into the model. A map of up to 64 stars is one region. A larger one is cut into
 * several, and each is charted with the stars around it, so that the cost of a thought does not
 * grow with the map. */
#pragma once

#include "ai/model/position.h"
#include "sim/groups.h"

enum { NO_FORCE = -1 };

typedef struct Atlas Atlas;

/* A position, and what it was read from. */
typedef struct Survey {
    Position position;
    Point at[MOST_FORCES];
    bool commanded[MOST_FORCES];      /* it is in this region's core */
    int32_t first_group[MOST_FORCES]; /* of a fleet; -1 ends the list */
    const int32_t *next_group;
    Ways *ways;
} Survey;

/* The seed orders the stars, and so breaks every tie: none falls to their place in the file. */
Atlas *atlas_create(const Sim *sim, uint64_t seed);
void atlas_destroy(Atlas *atlas);

int32_t atlas_regions(const Atlas *atlas);

/* Reads a region, which lasts until the next call. If it has no empty star, or none of an enemy of
 * `faction`, its chart also has the nearest such, however far off they are. */
const Survey *atlas_survey(Atlas *atlas, const Sim *sim, const GroupList *groups, int32_t region,
                           int32_t faction);
