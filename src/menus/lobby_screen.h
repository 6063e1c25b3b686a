/* A room between matches: its link, who has come, and what they will play. It keeps the connection
 * alive under whatever lies on top of it, and leaving it leaves the room. */
#pragma once

#include "net/online.h"
#include "ui/app.h"

/* What the command line adds. All zeroes is a room opened from the menu. */
typedef struct RoomStart {
    bool when_full; /* the host starts the first match as soon as its seats are taken */
    bool seeded;
    uint64_t seed; /* of the first match */
    int32_t beats;
    const char *record;
    void (*concluded)(const Match *match);
} RoomStart;

/* The screen owns `online`. */
Screen *lobby_screen_create(Online *online, RoomStart start);
