/* The campaign as constellations, with a star for each level. */
#pragma once

#include "ui/app.h"

Screen *campaign_screen_create(App *app);
