/* What `host`, `join` and `serve` share: their options, and saying where a room is. */
#pragma once

#include <stdio.h>

#include "cli/match_options.h"
#include "net/server.h"

enum {
    OPTION_PORT = OPTION_OWN,
    OPTION_LISTEN,
    OPTION_SITE,
    OPTION_NAME,
    OPTION_HEADLESS,
    OPTION_ROOM_RECORD,
    OPTION_ROOM_JSON,
    OPTION_ROOM_RENDERER,
    OPTION_ROOM_OWN
};

// clang-format off
#define LISTEN_OPTIONS                                    \
    {"port", required_argument, NULL, OPTION_PORT},       \
    {"site", required_argument, NULL, OPTION_SITE},       \
    {"listen", required_argument, NULL, OPTION_LISTEN}

#define ROOM_OPTIONS                                             \
    {"name", required_argument, NULL, OPTION_NAME},              \
    {"headless", no_argument, NULL, OPTION_HEADLESS},            \
    {"record", required_argument, NULL, OPTION_ROOM_RECORD},     \
    {"json", no_argument, NULL, OPTION_ROOM_JSON},               \
    {"renderer", required_argument, NULL, OPTION_ROOM_RENDERER}
// clang-format on

#define LISTEN_OPTIONS_HELP                                                                        \
    "  --port N         The port to listen on (default 7120); 0 takes any that is free\n"          \
    "  --listen ADDRESS The address to listen on (default 127.0.0.1); 0.0.0.0 lets others in\n"    \
    "  --site DIR       The browser build to serve (default: `web` among the game's data)\n"

#define ROOM_OPTIONS_HELP                                                                          \
    "  --name NAME      What the others call you\n"                                                \
    "  --headless       No window or sound, and no waiting for the beat\n"                         \
    "  --record FILE    Write a replay\n"                                                          \
    "  --json           Print the result as JSON, as `starbeat sim` does\n" RENDERER_OPTION_HELP

typedef struct RoomOptions {
    const char *name, *record;
    bool headless, json;
    Renderer renderer;
} RoomOptions;

/* Both take what usage_next_option returned. False means wrong usage, which has been reported. */
bool room_options_listen(const char *command, int option, const char *value, ServerSetup *setup);
bool room_options_read(const char *command, int option, const char *value, RoomOptions *options);

/* Prints a link to `out`, and advice on it to standard error. `server` may be NULL. */
void room_options_announce(const Link *link, const Server *server, FILE *out);
