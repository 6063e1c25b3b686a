/* A whole campaign as one sky: a figure for each constellation along a winding road, and in each a
 * star for every level, which its medals light. */
#pragma once

#include "campaign/campaign.h"
#include "ui/camera_control.h"

/* Bronze, silver or gold. */
Colour campaign_medal_colour(Difficulty medal);

/* Which part of the sky is in sight. Start from zero. */
typedef struct SkyView {
    CameraControl control; /* its world is the whole sky as it lies in its room, in points */
    int shown;             /* one more than the level that it last went to */
} SkyView;

/* Two fingers pinch the sky, and one pans it. */
void campaign_sky_input(SkyView *view, App *app, const Input *input);

/* `maps` has each level's, or NULL. Returns the level that was clicked, or NO_LEVEL. While stars
 * are too close for a thumb, a tap goes in to their constellation. */
int campaign_sky_draw(SkyView *view, App *app, Box room, const Campaign *campaign, Map *const *maps,
                      int selected);
