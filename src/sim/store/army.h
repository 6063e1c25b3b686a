/* Finding a faction's runs, adding troops to them and tidying up after them. Whatever finds too
 * little memory sets the engine's `starved`, and loses no troop that it has. */
#pragma once

#include "sim/engine.h"

/* NULL if there is none. */
Run *army_find(const Engine *engine, int32_t faction, Goal goal);

/* Makes it if there is none. NULL means too little memory. */
Run *army_run(Sim *sim, int32_t faction, Goal goal);

/* A run's last block, up to date, with room for at least one of so many more troops. NULL means too
 * little memory. */
Block *army_open_block(Sim *sim, Run *run, int32_t troops);

/* Moves the troops of a block that is up to date, and is no part of that run, into it. */
void army_pour(Sim *sim, Run *run, Block *from);

/* The same for another run's block, which may give up its memory. Tidy that run next. */
void army_adopt(Sim *sim, Run *run, Block *from);

/* Drops a run's empty blocks, and pours thinned ones together, so that they stay mostly full. */
void army_tidy_run(Sim *sim, Run *run);

/* Tidies the runs that have thinned, and drops the empty ones. */
void army_tidy(Sim *sim, int32_t faction);

/* Removes every troop, and keeps the memory for others. */
void army_disband(Sim *sim, int32_t faction);

/* Notes that troops have fallen from a run, and counts them out of its garrison. Threads may call
 * it at once. */
static inline void army_bury(const Sim *sim, Run *run, int32_t troops) {
    __atomic_store_n(&run->thinned, true, __ATOMIC_RELAXED);
    if (run_is_garrison(run)) {
        __atomic_fetch_sub(&sim->stars[run->star].garrison[run->faction], troops, __ATOMIC_RELAXED);
    }
}

/* False means too little memory. Either way, free it with the next. */
bool army_begin_all(Engine *engine);
void army_free_all(Engine *engine);
