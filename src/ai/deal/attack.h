/* Whether an attack would get there before the help does, and what it is worth. */
#pragma once

#include "ai/deal/bid.h"

/* For an enemy's star. */
Bid attack_bid(const Deal *deal, int32_t star);
