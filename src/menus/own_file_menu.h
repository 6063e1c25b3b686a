/* What can be done with one of the player's own maps or packs, wherever it is listed. */
#pragma once

#include "ui/app.h"

/* Called once it has been renamed, with its new path, or deleted, with NULL. */
typedef void OwnFileChanged(void *context, App *app, const char *path);

void own_file_menu_open(App *app, const char *path, OwnFileChanged *changed, void *context);
