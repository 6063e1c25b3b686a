/* A match in a room: its menu, what it shows of the others, its results and its early end. */
#pragma once

#include "menus/room_overlay.h"
#include "net/online.h"

/* It belongs to the lobby, which lies under the match. */
typedef struct RoomMode {
    Online *online;
    Screen *lobby;
    Screen *flow;                          /* NULL while no match is open */
    const char *record;                    /* where the replay goes, if not among the player's */
    void (*concluded)(const Match *match); /* may be NULL */
    bool told;                             /* that the match has ended */
    bool saved;                            /* since the room was lost */
    const char *offered;                   /* as the last choice of the menu, when it was opened */
    RoomOverlay overlay;
} RoomMode;

/* Opens a round that is due, and follows it. Call it on every frame. */
void room_mode_update(RoomMode *room, App *app);

/* Leaves the room, after asking if that matters to anybody else. */
void room_mode_leave(RoomMode *room, App *app);

/* Whether anybody else is there. */
bool room_mode_has_company(const RoomMode *room);
