/* What happens at stars: troops join garrisons, fight them, and build, upgrade and destroy. */
#pragma once

#include "sim/engine.h"

/* Rival garrisons stake one troop in this many against each other in every tick. */
enum { GARRISON_STAKE = 6 };

/* Deals with the troops that the flight chose as having arrived, and with rival garrisons. */
void landing_resolve(Sim *sim);

/* Leaves a star with no owner, level, damage, progress or rally. */
void landing_empty_star(Sim *sim, Star *star);
