/* The map as the editor shows it, private to src/editor. */
#pragma once

#include "editor/studio.h"

/* Shows the whole map, with room around it to work in. */
void board_fit(Studio *studio);

/* Does that if a selected star is out of sight. */
void board_show_selection(Studio *studio);

/* The id of the star under a place on screen, or NO_STAR. */
int board_star_at(const Studio *studio, Vec screen);

/* Where a click at a place on screen would put a new star. */
Point board_landing(const Studio *studio, Vec screen);

/* Whether the heat map is drawn, in place of who reaches what first. */
bool board_shows_heat(const Studio *studio);

void board_draw(const Studio *studio, App *app);
