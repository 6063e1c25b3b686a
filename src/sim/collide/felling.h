/* Removing the troops that were cancelled. The oldest in a cell survive, so where some do, the ages
 * of the cell's troops are gathered to find the one that parts them. */
#pragma once

#include "sim/engine.h"

/* Takes the shares' counts and the survivors, and leaves the shares' tables empty, and the contests
 * with the cells that still hold troops. */
void felling_run(Sim *sim, bool clashed);
