/* What a build or an upgrade is worth. */
#pragma once

#include "ai/deal/bid.h"

/* For an empty star, or one of ours that can rise. */
Bid growth_bid(const Deal *deal, int32_t star);
