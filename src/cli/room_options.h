/* What `host`, `join` and `serve` share: their options, and saying where a room is. */
#pragma once

#include <stdio.h>

#include "cli/match_options.h"
#include "net/server.h"

typedef struct RoomOptions {
    const char *name, *record;
    bool headless, json;
    Renderer renderer;
} RoomOptions;

extern const Option room_options[];   /* a RoomOptions */
extern const Option listen_options[]; /* a ServerSetup: --port, --listen and --site */

/* Prints a link to `out`, and advice on it to standard error. `server` may be NULL. */
void room_options_announce(const Link *link, const Server *server, FILE *out);
