/* What one moment of a Model is worth to a faction, in troops. */
#pragma once

#include "ai/search/supply.h"

typedef struct Viewpoint {
    int32_t me;
    int32_t weights[FACTION_SLOTS]; /* what each faction's fortune is worth to us, in percent */
    int32_t level;                  /* the worth of a level */
} Viewpoint;

/* Troops, levels and crowns. */
int32_t judge_fortune(const Model *model, const Viewpoint *viewpoint);

/* The attacks that we could start and win, less those that could be started on us. */
int32_t judge_threats(const Supply *supply, const Viewpoint *viewpoint);
