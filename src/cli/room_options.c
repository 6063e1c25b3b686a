#include "cli/room_options.h"

#include "platform/content.h"

static bool take_address(void *address, OptionValue value, Error *error) {
    *(const char **)address = value.text;
    return value.text[0] || error_set(error, NULL, 0, "--listen takes an address, such as 0.0.0.0");
}

const Option listen_options[] = {
    {"port", "N", "The port to listen on, or 0 for any that is free", OPTION_NUMBER,
     OPTION_FIELD(ServerSetup, port), .high = 65535},
    {"listen", "ADDRESS", "The address to listen on; 0.0.0.0 lets others in", OPTION_TEXT,
     OPTION_FIELD(ServerSetup, address), .take = take_address, .otherwise = SERVER_DEFAULT_ADDRESS},
    {"site", "DIR", "The browser build to serve", OPTION_TEXT, OPTION_FIELD(ServerSetup, site),
     .otherwise = "`web` among the game's data"},
    {0},
};

const Option room_options[] = {
    {"name", "NAME", "What the others call you", OPTION_TEXT, OPTION_FIELD(RoomOptions, name),
     .otherwise = "in a window, the name that you last chose"},
    {"headless", NULL, "No window or sound, and no waiting for the beat", OPTION_FLAG,
     OPTION_FIELD(RoomOptions, headless)},
    {"record", "FILE", "Write a replay", OPTION_OUTPUT, OPTION_FIELD(RoomOptions, record),
     .content = CONTENT_REPLAY},
    {"json", NULL, "Print the result as JSON, as `starbeat sim` does", OPTION_FLAG,
     OPTION_FIELD(RoomOptions, json)},
    {.group = renderer_options, OPTION_FIELD(RoomOptions, renderer)},
    {0},
};

void room_options_announce(const Link *link, const Server *server, FILE *out) {
    fprintf(out, "%s\n", link_text(link).text);
    fflush(out);
    if (server && site_exists(&server->site)) {
        fprintf(stderr, "In a browser: %s\n", link_page_text(link).text);
    }
    if (server && server_is_private(server)) {
        fputs("Only this machine can reach it. To let others in, add --listen 0.0.0.0\n", stderr);
    }
    fflush(stderr);
}
