/* What sets a kind of match apart in the window: see match_flow.h. */
#pragma once

#include "view/match_view.h"

/* Any member may be zero. */
typedef struct GameMode {
    bool practice;      /* it is neither recorded nor saved */
    bool teaches;       /* the mode explains the controls itself */
    bool continued;     /* it comes from a save */
    bool has_medals;    /* that a match which is rewound cannot earn */
    const char *record; /* where the replay goes, if not among the player's */
    void *context;      /* passed to each of the following */

    /* These see every request and every input first, and return true if they have dealt with it.
     * The finale has the input to itself. */
    bool (*answer)(void *context, App *app, Screen *flow, MatchRequest request);
    bool (*input)(void *context, MatchView *view, const Input *input);

    /* Called after every tick. */
    void (*ticked)(void *context, Match *match);

    /* Draws over the match, each frame but for the finale. See view/bands.h for its room. */
    void (*draw)(void *context, MatchView *view);

    /* The flow is about to be destroyed. */
    void (*release)(void *context, Screen *flow);
} GameMode;
