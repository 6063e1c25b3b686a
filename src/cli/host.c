/* `starbeat host`: opens a room, and starts when its seats are taken. */
#include "net/host.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/room.h"

#define PLAYER_REMOTE "remote"

enum { OPTION_ROOM = OPTION_ROOM_OWN, OPTION_SERVER, OPTION_BEATS, OPTION_SPEED };
enum { MAX_BEATS = 10000000 };

static const char help[] =
    "Usage: starbeat host MAP [OPTIONS]\n\n"
    "Opens a room, prints its link, and starts when every seat given as --player N=remote is\n"
    "taken. Name a faction twice, as remote or human, for two people to share it. In a window you\n"
    "play the first faction unless --player says otherwise, and with no remote seat you arrange\n"
    "the match in the lobby.\n\n"
    "  --seed N         The match's seed (default: a new one, or with --headless "
    "1)\n" MATCH_OPTIONS_HELP "  --speed N        Play at speed 1, 2, 4 or 8\n"
    "  --beats N        Stop after N beats (default: never, or with --headless 3600)\n"
    "  --room CODE      The room's code (default: one that nobody can guess)\n"
    "  --server URL     Open the room on a `starbeat serve`, and listen on "
    "nothing\n" LISTEN_OPTIONS_HELP ROOM_OPTIONS_HELP;

typedef struct Request {
    RoomOptions room;
    MatchSetup match;
    ServerSetup own;
    const char *code, *server;
    int32_t seats[FACTION_SLOTS], own_seat;
    int64_t beats, speed;
    bool seeded, listens;
} Request;

/* People add up in a faction, and anyone else replaces them. */
static bool count_seat(Request *request, int32_t faction) {
    const char *who = request->match.players[faction];
    bool own = player_is_human(who), person = own || strcmp(who, PLAYER_REMOTE) == 0;
    request->seats[faction] = person ? request->seats[faction] + 1 : 0;
    if ((own && request->own_seat) || request->seats[faction] > SEATS_A_FACTION) {
        usage_error("host", "one seat can be human, and two people can share a faction");
        return false;
    }
    if (own || (!person && request->own_seat == faction)) {
        request->own_seat = own ? faction : 0;
    }
    return true;
}

static bool read_option(Request *request, int option, const char *value) {
    switch (option) {
    case OPTION_ROOM:
        request->code = value;
        return true;
    case OPTION_SERVER:
        request->server = value;
        return true;
    case OPTION_BEATS:
        return usage_number("host", "--beats", value, 1, MAX_BEATS, &request->beats);
    case OPTION_SPEED:
        return usage_number("host", "--speed", value, 1, 8, &request->speed);
    case OPTION_PORT:
    case OPTION_LISTEN:
    case OPTION_SITE:
        request->listens = true;
        return room_options_listen("host", option, value, &request->own);
    case OPTION_PLAYER:
        return match_options_read("host", option, value, &request->match) &&
               count_seat(request, value[0] - '0');
    default:
        request->seeded |= option == OPTION_SEED;
        return option < OPTION_OWN ? match_options_read("host", option, value, &request->match)
                                   : room_options_read("host", option, value, &request->room);
    }
}

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {MATCH_OPTIONS,
                                            LISTEN_OPTIONS,
                                            ROOM_OPTIONS,
                                            {"room", required_argument, NULL, OPTION_ROOM},
                                            {"server", required_argument, NULL, OPTION_SERVER},
                                            {"beats", required_argument, NULL, OPTION_BEATS},
                                            {"speed", required_argument, NULL, OPTION_SPEED},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = usage_next_option("host", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (!read_option(request, option, optarg)) {
            return STATUS_USAGE;
        }
    }
    Error error;
    if (optind != argc - 1) {
        return usage_error("host", "name one map, such as trefoil");
    }
    if (request->speed & (request->speed - 1)) {
        return usage_error("host", "--speed must be 1, 2, 4 or 8");
    }
    if (request->code && !link_is_code(request->code)) {
        return usage_error("host", "--room takes 1 to 64 letters, digits, dashes or underscores");
    }
    if (request->server && request->listens) {
        return usage_error("host",
                           "with --server it listens on nothing: drop --port, --listen and --site");
    }
    if (request->server && !link_on_server(&(Link){0}, request->server, "", &error)) {
        return usage_error("host", "%s", error.text);
    }
    if (request->own_seat && request->room.headless) {
        return usage_error("host", "a person needs a window: leave out --headless, or use %d=idle",
                           request->own_seat);
    }
    bool overwrites = usage_overwrites_map("host", "--record", request->room.record, argv[optind]);
    for (int f = 1; f <= MAX_FACTIONS && !overwrites; f++) {
        overwrites =
            usage_overwrites("host", "--record", request->room.record, request->match.players[f]);
    }
    return overwrites ? STATUS_USAGE : KEEP_GOING;
}

/* Finds, before anyone is invited, what would stop the match from starting. */
static bool check(const Request *request, const Map *map, const char *name, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const char *who = request->match.players[f];
        if (request->seats[f] && !map->present[f]) {
            return error_set(error, name, 0, "this map has no faction %d for a person to play", f);
        }
        if (who && !request->seats[f] && !seat_check(who, error)) {
            return false;
        }
    }
    SimSetup start = map_sim_setup(map, 0, request->match.swarm);
    const char *fault = sim_setup_fault(&start);
    return !fault || error_set(error, name, 0, "cannot play at swarm %d: %s", start.swarm, fault);
}

/* Returns whether any seat is named as remote. */
static bool arrange(Session *session, Request *request) {
    int first = session->map->present[1] ? 1 : 2;
    if (!request->room.headless && !request->own_seat && !request->match.players[first]) {
        request->seats[request->own_seat = first] = 1;
    }
    bool invites =
        request->seats[1] + request->seats[2] + request->seats[3] > (request->own_seat ? 1 : 0);
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        const char *who = request->match.players[f];
        if (who || invites || request->room.headless) {
            host_set_player(session, f, request->seats[f], who ? who : "normal");
        }
    }
    host_allow_commands(session);
    host_set_swarm(session, request->match.swarm);
    host_set_speed(session, (int32_t)request->speed);
    session_sit(session, request->own_seat);
    return invites;
}

int command_host(int argc, char **argv) {
    Request request = {.match = {.seed = 1, .swarm = 1},
                       .own = {.address = SERVER_DEFAULT_ADDRESS, .port = SERVER_DEFAULT_PORT},
                       .speed = 1};
    int status = read_request(argc, argv, &request);
    if (status != KEEP_GOING) {
        return status;
    }
    Map *map = match_options_load(argv[optind]);
    if (!map) {
        return STATUS_FAILED;
    }
    Error error;
    SessionSetup setup = room_session_setup(&request.room, request.match.threads);
    setup.code = request.code;
    Online *online = check(&request, map, argv[optind], &error)
                         ? online_host(setup, map, request.server, request.own, &error)
                         : NULL;
    map_destroy(map);
    if (!online) {
        error_print(&error);
        return STATUS_FAILED;
    }
    bool headless = request.room.headless;
    RoomStart start = {.when_full = arrange(online->session, &request),
                       .seeded = request.seeded,
                       .seed = request.match.seed,
                       .beats = request.beats || !headless ? (int32_t)request.beats
                                                           : MATCH_DEFAULT_BEATS};
    return room_run(online, &request.room, start);
}
