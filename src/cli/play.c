/* `starbeat play`: straight into a match in the window. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "map/map.h"
#include "menus/match_flow.h"
#include "menus/receive.h"

enum { OPTION_SPEED = OPTION_OWN, OPTION_PAUSED, OPTION_RENDERER };

static const char help[] =
    "Usage: starbeat play MAP [OPTIONS]\n\n"
    "Starts a match at once. MAP is a path, or the name of a shipped or saved map. You play\n"
    "faction 1 unless --player says otherwise; give every faction to an AI to watch.\n"
    "Several humans share the screen, with a controller each or one of them the mouse.\n\n"
    "  --seed N         The match's seed (default: a new one)\n" MATCH_OPTIONS_HELP
        RENDERER_OPTION_HELP "  --speed N        Start at speed 1, 2, 4 or 8\n"
    "  --paused         Start paused\n\n"
    "Left-click selects and right-click sends. F1 shows every control.\n";

typedef struct Request {
    MatchSetup setup;
    int speed;
    bool paused;
    Renderer renderer;
} Request;

static int count_people(const MatchSetup *setup) {
    int people = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        people += player_is_human(setup->players[faction]);
    }
    return people;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {MATCH_OPTIONS,
                                            {"speed", required_argument, NULL, OPTION_SPEED},
                                            {"paused", no_argument, NULL, OPTION_PAUSED},
                                            {"renderer", required_argument, NULL, OPTION_RENDERER},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = usage_next_option("play", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == OPTION_PAUSED) {
            request->paused = true;
        } else if (option == OPTION_RENDERER) {
            if (!match_options_renderer("play", optarg, &request->renderer)) {
                return STATUS_USAGE;
            }
        } else if (option == OPTION_SPEED) {
            if (strlen(optarg) != 1 || !strchr("1248", optarg[0])) {
                return usage_error("play", "--speed must be 1, 2, 4 or 8, not \"%s\"", optarg);
            }
            request->speed = optarg[0] - '0';
        } else if (!match_options_read("play", option, optarg, &request->setup)) {
            return STATUS_USAGE;
        }
    }
    if (optind != argc - 1) {
        return usage_error("play", "name one map, such as trefoil");
    }
    return KEEP_GOING;
}

/* With no seat named for a person, they take the scenario's unless that is given away. */
static Match *start_match(const char *name, MatchSetup setup) {
    Map *map = match_options_load(name);
    if (!map) {
        return NULL;
    }
    int first = scenario_seat(&map->scenario, map->present);
    if (count_people(&setup) == 0 && !setup.players[first]) {
        setup.players[first] = PLAYER_HUMAN;
    }
    setup.map = map;
    Match *match = match_options_start(name, &setup);
    map_destroy(map);
    if (match && match_people(match) < count_people(&setup)) {
        fprintf(stderr, "%s: this map lacks a faction that --player gives to a human\n", name);
        match_destroy(match);
        return NULL;
    }
    return match;
}

int command_play(int argc, char **argv) {
    Request request = {.setup = {.seed = match_fresh_seed(), .live = true}, .speed = 1};
    int status = read_request(argc, argv, &request);
    if (status != KEEP_GOING) {
        return status;
    }
    Match *match = start_match(argv[optind], request.setup);
    if (!match) {
        return STATUS_FAILED;
    }
    Error error;
    App *app = app_create(request.renderer, &error);
    if (!app) {
        error_print(&error);
        match_destroy(match);
        return STATUS_FAILED;
    }
    receive_listen(app);
    match_flow_open(app, match, request.speed, request.paused);
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}
