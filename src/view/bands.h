/* The edges of the window that a match keeps for words and buttons. The whole map is fitted between
 * them, and they stay the same while it lasts, so that no message moves a star. */
#pragma once

#include "view/match_display.h"

enum {
    TEACHING_BAND = 104,   /* over the order bar, for a lesson's panel */
    TEACHING_COLUMN = 260, /* or on the left, if the window is low */
    ROOM_BAND = 88,        /* on the right, for a room's buttons, unless the window is upright */
};

typedef struct Bands {
    Margins margins;
    Box briefing; /* for the map's name and `about`, and afterwards for notices and toasts */
} Bands;

/* The briefing goes beside the map or above it, whichever leaves the map larger. `raised` is
 * kept clear over the bar. */
Bands bands_lay_out(const MatchDisplay *display, float raised, bool in_room);

/* The height of TEACHING_BAND, with a line more if the window is narrow. */
float bands_teaching_height(const App *app);

/* The bands of a lesson, which has a panel and no briefing. */
Bands bands_for_lesson(const MatchDisplay *display);

/* Draws the briefing. */
void bands_draw_briefing(const Bands *bands, const MatchDisplay *display);
