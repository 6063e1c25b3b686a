/* How the tutorial and the lessons speak: a panel with their steps, what to do now and why, and a
 * ring that points at the place. */
#pragma once

#include "ui/format.h"
#include "view/match_view.h"

/* What a lesson sees of the person who takes it. */
typedef struct Learner {
    const Sim *sim;
    const Camera *camera;
    const bool *selected; /* by star: its garrison is selected */
    int32_t selected_troops;
    SendOptions options; /* with which the next order would be given */
    float bar_height;    /* from the bottom of the window to the top of the order bar's buttons */
} Learner;

Learner learner_of(const MatchView *view);

/* "Click your star" and "Right-click the empty star", in the words of the device in use. */
ShortText to_select(const App *app, const char *what);
ShortText to_send(const App *app, const char *what);

void lesson_point_at(App *app, const Learner *learner, Point place);

/* `age` is the beats since the step came. */
void lesson_panel_draw(App *app, const Learner *learner, const char *const *steps, int step_count,
                       int step, double age, const char *deed, const char *reason);
