#include "menus/match_choices.h"

#include "base/memory.h"
#include "sim/rules.h"

static int32_t step_among(int32_t value, const int32_t *values, int count, int way) {
    int at = count - 1;
    while (at > 0 && values[at] > value) {
        at--;
    }
    return values[(at + way + count) % count];
}

int32_t swarm_choice_step(int32_t swarm, int way) {
    static const int32_t swarms[] = {1, 3, 10, 30, 100, 300, 1000, 3000, MAX_SWARM};
    return step_among(swarm, swarms, COUNT_OF(swarms), way);
}

int32_t speed_choice_step(int32_t speed, int way) {
    static const int32_t speeds[] = {1, 2, 4, 8};
    return step_among(speed, speeds, COUNT_OF(speeds), way);
}
