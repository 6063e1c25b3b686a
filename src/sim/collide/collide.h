/* The collision pass: find the contested tiles, count their troops by cell, cancel the counts, and
 * remove as many troops as were cancelled. Afterward no enemies touch. */
#pragma once

#include "sim/engine.h"

/* The pass for troops whose tiles are marked already, as the flight leaves them. */
void collide_marked(Sim *sim);

/* Marks the troops first. */
void collide_afresh(Sim *sim);
