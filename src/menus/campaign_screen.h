/* The campaign as constellations, with a star for each level. */
#pragma once

#include "ui/app.h"

/* It shows the installed pack that has the file `path`, or with NULL the shipped one. */
Screen *campaign_screen_create(App *app, const char *path);

/* The same for the maps of the last six days. */
Screen *campaign_screen_of_days(App *app);
