#include "campaign/level_mode.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/tutorial.h"
#include "flow/match_flow.h"

typedef struct LevelMode {
    bool tutorial;
    Tutorial progress;
    Campaign *campaign; /* NULL unless it is a level */
    int level, next_level;
    Difficulty difficulty;
    ShortText praise; /* for the results: a best time, or a constellation opened */
} LevelMode;

Match *level_match(App *app, const Campaign *campaign, int level, Difficulty difficulty) {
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
    Match *match = match_flow_new_match(app, setup);
    free(tag);
    map_destroy(map);
    return match;
}

static int count_open(const Campaign *campaign) {
    int open = 0;
    for (int i = 0; i < campaign->pack->constellation_count; i++) {
        open += campaign_reaches(campaign, i);
    }
    return open;
}

static void record_level(LevelMode *mode, App *app, int32_t ticks) {
    static const char *const medals[] = {"", "Bronze", "Silver", "Gold"};
    Campaign *campaign = mode->campaign;
    Error error;
    Map *map = pack_level_map(campaign->pack, mode->level, &error);
    int open = count_open(campaign);
    const Record *record = campaign_record(campaign, mode->level);
    bool first = !record, faster = record && ticks < record->best_ticks;
    bool medal = mode->difficulty > campaign_medal(campaign, mode->level);
    bool had_par = campaign_made_par(campaign, mode->level, map);
    if (!campaign_win(campaign, mode->level, mode->difficulty, ticks, &error)) {
        app_report(app, &error);
    }
    bool par = !had_par && campaign_made_par(campaign, mode->level, map);
    bool all = campaign_count_won(campaign, NO_CONSTELLATION) == campaign->pack->level_count;
    const char *news = count_open(campaign) > open ? "A new constellation is open"
                       : first && all              ? "The whole sky is yours"
                       : faster                    ? "A new best time"
                                                   : "";
    mode->praise = medal || par
                       ? format_text("%s%s%s%s%s", medal ? medals[mode->difficulty] : "Within par",
                                     medal ? " medal" : "", medal && par ? ", within par" : "",
                                     *news ? "  ·  " : "", news)
                       : format_text("%s", news);
    map_destroy(map);
}

/* The tutorial leads on to the shipped campaign. */
static void record_win(LevelMode *mode, App *app, int32_t ticks) {
    Error error;
    if (mode->tutorial) {
        if (!progress_store_win(SHIPPED_PACK, (Win){TUTORIAL_LEVEL, ticks, DIFFICULTY_BRISK},
                                &error)) {
            app_report(app, &error);
        }
        mode->campaign = campaign_create(SHIPPED_PACK, &error);
        mode->level = NO_LEVEL;
        if (!mode->campaign) {
            app_report(app, &error);
            return;
        }
    }
    if (!campaign_read_progress(mode->campaign, &error)) {
        app_report(app, &error);
    }
    if (!mode->tutorial) {
        record_level(mode, app, ticks);
        app->last_level_won = true;
    }
    mode->next_level = campaign_level_after(mode->campaign, mode->level);
}

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    LevelMode *mode = context;
    const Match *match = match_flow_match(flow);
    const Sim *sim = match_sim(match);
    Match *next = NULL;
    switch (request) {
    case REQUEST_DECIDED:
        if (sim->outcome == OUTCOME_WIN && sim->winner == match_human(match)) {
            record_win(mode, app, sim->tick);
        }
        return false;
    case REQUEST_RESULTS:
        match_flow_show_results(
            flow, app,
            (Results){.praise = mode->praise, .has_next_level = mode->next_level != NO_LEVEL});
        break;
    case REQUEST_RESTART:
    case REQUEST_REMATCH:
        next = match_flow_again(flow, app, request);
        break;
    case REQUEST_NEXT_LEVEL:
        next = level_match(app, mode->campaign, mode->next_level, mode->difficulty);
        break;
    default:
        return false;
    }
    if (next) {
        match_flow_replace(flow, app, level_flow_create(app, next, false));
    }
    return true;
}

static void draw_tutorial(void *context, MatchView *view) {
    Learner learner = learner_of(view);
    tutorial_draw(&((LevelMode *)context)->progress, &learner);
}

static void release(void *context, Screen *flow) {
    (void)flow;
    campaign_destroy(((LevelMode *)context)->campaign);
    free(context);
}

Screen *level_flow_create(App *app, Match *match, bool continued) {
    MatchSetup setup = match_setup(match);
    LevelMode *mode = memory_new(1, sizeof *mode);
    mode->tutorial = strcmp(setup.tag, TUTORIAL_LEVEL) == 0 && tutorial_suits(match_sim(match)) &&
                     match_sole_person(match);
    mode->campaign = campaign_of_match(&setup, &mode->level);
    mode->difficulty = mode->campaign ? campaign_difficulty_of(mode->campaign, mode->level, &setup)
                                      : DIFFICULTY_BRISK;
    mode->next_level = NO_LEVEL;
    if (mode->campaign) {
        char *tag = campaign_tag(mode->campaign, mode->level);
        snprintf(app->last_level, sizeof app->last_level, "%s", tag);
        app->last_level_won = false;
        free(tag);
    }
    return match_flow_create(app, match,
                             &(GameMode){.teaches = mode->tutorial,
                                         .continued = continued,
                                         .context = mode,
                                         .answer = mode->tutorial || mode->campaign ? answer : NULL,
                                         .draw = mode->tutorial ? draw_tutorial : NULL,
                                         .release = release});
}
