/* `starbeat play`: straight into a match in the window. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/receive.h"

typedef struct PlayRequest {
    MatchSetup setup;
    int32_t speed;
    bool paused;
    Renderer renderer;
} PlayRequest;

static const PlayRequest defaults = {.setup = {.live = true}, .speed = 1};

static const Option options[] = {
    {.group = match_options, OPTION_FIELD(PlayRequest, setup)},
    {.group = renderer_options, OPTION_FIELD(PlayRequest, renderer)},
    {.group = speed_options, OPTION_FIELD(PlayRequest, speed)},
    {"paused", NULL, "Start paused", OPTION_FLAG, OPTION_FIELD(PlayRequest, paused)},
    {0},
};

static int count_people(const MatchSetup *setup) {
    int people = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        people += player_is_human(setup->players[faction]);
    }
    return people;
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

static int run(const CommandLine *line, void *filled) {
    PlayRequest *request = filled;
    if (!command_line_has(line, "seed")) {
        request->setup.seed = match_fresh_seed();
    }
    Match *match = start_match(line->operands[0], request->setup);
    if (!match) {
        return STATUS_FAILED;
    }
    Error error;
    App *app = app_create(request->renderer, &error);
    if (!app) {
        error_print(&error);
        match_destroy(match);
        return STATUS_FAILED;
    }
    receive_listen(app);
    match_set_speed(match, request->speed);
    match_pause(match, request->paused);
    app_push(app, match_flow_create(app, match, &(GameMode){0}));
    app_run(app);
    app_destroy(app);
    return STATUS_DONE;
}

const Command play_command = {
    .name = "play",
    .summary = "Start a match at once",
    .synopsis = "MAP [OPTIONS]",
    .about = "Starts a match at once. MAP is a path, a code, a card, or the name of a shipped or "
             "saved map. You play faction 1, or the seat that the map names, unless --player says "
             "otherwise; give every faction to an AI to watch. Several humans share the screen, "
             "with a controller each or one of them the mouse. Left-click selects and right-click "
             "sends. F1 shows every control.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map, such as trefoil",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(PlayRequest),
    .run = run,
};
