/* Veering: where the troops of each contested tile will fly in the next tick, so that swarms which
 * meet fight instead of slipping past. */
#pragma once

#include "sim/engine.h"

enum {
    /* Farther, and the square of tiles that a troop can see favours seats along the grid; nearer,
     * and it favours the others. */
    VEER_SIGHT = 39 * UNIT,
    /* A lure lies this many times as far as the enemy, so a crowd advances abreast and does not
     * funnel into one point a tile. */
    VEER_OVERSHOOT = 3,

};

/* Sets the grid's lures from the cells that still hold troops. */
void veer_set_lures(Sim *sim);
