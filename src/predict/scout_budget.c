#include "predict/scout_budget.h"

#include "sim/scouts.h"

enum {
    SQUAD_WORK = 24, /* what a squad's tick costs with no scouts */
    /* A flight that can make do with fewer scouts takes only a part of what is left. */
    FEWEST_PARTS = 3,
    MOST_PARTS = 16,
};

int32_t scout_budget_affords(const ScoutBudget *budget, int32_t wanted, int64_t ticks) {
    int32_t each_tick = (int32_t)((SCOUT_BUDGET - budget->spent) / (ticks + 1));
    int32_t fair = (each_tick / clamp_i32(budget->flights, FEWEST_PARTS, MOST_PARTS) - SQUAD_WORK) /
                   FEW_SCOUTS * FEW_SCOUTS;
    return each_tick < FEW_SCOUTS + SQUAD_WORK ? 0 : min_i32(wanted, max_i32(fair, FEW_SCOUTS));
}

void scout_budget_spend(ScoutBudget *budget, int32_t scouts, int64_t ticks) {
    budget->spent += (scouts + SQUAD_WORK) * ticks;
}
