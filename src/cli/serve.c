/* `starbeat serve`: rooms for others, and the browser build. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/room_options.h"
#include "platform/clock.h"

static const double WAIT_SECONDS = 0.025;

/* With many rooms, their messages are gathered for so long, to be passed on in one round. */
static const double GATHER_SECONDS_A_ROOM = 20e-6;

static const char help[] =
    "Usage: starbeat serve [OPTIONS]\n\n"
    "Keeps rooms for `starbeat host --server` and for browsers, and serves the browser build if\n"
    "there is one. It runs no match, and stores nothing.\n\n" LISTEN_OPTIONS_HELP;

int command_serve(int argc, char **argv) {
    static const struct option options[] = {LISTEN_OPTIONS, {"help", no_argument, NULL, 'h'}, {0}};
    ServerSetup setup = {.address = SERVER_DEFAULT_ADDRESS, .port = SERVER_DEFAULT_PORT};
    for (int option; (option = usage_next_option("serve", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (!room_options_listen("serve", option, optarg, &setup)) {
            return STATUS_USAGE;
        }
    }
    if (optind != argc) {
        return usage_error("serve", "it takes only options, not \"%s\"", argv[optind]);
    }
    Error error;
    Server *server = server_create(&setup, &error);
    if (!server) {
        error_print(&error);
        return STATUS_FAILED;
    }
    room_options_announce(&(Link){.address = server->address}, server, stdout);
    for (;;) {
        server_serve(server, WAIT_SECONDS);
        clock_sleep(hub_room_count(server->hub) * GATHER_SECONDS_A_ROOM);
    }
}
