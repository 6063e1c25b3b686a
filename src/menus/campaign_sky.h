/* A whole campaign as one sky: a figure for each constellation along a winding road, and in each a
 * star for every level, which its medals light. */
#pragma once

#include "campaign/campaign.h"
#include "ui/app.h"

/* Bronze, silver or gold. */
Colour campaign_medal_colour(Difficulty medal);

/* `maps` has each level's, or NULL. Returns the level that was clicked, or NO_LEVEL. */
int campaign_sky_draw(App *app, Box room, const Campaign *campaign, Map *const *maps, int selected);
