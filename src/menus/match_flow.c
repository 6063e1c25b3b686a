#include "menus/match_flow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "campaign/tutorial.h"
#include "menus/pause_screen.h"
#include "menus/results_screen.h"
#include "play/match_screen.h"
#include "play/replay_screen.h"
#include "replay/match_recording.h"
#include "replay/save_slots.h"

typedef struct MatchFlow {
    Screen *screen;
    bool tutorial;
    int level, next_level;
    int speed; /* at which it began */
    Tutorial progress;
    ShortText praise; /* for the results: a best time, or a constellation opened */
} MatchFlow;

static Screen *hosted_screen(App *app, Match *match, int speed, bool paused, bool continued);

static Match *create_live(App *app, MatchSetup setup) {
    Error error;
    setup.live = true;
    Match *match = match_create(&setup, &error);
    if (!match) {
        app_report(app, &error);
    }
    return match;
}

static Match *create_level(App *app, int index) {
    Error error;
    const Level *level = campaign_level(index);
    Map *map = campaign_load_map(level, &error);
    if (!map) {
        app_report(app, &error);
        return NULL;
    }
    Match *match = create_live(app, campaign_setup(level, map, "human", match_fresh_seed()));
    map_destroy(map);
    return match;
}

/* Plays another match in this one's place, unless it is NULL. */
static void follow_with(MatchFlow *host, App *app, Match *match, int speed) {
    if (match) {
        app_pop_to(app, host->screen);
        app_replace(app, hosted_screen(app, match, speed, false, false));
    }
}

static void play_again(MatchFlow *host, App *app, bool same_seed) {
    MatchSetup setup = match_setup(match_screen_match(host->screen));
    setup.seed = same_seed ? setup.seed : match_fresh_seed();
    follow_with(host, app, create_live(app, setup), host->speed);
}

static void leave(MatchFlow *host, App *app) {
    app_pop_to(app, host->screen);
    app_pop(app);
}

static void on_pause_choice(void *context, App *app, PauseChoice choice) {
    MatchFlow *host = context;
    if (choice == PAUSE_RESTART) {
        play_again(host, app, true);
    } else if (choice == PAUSE_ABANDON || match_screen_save(host->screen, app)) {
        leave(host, app);
    }
}

static bool undecided_for_person(const Match *match) {
    const Sim *sim = match_sim(match);
    return match_human(match) && sim->outcome == OUTCOME_PLAYING &&
           !sim->factions[match_human(match)].out;
}

static void on_menu(void *context, App *app, Screen *screen) {
    MatchFlow *host = context;
    const Match *match = match_screen_match(screen);
    PauseMenu menu = {.match = match,
                      .saves = undecided_for_person(match),
                      .choose = on_pause_choice,
                      .context = host};
    app_push(app, pause_screen_create(&menu));
}

static void record_win(MatchFlow *host, App *app, int32_t ticks) {
    const char *name = host->tutorial ? TUTORIAL_LEVEL : campaign_level(host->level)->map;
    int beyond = host->level / CONSTELLATION_SIZE + 1;
    Progress progress;
    Error error;
    if (!progress_load(&progress, &error)) {
        app_report(app, &error);
    }
    bool shut = beyond < campaign_constellation_count() && !campaign_is_open(&progress, beyond);
    bool first = !progress_find(&progress, name);
    bool faster = progress_add_win(&progress, name, ticks);
    if (!progress_save(&progress, &error)) {
        app_report(app, &error);
    }
    host->next_level = campaign_next(&progress, host->level);
    if (faster) {
        host->praise = format_text("A new best time");
    } else if (shut && campaign_is_open(&progress, beyond)) {
        host->praise = format_text("A new constellation is open");
    } else if (first && host->next_level == NO_LEVEL) {
        host->praise = format_text("The whole sky is yours");
    }
}

static void on_decided(void *context, App *app, Screen *screen) {
    MatchFlow *host = context;
    const Match *match = match_screen_match(screen);
    const Sim *sim = match_sim(match);
    if ((host->tutorial || host->level != NO_LEVEL) && sim->outcome == OUTCOME_WIN &&
        sim->winner == match_human(match)) {
        record_win(host, app, sim->tick);
    }
}

/* The viewer has gone, and left the results of the old match on top of that match. */
static void take_over_from_results(App *app, Match *match) {
    app_pop(app);
    app_replace(app, hosted_screen(app, match, 1, true, false));
}

static void watch_replay(MatchFlow *host, App *app) {
    Match *match = match_screen_match(host->screen);
    Error error;
    if (!match_stop_recording(match, &error)) {
        app_report(app, &error);
    }
    Screen *viewer = replay_screen_create(app, match_replay_path(match), match_setup(match).threads,
                                          take_over_from_results, &error);
    if (viewer) {
        app_push(app, viewer);
    } else {
        app_report(app, &error);
    }
}

static void on_results_choice(void *context, App *app, ResultsChoice choice) {
    MatchFlow *host = context;
    switch (choice) {
    case RESULTS_NEXT_LEVEL:
        follow_with(host, app, create_level(app, host->next_level), 1);
        break;
    case RESULTS_REMATCH:
        play_again(host, app, false);
        break;
    case RESULTS_REPLAY:
        watch_replay(host, app);
        break;
    case RESULTS_WATCH_ON:
        app_pop_to(app, host->screen);
        break;
    default:
        leave(host, app);
    }
}

static void on_finished(void *context, App *app, Screen *screen) {
    MatchFlow *host = context;
    Results results = {.match = match_screen_match(screen),
                       .praise = host->praise,
                       .has_next_level = host->next_level != NO_LEVEL,
                       .has_menu = app_below(app, screen) != NULL,
                       .choose = on_results_choice,
                       .context = host};
    app_push(app, results_screen_create(&results));
}

static void on_draw(void *context, App *app, const MatchView *view) {
    MatchFlow *host = context;
    tutorial_draw(&host->progress, app, match_screen_match(host->screen), view);
}

static Screen *hosted_screen(App *app, Match *match, int speed, bool paused, bool continued) {
    const char *tag = match_setup(match).tag;
    MatchFlow *host = memory_new(1, sizeof *host);
    host->speed = speed;
    host->tutorial = tag && strcmp(tag, TUTORIAL_LEVEL) == 0 && tutorial_suits(match_sim(match));
    host->level = tag ? campaign_find(tag) : NO_LEVEL;
    host->next_level = NO_LEVEL;
    host->screen = match_screen_create(app, match,
                                       &(MatchHost){.speed = speed,
                                                    .paused = paused,
                                                    .continued = continued,
                                                    .no_hints = host->tutorial,
                                                    .context = host,
                                                    .menu = on_menu,
                                                    .decided = on_decided,
                                                    .finished = on_finished,
                                                    .draw = host->tutorial ? on_draw : NULL,
                                                    .release = free});
    return host->screen;
}

void match_flow_open(App *app, Match *match, int speed, bool paused) {
    if (match) {
        app_push(app, hosted_screen(app, match, speed, paused, false));
    }
}

void match_flow_take_over(App *app, Match *match) {
    match_flow_open(app, match, 1, true);
}

void match_flow_start(App *app, MatchSetup setup, int speed) {
    match_flow_open(app, create_live(app, setup), speed, false);
}

void match_flow_start_level(App *app, int level) {
    match_flow_open(app, create_level(app, level), 1, false);
}

void match_flow_start_tutorial(App *app) {
    Map *map = tutorial_map();
    match_flow_start(app, tutorial_setup(map), 1);
    map_destroy(map);
}

void match_flow_start_million(App *app) {
    Error error;
    Map *map = campaign_load_map(&million_level, &error);
    if (!map) {
        app_report(app, &error);
        return;
    }
    MatchSetup setup = campaign_setup(&million_level, map, "human", match_fresh_seed());
    setup.swarm = MILLION_SWARM;
    setup.tag = NULL;
    match_flow_start(app, setup, 1);
    map_destroy(map);
}

void match_flow_continue(App *app) {
    char *path = save_path();
    Error error;
    Match *match = save_load(path, 0, &error);
    free(path);
    if (!match) {
        app_report(app, &error);
        return;
    }
    app_trace(app, "continued at tick %d", match_sim(match)->tick);
    app_push(app, hosted_screen(app, match, 1, true, true));
}
