/* One use of troops on one star: a build, an upgrade or an attack, with what it takes, how soon it
 * can be done, and how well it pays. */
#pragma once

#include "ai/gather_attack.h"

typedef struct Project {
    int32_t star;
    int32_t victim; /* the faction attacked, or 0 */
    int32_t beats;  /* until the troops land */
    int32_t troops; /* how many more to send */
    int32_t score;  /* its return on them, less for delay; 0 if it is not worth doing now */
    int32_t worth;  /* its return if the troops were at hand, in percent */
    int64_t rank;
} Project;

/* The best thing to do to a star with the troops that are still free, and where they come from. */
Project project_plan(const AiTurn *turn, int32_t star, Gathering *gathering);
