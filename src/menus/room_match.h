/* What comes around a match that is played in a room: its menu, its results and its early end. */
#pragma once

#include "net/session.h"
#include "ui/app.h"

/* It belongs to the lobby, which lies under the match. */
typedef struct RoomMatch {
    Session *session;
    Screen *lobby;
    Screen *screen;                        /* NULL while no match is open */
    const char *record;                    /* where the replay goes, if not among the player's */
    void (*concluded)(const Match *match); /* may be NULL */
    bool told;                             /* that the match has ended */
} RoomMatch;

/* Opens a round that is due, and follows it. Call it on every frame. */
void room_match_update(RoomMatch *room, App *app);
