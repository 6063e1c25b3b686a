/* A turning point as the player is shown it: when it was, what it cost and why, where on the map,
 * and the buttons that go back to it. */
#pragma once

#include "map/map.h"
#include "review/findings.h"
#include "ui/app.h"
#include "ui/format.h"
#include "view/request.h"

ShortText moment_card_words(const TurningPoint *moment, Look look);

/* Its number, time and chances, and under them its sentence. */
void moment_card_draw(const App *app, Box box, const Findings *findings, int index);

/* The sky at that moment in small, with the place marked. */
void moment_card_picture(const App *app, Box box, const Map *map, const TurningPoint *moment);

/* A ring that draws the eye to the place. */
void moment_card_point(const App *app, Vec at, float radius);

/* Retry from here, and Show me, in a row. */
MatchRequest moment_card_buttons(App *app, Box row);
