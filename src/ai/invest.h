/* Puts the free troops to work: ranks every build, upgrade and attack by payback, and funds them
 * from the best down. */
#pragma once

#include "ai/ai_private.h"

/* Also marks, in each Site's lure, where more troops would be of use. */
void invest_troops(Turn *turn);
