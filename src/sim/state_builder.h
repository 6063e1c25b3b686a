/* Setting up a state by hand, for snapshots, tests and the profiler's scenes. */
#pragma once

#include "sim/goal.h"
#include "sim/state.h"

/* A Sim with the stars of a setup that has no fault, and no troops. NULL means too little memory.
 */
Sim *state_builder_create(const SimSetup *setup);

/* Makes a troop, as the youngest of its faction. A goal with any duty but DUTY_GATHER must be at a
 * star. False means too little memory. */
bool state_builder_add(Sim *sim, int32_t faction, Point at, Goal goal, uint32_t trait);

/* Fades every troop, so that a scene can be staged again in warm memory. */
void state_builder_clear(Sim *sim);

/* One whole collision pass. Call it when all the troops are placed. Those that touch annihilate. */
void state_builder_collide(Sim *sim);
