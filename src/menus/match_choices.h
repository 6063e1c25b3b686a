/* The swarm factors and the speeds that the menus offer. */
#pragma once

#include <stdint.h>

/* The next one, with `way` 1, or the one before, with -1. They go round. */
int32_t swarm_choice_step(int32_t swarm, int way);
int32_t speed_choice_step(int32_t speed, int way);
