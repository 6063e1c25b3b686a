/* The scouting that a set of flights may have between them, so that asking about any number of
 * them, however long, takes a frame or two. It counts work and not time, so the answers are the
 * same on every machine. Flights that are asked about later get fewer scouts, and wider bounds. */
#pragma once

#include <stdint.h>

enum { SCOUT_BUDGET = 6000000 }; /* ticks of one scout */

typedef struct ScoutBudget {
    int32_t flights; /* that are to share it, or 0 if that is not known */
    int64_t spent;
} ScoutBudget;

/* How many of the scouts that are wanted can fly for so many ticks; perhaps none. */
int32_t scout_budget_affords(const ScoutBudget *budget, int32_t wanted, int64_t ticks);

void scout_budget_spend(ScoutBudget *budget, int32_t scouts, int64_t ticks);
