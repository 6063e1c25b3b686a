/* How the tutorial and the lessons speak: a panel with their steps, what to do now and why, and a
 * ring that points at the place. */
#pragma once

#include "ui/format.h"
#include "view/match_screen.h"

/* "Click your star" and "Right-click the empty star", in the words of the device in use. */
ShortText to_select(const App *app, const char *what);
ShortText to_send(const App *app, const char *what);

void lesson_point_at(App *app, const MatchView *view, Point place);

/* `age` is the beats since the step came. */
void lesson_panel_draw(App *app, const MatchView *view, const char *const *steps, int step_count,
                       int step, double age, const char *deed, const char *reason);
