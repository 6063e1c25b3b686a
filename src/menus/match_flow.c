#include "menus/match_flow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "campaign/tutorial.h"
#include "menus/pause_screen.h"
#include "menus/results_screen.h"
#include "platform/paths.h"
#include "replay/match_recording.h"
#include "replay/save_slots.h"
#include "view/match_screen.h"
#include "view/replay_screen.h"

typedef struct MatchFlow {
    Screen *screen;
    bool tutorial;
    Campaign *campaign; /* NULL unless it is a level */
    int level, next_level;
    Difficulty difficulty;
    int speed; /* at which it began */
    Tutorial progress;
    ShortText praise; /* for the results: a best time, or a constellation opened */
} MatchFlow;

static Screen *flow_screen(App *app, Match *match, int speed, bool paused, bool continued);

static Match *create_live(App *app, MatchSetup setup) {
    Error error;
    setup.live = true;
    Match *match = match_create(&setup, &error);
    if (!match) {
        app_report(app, &error);
    }
    return match;
}

static Match *create_level(App *app, const Campaign *campaign, int level, Difficulty difficulty) {
    Error error;
    Map *map = pack_level_map(campaign->pack, level, &error);
    if (!map) {
        app_report(app, &error);
        return NULL;
    }
    char *tag = campaign_tag(campaign, level);
    MatchSetup setup = campaign_match(map, difficulty);
    setup.seed = match_fresh_seed();
    setup.tag = tag;
    Match *match = create_live(app, setup);
    free(tag);
    map_destroy(map);
    return match;
}

/* Plays another match in this one's place, unless it is NULL. */
static void follow_with(MatchFlow *flow, App *app, Match *match, int speed) {
    if (match) {
        app_pop_to(app, flow->screen);
        app_replace(app, flow_screen(app, match, speed, false, false));
    }
}

static void play_again(MatchFlow *flow, App *app, bool same_seed) {
    MatchSetup setup = match_setup(match_screen_match(flow->screen));
    setup.seed = same_seed ? setup.seed : match_fresh_seed();
    follow_with(flow, app, create_live(app, setup), flow->speed);
}

static void leave(MatchFlow *flow, App *app) {
    app_pop_to(app, flow->screen);
    app_pop(app);
}

static void on_pause_choice(void *context, App *app, PauseChoice choice) {
    MatchFlow *flow = context;
    if (choice == PAUSE_RESTART) {
        play_again(flow, app, true);
    } else if (choice == PAUSE_SAVE) {
        match_screen_save_and_stay(flow->screen, app);
    } else if (choice == PAUSE_RESIGN) {
        match_screen_offer_resignation(flow->screen, app);
    } else if (choice == PAUSE_ABANDON || match_screen_save(flow->screen, app)) {
        leave(flow, app);
    }
}

static bool undecided_for_person(const Match *match) {
    const Sim *sim = match_sim(match);
    bool anyone_in = false;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        anyone_in |= match_has_person(match, faction) && !sim->factions[faction].out;
    }
    return anyone_in && sim->outcome == OUTCOME_PLAYING;
}

static void on_menu(void *context, App *app, Screen *screen) {
    MatchFlow *flow = context;
    const Match *match = match_screen_match(screen);
    PauseMenu menu = {.match = match,
                      .saves = undecided_for_person(match),
                      .choose = on_pause_choice,
                      .context = flow,
                      .in_command = undecided_for_person(match)};
    app_push(app, pause_screen_create(&menu));
}

static int count_open(const Campaign *campaign) {
    int open = 0;
    for (int i = 0; i < campaign->pack->constellation_count; i++) {
        open += campaign_reaches(campaign, i);
    }
    return open;
}

static void record_level(MatchFlow *flow, App *app, int32_t ticks) {
    static const char *const medals[] = {"", "Bronze", "Silver", "Gold"};
    Campaign *campaign = flow->campaign;
    Error error;
    Map *map = pack_level_map(campaign->pack, flow->level, &error);
    int open = count_open(campaign);
    const Record *record = campaign_record(campaign, flow->level);
    bool first = !record, faster = record && ticks < record->best_ticks;
    bool medal = flow->difficulty > campaign_medal(campaign, flow->level);
    bool had_par = campaign_made_par(campaign, flow->level, map);
    if (!campaign_win(campaign, flow->level, flow->difficulty, ticks, &error)) {
        app_report(app, &error);
    }
    bool par = !had_par && campaign_made_par(campaign, flow->level, map);
    bool all = campaign_count_won(campaign, NO_CONSTELLATION) == campaign->pack->level_count;
    const char *news = count_open(campaign) > open ? "A new constellation is open"
                       : first && all              ? "The whole sky is yours"
                       : faster                    ? "A new best time"
                                                   : "";
    flow->praise = medal || par
                       ? format_text("%s%s%s%s%s", medal ? medals[flow->difficulty] : "Within par",
                                     medal ? " medal" : "", medal && par ? ", within par" : "",
                                     *news ? "  ·  " : "", news)
                       : format_text("%s", news);
    map_destroy(map);
}

/* The tutorial leads on to the shipped campaign. */
static void record_win(MatchFlow *flow, App *app, int32_t ticks) {
    Error error;
    if (flow->tutorial) {
        if (!progress_save_win(TUTORIAL_LEVEL, ticks, &error)) {
            app_report(app, &error);
        }
        flow->campaign = campaign_create(SHIPPED_PACK, &error);
        flow->level = NO_LEVEL;
    }
    if (!flow->campaign || !campaign_read_progress(flow->campaign, &error)) {
        app_report(app, &error);
    }
    if (!flow->tutorial) {
        record_level(flow, app, ticks);
    }
    flow->next_level =
        flow->campaign ? campaign_level_after(flow->campaign, flow->level) : NO_LEVEL;
}

static void on_decided(void *context, App *app, Screen *screen) {
    MatchFlow *flow = context;
    const Match *match = match_screen_match(screen);
    const Sim *sim = match_sim(match);
    if ((flow->tutorial || flow->campaign) && sim->outcome == OUTCOME_WIN &&
        sim->winner == match_human(match)) {
        record_win(flow, app, sim->tick);
    }
}

/* The viewer has gone, and left the results of the old match on top of that match. */
static void take_over_from_results(App *app, Match *match) {
    app_pop(app);
    app_replace(app, flow_screen(app, match, 1, true, false));
}

static void watch_replay(MatchFlow *flow, App *app) {
    Match *match = match_screen_match(flow->screen);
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
    MatchFlow *flow = context;
    switch (choice) {
    case RESULTS_NEXT_LEVEL:
        follow_with(flow, app,
                    create_level(app, flow->campaign, flow->next_level, flow->difficulty), 1);
        break;
    case RESULTS_REMATCH:
        play_again(flow, app, false);
        break;
    case RESULTS_REPLAY:
        watch_replay(flow, app);
        break;
    case RESULTS_WATCH_ON:
        app_pop_to(app, flow->screen);
        break;
    default:
        leave(flow, app);
    }
}

static void on_finished(void *context, App *app, Screen *screen) {
    MatchFlow *flow = context;
    Results results = {.match = match_screen_match(screen),
                       .praise = flow->praise,
                       .has_next_level = flow->next_level != NO_LEVEL,
                       .has_menu = app_below(app, screen) != NULL,
                       .choose = on_results_choice,
                       .context = flow};
    app_push(app, results_screen_create(&results));
}

static void on_draw(void *context, App *app, const MatchView *view) {
    MatchFlow *flow = context;
    tutorial_draw(&flow->progress, app, match_screen_match(flow->screen), view);
}

static void release(void *context) {
    campaign_destroy(((MatchFlow *)context)->campaign);
    free(context);
}

/* From afar a million troops are three blots. */
static bool starts_with_a_million(const Sim *sim) {
    return sim->tick == 0 && sim->peak_troops >= 1000000;
}

static Screen *flow_screen(App *app, Match *match, int speed, bool paused, bool continued) {
    const char *tag = match_setup(match).tag;
    MatchFlow *flow = memory_new(1, sizeof *flow);
    flow->speed = speed;
    flow->tutorial = tag && strcmp(tag, TUTORIAL_LEVEL) == 0 && tutorial_suits(match_sim(match));
    flow->campaign = tag ? campaign_of_tag(tag, &flow->level) : NULL;
    MatchSetup setup = match_setup(match);
    flow->difficulty = flow->campaign ? campaign_difficulty_of(flow->campaign, flow->level, &setup)
                                      : DIFFICULTY_BRISK;
    flow->next_level = NO_LEVEL;
    flow->screen =
        match_screen_create(app, match,
                            &(MatchHost){.speed = speed,
                                         .paused = paused,
                                         .continued = continued,
                                         .no_hints = flow->tutorial,
                                         .context = flow,
                                         .menu = on_menu,
                                         .decided = on_decided,
                                         .finished = on_finished,
                                         .draw = flow->tutorial ? on_draw : NULL,
                                         .release = release,
                                         .close_up = starts_with_a_million(match_sim(match))});
    return flow->screen;
}

void match_flow_open(App *app, Match *match, int speed, bool paused) {
    if (match) {
        app_push(app, flow_screen(app, match, speed, paused, false));
    }
}

void match_flow_take_over(App *app, Match *match) {
    match_flow_open(app, match, 1, true);
}

void match_flow_start(App *app, MatchSetup setup, int speed) {
    match_flow_open(app, create_live(app, setup), speed, false);
}

void match_flow_start_level(App *app, const char *tag, Difficulty difficulty) {
    int level = NO_LEVEL;
    Campaign *campaign = campaign_of_tag(tag, &level);
    if (campaign) {
        match_flow_open(app, create_level(app, campaign, level, difficulty), 1, false);
    } else {
        app_toast(app, "That level is no longer in its pack");
    }
    campaign_destroy(campaign);
}

void match_flow_start_tutorial(App *app) {
    Map *map = tutorial_map();
    match_flow_start(app, tutorial_setup(map), 1);
    map_destroy(map);
}

void match_flow_start_million(App *app) {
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
    app_push(app, flow_screen(app, match, save_speed(match), true, true));
}
