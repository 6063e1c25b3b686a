/* The review of a match. It plays the match again to judge every beat, finds where one faction's
 * chance fell, watches those stretches once more to say why, and has Master find where to try again
 * from. It works a little at a time, and finds the same however the work is cut up. */
#pragma once

#include "match/match.h"
#include "review/findings.h"

typedef struct Review Review;

/* It copies the setup and the log. With `faction` 0 it is for the first person, or else the first
 * faction. */
Review *review_create(const MatchSetup *setup, const OrderLog *log, int32_t faction);

/* NULL is allowed. */
void review_destroy(Review *review);

/* Works for about so long. True once there is no more to do. */
bool review_work(Review *review, double seconds);

/* They grow as it works. */
const Findings *review_findings(const Review *review);

/* Why it has stopped short, or NULL. */
const char *review_fault(const Review *review);
