/* Finds the point to try a moment again from: the last from which Master, in that seat, holds. It
 * plays just what Show me will show. Its budget is a count of work, never a time. */
#pragma once

#include "review/chances.h"

/* Start from zero. */
typedef struct RetrySearch {
    int64_t work; /* done for all moments so far */
    int tries;    /* for this moment */

    /* The try under way. */
    Match *match;
    int32_t beat;
    int32_t held;
} RetrySearch;

/* Does a little of the search, until the moment is settled. `past` follows the match's log. */
void retry_step(RetrySearch *search, const Match *past, Atlas *atlas, int32_t faction,
                TurningPoint *moment);

void retry_stop(RetrySearch *search);
