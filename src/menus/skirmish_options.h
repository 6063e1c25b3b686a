/* The skirmish's lesser choices, in a box over it: extra troops for each seat and, for the random
 * map, its size, symmetry, terrain and seed. */
#pragma once

#include "menus/map_list.h"
#include "menus/skirmish.h"
#include "ui/app.h"

/* It changes `choice` in place, and remakes the random map to match. Both must outlive it. */
Screen *skirmish_options_create(Skirmish *choice, MapList *maps, int chosen);
