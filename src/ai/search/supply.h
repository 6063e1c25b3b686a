/* The troops that are free to move at one moment of a Model. */
#pragma once

#include "ai/search/model.h"

enum { LEAST_SUPPLY = 10 }; /* fewer troops than this are not sent */

typedef struct Supply {
    const Model *model;
    int32_t spare[MODEL_STARS];      /* without the star falling; below zero, what it lacks */
    int32_t falls_at[MODEL_STARS];   /* when, if it lacks any */
    uint64_t hostile[FACTION_SLOTS]; /* a bit for each star whose garrison bars a faction's way */
} Supply;

void supply_survey(Supply *supply, const Model *model);

/* What a faction can send along a road. */
static inline int32_t supply_by(const Supply *supply, const Road *road, int32_t faction) {
    int32_t spare = supply->spare[road->from];
    bool sends = supply->model->posts[road->from].owner == faction && spare >= LEAST_SUPPLY;
    return sends && !(road->crosses & supply->hostile[faction]) ? spare : 0;
}
