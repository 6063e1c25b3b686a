/* Builds, upgrades and attacks, which all bid for the same troops. */
#pragma once

#include "ai/deal/hand.h"

/* Funds the job with the best return for its price, then the next, while any is worth doing. */
void jobs_fund(Deal *deal);
