/* The ways back into a match: a step back, a retry, Master's try, and taking over a replay. Each
 * asks what it must, and makes a match that goes on from an earlier moment. */
#pragma once

#include "flow/second_look.h"
#include "ui/dialog.h"
#include "view/match_view.h"

typedef enum WayBack { WAY_STEP, WAY_RETRY, WAY_SHOW_ME, WAY_TAKE_OVER } WayBack;

typedef struct WaysBack {
    const MatchView *view;
    SecondLook *look;

    /* Takes over the match, which after WAY_TAKE_OVER is the view's own, and returns what shows it.
     */
    MatchDisplay *(*go_on)(void *context, App *app, Match *match, WayBack way);
    void *context;

    int32_t seats[DIALOG_CHOICES]; /* the factions that Take over offers, then 0 */
} WaysBack;

/* It asks first if that would cost a medal. */
void ways_back_step(WaysBack *ways, App *app, bool has_medals);

/* From the chosen turning point, by WAY_RETRY or WAY_SHOW_ME. */
void ways_back_retry(WaysBack *ways, App *app, WayBack way);

/* Keys and controllers reach a turning point's buttons by way of this too. */
void ways_back_take_over(WaysBack *ways, App *app);
