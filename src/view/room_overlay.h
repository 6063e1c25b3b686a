/* What a match shows besides, when others play it too: who is here, who is slow or has paused, and
 * the signals on the map that stand in for chat. */
#pragma once

#include "view/match_display.h"

/* Start from zero. */
typedef struct RoomOverlay {
    bool armed; /* the next click or tap on the map makes a signal */
    SignalKind kind;
    int seen[ROOM_PEOPLE]; /* each member's latest signal, and when it came */
    double came[ROOM_PEOPLE];
} RoomOverlay;

/* True if the input made a signal, or gave one up. */
bool room_overlay_input(RoomOverlay *overlay, const MatchDisplay *display, const Input *input);

/* For a controller: the signal that suits the star under its cursor, or NO_STAR. */
void room_overlay_signal(const MatchDisplay *display, Vec cursor, int32_t star);

/* Draws it, and runs its buttons. */
void room_overlay_run(RoomOverlay *overlay, MatchDisplay *display);
