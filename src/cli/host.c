/* `starbeat host`: opens a room, and starts when its seats are taken. */
#include "net/host.h"

#include <string.h>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/room.h"
#include "match/seat.h"

#define PLAYER_REMOTE "remote"

typedef struct HostRequest {
    RoomOptions room;
    MatchSetup match;
    ServerSetup own;
    const char *code, *server;
    int32_t seats[FACTION_SLOTS], own_seat;
    int32_t beats, speed;
} HostRequest;

/* People add up in a faction, and anyone else replaces them. */
static bool take_player(void *filled, OptionValue value, Error *error) {
    HostRequest *request = filled;
    if (!match_options_take_player(&request->match, value, error)) {
        return false;
    }
    int32_t faction = value.text[0] - '0';
    const char *who = request->match.players[faction];
    bool own = player_is_human(who), person = own || strcmp(who, PLAYER_REMOTE) == 0;
    request->seats[faction] = person ? request->seats[faction] + 1 : 0;
    if ((own && request->own_seat) || request->seats[faction] > SEATS_A_FACTION) {
        return error_set(error, NULL, 0,
                         "one seat can be human, and two people can share a faction");
    }
    if (own || (!person && request->own_seat == faction)) {
        request->own_seat = own ? faction : 0;
    }
    return true;
}

static const HostRequest defaults = {
    .match = {.swarm = 1},
    .own = {.address = SERVER_DEFAULT_ADDRESS, .port = SERVER_DEFAULT_PORT},
    .speed = 1};

static const Option options[] = {
    {"seed", "N", "The match's seed", OPTION_NUMBER, OPTION_FIELD(HostRequest, match.seed),
     .high = INT64_MAX, .otherwise = "a new one, or with --headless 1"},
    {.group = swarm_options, OPTION_FIELD(HostRequest, match.swarm)},
    {.group = threads_options, OPTION_FIELD(HostRequest, match.threads)},
    {"player", "N=WHO", "Who plays faction N, from 1 to 3: remote, human, " PLAYERS_HELP,
     OPTION_TEXT, .take = take_player, .otherwise = "normal"},
    {.group = speed_options, OPTION_FIELD(HostRequest, speed)},
    {"beats", "N", "Stop after N beats, at 120 a minute", OPTION_NUMBER,
     OPTION_FIELD(HostRequest, beats), .low = 1, .high = MOST_BEATS_OPTION,
     .otherwise = "never, or with --headless 3600"},
    {"room", "CODE", "The room's code: 1 to 64 letters, digits, dashes or underscores", OPTION_TEXT,
     OPTION_FIELD(HostRequest, code), .otherwise = "one that nobody can guess"},
    {"server", "URL", "Open the room on a `starbeat serve`, and listen on nothing", OPTION_TEXT,
     OPTION_FIELD(HostRequest, server), .otherwise = "be its own server"},
    {.group = listen_options, OPTION_FIELD(HostRequest, own)},
    {.group = room_options, OPTION_FIELD(HostRequest, room)},
    {0},
};

/* Returns STATUS_DONE if the options go together. */
static int check_usage(const CommandLine *line, const HostRequest *request) {
    Error error;
    if (request->code && !link_is_code(request->code)) {
        return usage_error(line, "--room takes 1 to 64 letters, digits, dashes or underscores");
    }
    if (request->server && (command_line_has(line, "port") || command_line_has(line, "listen") ||
                            command_line_has(line, "site"))) {
        return usage_error(line,
                           "with --server it listens on nothing: drop --port, --listen and --site");
    }
    if (request->server && !link_read_server(&(Link){0}, request->server, &error)) {
        return usage_error(line, "%s", error.text);
    }
    if (request->own_seat && request->room.headless) {
        return usage_error(line, "a person needs a window: leave out --headless, or use %d=idle",
                           request->own_seat);
    }
    return outputs_replace_match(line, line->operands[0], &request->match) ? STATUS_USAGE
                                                                           : outputs_check(line);
}

/* Finds, before anyone is invited, what would stop the match from starting. */
static bool check(const HostRequest *request, const Map *map, const char *name, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const char *who = request->match.players[f];
        if (request->seats[f] && !map->present[f]) {
            return error_set(error, name, 0, "this map has no faction %d for a person to play", f);
        }
        if (who && !request->seats[f] && !seat_check(who, error)) {
            return false;
        }
    }
    MatchSetup setup = {.map = map,
                        .swarm = request->match.swarm,
                        .stops = request->beats > 0,
                        .beats = request->beats};
    Error cause;
    return match_check_start(&setup, &cause) || error_set(error, name, 0, "%s", cause.text);
}

/* Returns whether any seat is named as remote. */
static bool arrange(Session *session, HostRequest *request, const Map *map) {
    int first = map->present[1] ? 1 : 2;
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
    host_set_swarm(session, request->match.swarm);
    host_set_speed(session, request->speed);
    session_sit(session, request->own_seat);
    return invites;
}

static int run(const CommandLine *line, void *filled) {
    HostRequest *request = filled;
    int status = check_usage(line, request);
    if (status != STATUS_DONE) {
        return status;
    }
    Map *map = match_options_load(line->operands[0]);
    if (!map) {
        return STATUS_FAILED;
    }
    Error error;
    SessionSetup setup = room_session_setup(&request->room, request->match.threads);
    setup.code = request->code;
    Online *online = check(request, map, line->operands[0], &error)
                         ? online_host(setup, map, request->server, request->own, &error)
                         : NULL;
    if (!online) {
        map_destroy(map);
        error_print(&error);
        return STATUS_FAILED;
    }
    bool headless = request->room.headless;
    bool seeded = command_line_has(line, "seed");
    RoomStart start = {.when_full = arrange(online->session, request, map) || headless,
                       .seeded = seeded,
                       .seed = seeded ? request->match.seed : 1,
                       .beats = request->beats || !headless ? request->beats : MATCH_DEFAULT_BEATS};
    map_destroy(map);
    return room_run(online, &request->room, start);
}

const Command host_command = {
    .name = "host",
    .summary = "Open a room, to play with others",
    .synopsis = "MAP [OPTIONS]",
    .about = "Opens a room, prints its link, and starts when every seat given as --player N=remote "
             "is taken. Name a faction twice, as remote or human, for two people to share it. In "
             "a window you play the first faction unless --player says otherwise, and with no "
             "remote seat you arrange the match in the lobby. MAP is a path, a code, a card, or "
             "the name of a shipped or saved map.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map, such as trefoil",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(HostRequest),
    .run = run,
};
