/* Puts the free troops to work: ranks every build, upgrade and attack by payback, and funds them
 * from the best down. */
#pragma once

#include "ai/turn.h"

/* Also marks, in each StarSite's lure, where more troops would be of use. */
void invest_troops(AiTurn *turn);
