/* Who is out, and who has won. */
#pragma once

#include "sim/engine.h"

/* Judges every faction on the same state, so that none goes first. True if any went out. */
bool ending_judge(Sim *sim);
