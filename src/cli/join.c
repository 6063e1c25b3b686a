/* `starbeat join`: a seat in somebody's room, or a place to watch from. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/room.h"

enum { OPTION_AS = OPTION_ROOM_OWN, OPTION_WATCH };

static const char help[] =
    "Usage: starbeat join LINK [OPTIONS]\n\n"
    "Takes the next free seat in a room, or the one that you were dropped from. LINK is what the\n"
    "host was given: ws://HOST:PORT/CODE, or the same with wss, http or https.\n\n"
    "  --as WHO         Let an AI or a bot on this machine play the seat, as --player would\n"
    "                   (default: you, or with --headless normal)\n"
    "  --watch          Take no seat\n"
    "  --threads N      Use at most N threads (default: every core)\n" ROOM_OPTIONS_HELP;

typedef struct Request {
    RoomOptions room;
    MatchSetup match;
    const char *player;
    bool watches;
} Request;

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {ROOM_OPTIONS,
                                            {"as", required_argument, NULL, OPTION_AS},
                                            {"watch", no_argument, NULL, OPTION_WATCH},
                                            {"threads", required_argument, NULL, OPTION_THREADS},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = usage_next_option("join", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == OPTION_AS) {
            request->player = optarg;
        } else if (option == OPTION_WATCH) {
            request->watches = true;
        } else if (option == OPTION_THREADS
                       ? !match_options_read("join", option, optarg, &request->match)
                       : !room_options_read("join", option, optarg, &request->room)) {
            return STATUS_USAGE;
        }
    }
    const char *player = request->player;
    if (optind != argc - 1) {
        return usage_error("join", "name one link, such as ws://127.0.0.1:7120/CODE");
    }
    if (player && request->watches) {
        return usage_error("join", "--watch takes no seat, so --as has none to play");
    }
    if (player && strcmp(player, PLAYER_BOT_PREFIX) == 0) {
        return usage_error("join", "a command must follow \"bot:\", such as bot:./my-bot");
    }
    if (player_is_human(player) && request->room.headless) {
        return usage_error("join", "a person needs a window: leave out --headless, or use idle");
    }
    return usage_overwrites("join", "--record", request->room.record, player) ? STATUS_USAGE
                                                                              : KEEP_GOING;
}

int command_join(int argc, char **argv) {
    Request request = {0};
    int status = read_request(argc, argv, &request);
    if (status != KEEP_GOING) {
        return status;
    }
    SessionSetup setup = room_session_setup(&request.room, request.match.threads);
    setup.watches = request.watches;
    setup.player = !request.player && request.room.headless ? "normal"
                   : player_is_human(request.player)        ? NULL
                                                            : request.player;
    Error error;
    if (setup.player && !seat_check(setup.player, &error)) {
        error_print(&error);
        return STATUS_FAILED;
    }
    Online *online = online_join(setup, argv[optind], &error);
    return online ? room_run(online, &request.room, (RoomStart){0})
                  : usage_error("join", "%s", error.text);
}
