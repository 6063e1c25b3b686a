#include "menus/start_match.h"

#include <stdlib.h>

#include "campaign/level_mode.h"
#include "campaign/tutorial.h"
#include "flow/match_flow.h"
#include "platform/paths.h"
#include "replay/save_slots.h"

void start_match(App *app, MatchSetup setup, int32_t speed) {
    Match *match = match_flow_new_match(app, setup);
    if (match) {
        match_set_speed(match, speed);
        app_push(app, level_flow_create(app, match, false));
    }
}

void start_level(App *app, const char *tag, Difficulty difficulty) {
    int level = NO_LEVEL;
    Campaign *campaign = campaign_of_tag(tag, &level);
    if (!campaign) {
        app_toast(app, "That level is no longer in its pack");
        return;
    }
    Match *match = level_match(app, campaign, level, difficulty);
    if (match) {
        app_push(app, level_flow_create(app, match, false));
    }
    campaign_destroy(campaign);
}

void start_tutorial(App *app) {
    Map *map = tutorial_map();
    start_match(app, tutorial_setup(map), 1);
    map_destroy(map);
}

void start_million(App *app) {
    Error error;
    char *path = path_shipped("maps/powder-keg.ini");
    Map *map = map_load(path, &error);
    free(path);
    if (!map) {
        app_report(app, &error);
        return;
    }
    MatchSetup setup = {.map = map,
                        .seed = match_fresh_seed(),
                        .swarm = MILLION_SWARM,
                        .players = {NULL, PLAYER_HUMAN, "easy", "easy"}};
    start_match(app, setup, 1);
    map_destroy(map);
}

void start_saved_match(App *app) {
    char *path = save_path();
    Match *match = match_flow_saved_match(app, path);
    free(path);
    if (!match) {
        return;
    }
    app_trace(app, "continued at tick %d", match_sim(match)->tick);
    match_pause(match, true);
    app_push(app, level_flow_create(app, match, true));
}

void start_replay(App *app, const char *path) {
    Screen *screen = match_flow_watch_file(app, path, 0);
    if (screen) {
        app_push(app, screen);
    }
}
