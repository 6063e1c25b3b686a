/* Plays a Model forward and says what that future is worth. Fleets land, stars are defended where
 * they can be, and attacks that would fail turn back. Nobody starts anything new: that would make
 * the worth leap with each troop, and a search would chase the leaps. What each side could start is
 * weighed as a threat instead. */
#pragma once

#include "ai/search/judge.h"

/* In troops. It spoils the model. */
int32_t rollout_worth(Model *model, const Viewpoint *viewpoint);
