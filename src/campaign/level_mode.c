#include "campaign/level_mode.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/daily.h"
#include "campaign/lesson_mode.h"
#include "campaign/tutorial.h"
#include "flow/match_flow.h"

typedef struct LevelMode {
    bool tutorial;
    Tutorial progress;
    Campaign *campaign; /* NULL unless it is a level */
    int level, next_level;
    Difficulty difficulty;
    bool rewound;
    ShortText praise; /* for the results: a best time, or a constellation opened */
} LevelMode;

static bool is_daily(const Campaign *campaign) {
    return campaign && strcmp(campaign->id, DAILY_PACK) == 0;
}

Match *level_match(App *app, const Campaign *campaign, int level, Difficulty difficulty) {
    Error error;
    Map *map = pack_level_map(campaign->pack, level, &error);
    if (!map) {
        app_report(app, &error);
        return NULL;
    }
    char *tag = campaign_tag(campaign, level);
    MatchSetup setup = campaign_match(map, difficulty);
    setup.seed =
        is_daily(campaign) ? daily_seed(campaign->pack->levels[level].name) : match_fresh_seed();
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
    Campaign *campaign = mode->campaign;
    Error error;
    Map *map = pack_level_map(campaign->pack, mode->level, &error);
    int open = count_open(campaign);
    const Record *record = campaign_record(campaign, mode->level);
    bool first = !record, faster = record && ticks < record->best_ticks;
    bool medal = mode->difficulty > campaign_medal(campaign, mode->level);
    if (!campaign_win(campaign, mode->level, mode->difficulty, ticks, &error)) {
        app_report(app, &error);
    }
    bool all = !is_daily(campaign) &&
               campaign_count_won(campaign, NO_CONSTELLATION) == campaign->pack->level_count;
    const char *news = count_open(campaign) > open ? "A new constellation is open"
                       : first && all              ? "The whole sky is yours"
                       : faster                    ? "A new best time"
                                                   : "";
    /* A time is within par if a clock shows it so. */
    bool par = map && ticks / TICKS_PER_SECOND <= map->scenario.par;
    mode->praise =
        medal || par
            ? format_text("%s%s%s%s%s", medal ? medal_name(mode->difficulty) : "Within par",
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
        campaign_destroy(mode->campaign);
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

static Results results_of(const LevelMode *mode, const Match *match, bool won) {
    Results results = {.praise = mode->praise, .has_next_level = mode->next_level != NO_LEVEL};
    uint32_t done = lessons_done();
    for (CauseKind kind = 0; kind < CAUSE_KINDS && match_people(match) == 1; kind++) {
        Lesson lesson = lesson_for(kind);
        results.lessons[kind] =
            lesson == LESSON_COUNT || done >> lesson & 1 ? NULL : lesson_title(lesson);
    }
    char *boast = is_daily(mode->campaign) && !mode->rewound
                      ? daily_boast(mode->campaign->pack->levels[mode->level].name,
                                    match_map(match), mode->difficulty, won, match_sim(match)->tick)
                      : NULL;
    results.boast = format_text("%s", boast ? boast : "");
    free(boast);
    return results;
}

static void teach(App *app, const Screen *flow) {
    Screen *lesson = lesson_flow_create(app, lesson_for(match_flow_moment(flow)->cause.kind), true);
    if (lesson) {
        app_push(app, lesson);
    }
}

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    LevelMode *mode = context;
    const Match *match = match_flow_match(flow);
    const Sim *sim = match_sim(match);
    bool won = sim->outcome == OUTCOME_WIN && sim->winner == match_human(match);
    Match *next = NULL;
    switch (request) {
    case REQUEST_REWOUND:
        mode->rewound = true;
        mode->praise = (ShortText){""};
        break;
    case REQUEST_DECIDED:
        if (won && (mode->tutorial || (mode->campaign && !mode->rewound))) {
            record_win(mode, app, sim->tick);
        } else if (won && mode->campaign) {
            mode->praise = format_text("Rewound, so no medal");
        }
        return false;
    case REQUEST_RESULTS:
        match_flow_show_results(flow, app, results_of(mode, match, won));
        break;
    case REQUEST_LESSON:
        teach(app, flow);
        break;
    case REQUEST_RESTART:
    case REQUEST_REMATCH:
        next = match_flow_again(flow, app, is_daily(mode->campaign) ? REQUEST_RESTART : request);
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
                                         .has_medals = mode->campaign != NULL,
                                         .answer = answer,
                                         .draw = mode->tutorial ? draw_tutorial : NULL,
                                         .release = release});
}
