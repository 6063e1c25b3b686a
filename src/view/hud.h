/* What is written over a match or a replay: the standings, the clock, pause and speed, notices, and
 * the finale's words. */
#pragma once

#include "view/match_display.h"
#include "view/request.h"

/* Draws all but the notices, works its pause and speed buttons, and says whether another was
 * pressed. */
MatchRequest hud_run(MatchDisplay *display);

/* How far down the standings and the buttons reach. */
float hud_height(const MatchDisplay *display);

/* Floats the notices, such as that of a pause. Draw them after all that they must not cover. */
void hud_draw_notices(const MatchDisplay *display);

/* What a key or a controller's button asks for. */
MatchRequest hud_request(const Input *input);

/* A soft dark band across the window, `reach` to either side of `middle`, for words to stand on. */
void hud_shade(Canvas *canvas, float middle, float reach, float opacity);
