/* Where troops with no job wait: at the places from which they best cover our stars and threaten
 * the enemy's. A wary player camps in the open, and any other on its own stars. */
#pragma once

#include "ai/deal/hand.h"

void camp_the_rest(Deal *deal);
