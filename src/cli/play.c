/* `starbeat play`: straight into a match in the window. */
#include "campaign/level_mode.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "map/map.h"
#include "match/fit.h"
#include "match/scenario_setup.h"
#include "match/seat.h"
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

/* Finds what would stop the match, before a window opens. */
static bool check(const char *name, const MatchSetup *setup) {
    Error error;
    MatchSetup whole = setup_with_scenario(*setup);
    fit_allow_for(FIT_WINDOW_TO_COME);
    bool sound = match_check_start(&whole, &error);
    for (int f = 1; sound && f <= MAX_FACTIONS; f++) {
        if (setup->map->present[f]) {
            sound = !setup->players[f] || seat_check(setup->players[f], &error);
        } else if (player_is_human(setup->players[f])) {
            sound = error_set(&error, name, 0,
                              "this map lacks a faction that --player gives to a human");
        }
    }
    if (!sound) {
        error_print(&error);
    }
    return sound;
}

typedef struct Start {
    const char *name;
    const MatchSetup *setup;
    Match *match;
} Start;

static void start_match(void *context) {
    Start *start = context;
    start->match = match_options_start(start->name, start->setup);
}

/* The window opens first, since its libraries do not survive a lack of memory. */
static bool play(const char *name, const PlayRequest *request) {
    Error error;
    App *app = app_create(request->renderer, &error);
    if (!app) {
        error_print(&error);
        return false;
    }
    Start start = {name, &request->setup, NULL};
    app_await(app, "Loading…", start_match, &start);
    Match *match = start.match;
    bool started = match != NULL;
    if (started) {
        receive_listen(app);
        match_set_speed(match, request->speed);
        match_pause(match, request->paused);
        app_push(app, level_flow_create(app, match, false));
        app_run(app);
    }
    app_destroy(app);
    return started;
}

static int run(const CommandLine *line, void *filled) {
    PlayRequest *request = filled;
    MatchSetup *setup = &request->setup;
    const char *name = line->operands[0];
    if (!command_line_has(line, "seed")) {
        setup->seed = match_fresh_seed();
    }
    Map *map = match_options_load(name);
    if (!map) {
        return STATUS_FAILED;
    }
    /* With no seat named for a person, they take the scenario's unless that is given away. */
    int first = scenario_seat(&map->scenario, map->present);
    if (count_people(setup) == 0 && !setup->players[first]) {
        setup->players[first] = PLAYER_HUMAN;
    }
    setup->map = map;
    bool played = check(name, setup) && play(name, request);
    map_destroy(map);
    return played ? STATUS_DONE : STATUS_FAILED;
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
