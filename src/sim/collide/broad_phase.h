/* The coarse filter of the collision pass: the few tiles in which enemies can touch or veer. It may
 * list more than those, which changes no result. */
#pragma once

#include "sim/engine.h"

/* Draws this tick's drift, and replaces the last pass's contests. It leaves in the roster the
 * blocks that reach into one. False means too little memory. */
bool broad_phase_find(Sim *sim);
