/* The editor's side panel: the map, the selected star, the analysis, and each faction's totals.
 * Private to src/editor. */
#pragma once

#include "editor/studio.h"

void panel_draw(Studio *studio, App *app, Box box);
