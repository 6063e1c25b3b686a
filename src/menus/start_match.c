#include "menus/start_match.h"

#include <stdlib.h>

#include "campaign/level_mode.h"
#include "campaign/tutorial.h"
#include "campaign/war.h"
#include "flow/match_flow.h"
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
        app_toast(app, "There is no such level, or no longer");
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

typedef struct WarOpening {
    Match *match;
    Error error;
} WarOpening;

static void open_war(void *context) {
    WarOpening *opening = context;
    opening->match = war_match(&opening->error);
}

void start_million(App *app) {
    WarOpening opening = {0};
    app_await(app, "Mustering…", open_war, &opening);
    if (opening.match) {
        app_push(app, level_flow_create(app, opening.match, false));
        match_flow_close_up(app_top(app), (Point){0, 0});
    } else {
        app_report(app, &opening.error);
    }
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
