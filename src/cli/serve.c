/* `starbeat serve`: rooms for others, and the browser build. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/room_options.h"

static const ServerSetup defaults = {.address = SERVER_DEFAULT_ADDRESS,
                                     .port = SERVER_DEFAULT_PORT};

static int run(const CommandLine *line, void *setup) {
    (void)line;
    Error error;
    Server *server = server_create(setup, &error);
    if (!server) {
        error_print(&error);
        return STATUS_FAILED;
    }
    room_options_announce(&(Link){.address = server->address}, server, stdout);
    for (;;) {
        server_serve(server);
    }
}

const Command serve_command = {
    .name = "serve",
    .summary = "Keep rooms for others, and serve the browser build",
    .synopsis = "[OPTIONS]",
    .about = "Keeps rooms for `starbeat host --server` and for browsers, and serves the browser "
             "build if there is one. It runs no match, and writes nothing to the disk.",
    .options = listen_options,
    .defaults = &defaults,
    .request_size = sizeof(ServerSetup),
    .run = run,
};
