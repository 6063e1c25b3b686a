/* Running ahead: the match goes as fast as it can until something needs the player. */
#pragma once

#include "match/match.h"

/* Start from zero. */
typedef struct RunAhead {
    bool running;
    int32_t goal;              /* the idle troops at which there is a job to give */
    int32_t waiting;           /* the jobs that were waiting after the last tick */
    bool launched;             /* one of them had just gone out */
    bool in_danger[MAX_STARS]; /* the player has been shown that these need troops */
} RunAhead;

/* Starts running, and notes what the player already knows of. */
void run_ahead_start(RunAhead *ahead, Match *match, int32_t faction);

/* Call after every tick. It says what needs the player, or gives NULL. */
const char *run_ahead_reason(RunAhead *ahead, Match *match, int32_t faction);
