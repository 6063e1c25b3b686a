/* The collision pass: find the contested tiles, count their troops by cell, cancel the counts, and
 * remove as many troops as were cancelled. Afterward no enemies touch. */
#pragma once

#include "sim/engine.h"

/* False means too little memory. */
bool collide_run(Sim *sim);
