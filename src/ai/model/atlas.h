/* Reads a match into the model. A map of up to 64 stars is one region. A larger one is cut into
 * several, and each is charted with the stars around it, so that the cost of a thought does not
 * grow with the map. */
#pragma once

#include "ai/model/survey.h"

typedef struct Atlas Atlas;

/* The seed orders the stars, and so breaks every tie: none falls to their place in the file. One
 * who `steers` goes round shut gates, and reads an enemy's target from its heading. */
Atlas *atlas_create(const Sim *sim, uint64_t seed, bool steers);
void atlas_destroy(Atlas *atlas);

int32_t atlas_regions(const Atlas *atlas);

/* Reads a region, which lasts until the next call. If it has no empty star, or none of an enemy of
 * `faction`, its chart also has the nearest such, however far off they are. */
const Survey *atlas_survey(Atlas *atlas, const Sim *sim, const GroupList *groups, int32_t region,
                           int32_t faction);
