/* A match as a skirmish, a level of a campaign, or the tutorial. Its review offers a lesson. A
 * level's win is counted and praised, and leads on to the next. */
#pragma once

#include "campaign/campaign.h"
#include "match/match.h"
#include "ui/app.h"

/* A new match of that level, or NULL once the player has been told why not. */
Match *level_match(App *app, const Campaign *campaign, int level, Difficulty difficulty);

/* The screen of a live match, which it takes over. The match's tag says which level it is, and with
 * none it is a skirmish. */
Screen *level_flow_create(App *app, Match *match, bool continued);
