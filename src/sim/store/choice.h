/* Choosing troops, and moving or removing those chosen. A choice is the roster, with a bit for each
 * of its troops. Nothing here touches the tallies, but to count troops that are moved out of a
 * garrison. */
#pragma once

#include "sim/engine.h"

/* Starts a choice of all a run's troops. The run may be NULL. */
void choice_of_run(const Sim *sim, Run *run);

/* Starts a choice of those that arrived in this tick's flight. */
void choice_of_arrivals(const Sim *sim, Run *run);

/* Adds a run's blocks that reach into some bounds, with all their troops chosen. */
void choice_add_near(const Sim *sim, Run *run, Bounds bounds);

/* Narrows a choice of whole blocks to the troops in a circle. */
void choice_keep_within(const Sim *sim, Point centre, int32_t radius);

/* Narrows it to at most so many of the oldest, all of one faction. Returns how many are left. */
int32_t choice_keep_oldest(const Sim *sim, int32_t most);

int32_t choice_count(const Sim *sim);

/* Each ends the choice. With no run to go to, as when memory has run out, the troops stay. */
void choice_move(Sim *sim, Run *to);
void choice_remove(Sim *sim);
