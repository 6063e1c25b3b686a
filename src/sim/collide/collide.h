/* The collision pass: find the contested tiles, count their troops by cell, cancel the counts, and
 * remove as many troops as were cancelled. Afterward no enemies touch. False means too little
 * memory. */
#pragma once

#include "sim/engine.h"

/* The pass for troops whose tiles are marked already, as the flight leaves them. */
bool collide_marked(Sim *sim);

/* Marks the troops first. */
bool collide_afresh(Sim *sim);
