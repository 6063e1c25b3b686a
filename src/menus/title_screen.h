/* The first screen: the main menu, in front of a match between three AIs. */
#pragma once

#include "ui/app.h"

Screen *title_screen_create(App *app);
