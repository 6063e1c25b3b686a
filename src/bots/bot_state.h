/* What a bot is told on each beat. docs/bots.md is the protocol. */
#pragma once

#include "map/map.h"
#include "sim/groups.h"

/* One line of JSON, as a new string with no newline. */
char *json_bot_state(const Map *map, const Sim *sim, const GroupList *groups, int32_t faction);
