/* What a match shows besides, when others play it too: who is here, who is slow or has paused, and
 * the signals on the map that stand in for chat. */
#pragma once

#include "net/session.h"
#include "view/match_view.h"

/* Start from `RoomOverlay overlay = {.session = S}`. */
typedef struct RoomOverlay {
    Session *session;
    bool armed; /* the next click or tap on the map makes a signal */
    SignalKind kind;
    int seen[ROOM_PEOPLE]; /* each member's latest signal, and when it came */
    double came[ROOM_PEOPLE];
} RoomOverlay;

/* True if the input made a signal, or gave one up. */
bool room_overlay_input(RoomOverlay *overlay, MatchView *view, const Input *input);

/* Draws it, and runs its buttons. True if the player chooses to carry on alone. */
bool room_overlay_run(RoomOverlay *overlay, const MatchDisplay *display);
