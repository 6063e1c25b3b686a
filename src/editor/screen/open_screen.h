/* The editor's choice of a map to open: the player's own, then the shipped ones, or any path. */
#pragma once

#include "ui/app.h"

/* Called after the screen has left the stack. */
typedef void MapChosen(App *app, void *context, const char *path);

Screen *open_screen_create(MapChosen *chosen, void *context);
