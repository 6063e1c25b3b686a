/* How the tutorial and the lessons speak: a panel with their steps, what to do now and why, and a
 * ring that points at the place. */
#pragma once

#include "ui/format.h"
#include "view/match_view.h"

/* What a lesson sees of the person who takes it. */
typedef struct Learner {
    App *app;
    Match *match;
    const Sim *sim;
    const Camera *camera;
    const bool *selected; /* by star: its garrison is selected */
    int32_t selected_troops;
    bool swarm_selected; /* some of them are outside any garrison */
    bool running_ahead;
    bool has_selection;
    bool shows_more;     /* the bar has its second row */
    SendOptions latched; /* lit on the bar */
    SendOptions options; /* with which the next order would be given */
    float bar_height;    /* from the bottom of the window to the top of the order bar's buttons */
} Learner;

/* What to do now, and why. */
typedef struct Prompt {
    int step;
    ShortText deed;
    const char *reason;
    int32_t star; /* to point at, or NO_STAR */
    bool waits;   /* there is nothing to do but let the match run */
} Prompt;

/* What has been shown so far. Start from zero. */
typedef struct LessonPanel {
    bool begun;
    Prompt prompt; /* the last */
    int furthest;  /* step */
    double since;  /* the beat on which this step came */
} LessonPanel;

/* The first person at this screen. */
Learner learner_of(const MatchView *view);

/* "Click your star" and "Right-click the empty star", in the words of the device in use. */
ShortText to_select(const Learner *learner, const char *what);
ShortText to_send(const App *app, const char *what);

/* The way to put out whatever is lit on the bar. */
ShortText to_deselect(const Learner *learner);

/* to_send for a plain order to a star. A tap would only select troops that wait there, so a finger
 * then drags. */
ShortText to_send_to(const Learner *learner, int32_t star, const char *what);

/* "Hold Shift, and right-click the empty star": the way to send just enough. */
ShortText to_give_job(const Learner *learner, const char *what);

ShortText to_run_ahead(const Learner *learner);

/* "Tap Rally, and then your front star", or as much of that as is left to do. */
ShortText to_rally(const Learner *learner, const char *what);

/* The prompt, unless a rally takes away the troops that it needs: then how to end the rally. */
Prompt lesson_mind_rallies(const Learner *learner, Prompt prompt);

/* The troops that wait in the open sky, or are bound there, if they are a third of the person's. */
const Group *lesson_strays(Match *match);

/* Draws the ring. */
void lesson_point_at(const Learner *learner, Point place);

/* Shows the prompt under the names of the steps, and praises a step that is reached for the first
 * time. With `fades` the words of each step fade in. */
void lesson_panel_draw(LessonPanel *panel, const Learner *learner, const char *const *steps,
                       int step_count, Prompt prompt, bool fades);
