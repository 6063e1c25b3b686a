/* The campaign as constellations, with a star for each level. */
#pragma once

#include "ui/app.h"

Screen *campaign_screen_create(App *app);

/* The same, showing the installed pack that has this file. */
Screen *campaign_screen_create_at(App *app, const char *path);
