/* Which of a faction's stars have more flying at them than they can stand. */
#pragma once

#include "sim/groups.h"

/* Sets `lacking`, for each star of the faction, to the troops that it needs to survive, or 0. The
 * entries of other stars are left as they are. */
void threats_find(int32_t lacking[MAX_STARS], const Sim *sim, const GroupList *groups,
                  int32_t faction);
