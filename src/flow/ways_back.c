#include "flow/ways_back.h"

#include "match/seek.h"
#include "view/chance_graph.h"
#include "view/moment_card.h"

enum { STEP_TICKS = 15 * TICKS_PER_SECOND };

typedef struct Rewinding {
    const Match *from;
    int32_t tick, faction;
    const char *who;
    Match *match;
    Error error;
} Rewinding;

static void rewind_match(void *context) {
    Rewinding *job = context;
    Match *match = match_retrace(job->from, &job->error);
    if (!match) {
        return;
    }
    match_seek(match, job->tick, INFINITY);
    for (int32_t faction = 1; faction <= MAX_FACTIONS && player_is_human(job->who); faction++) {
        if (match_has_person(job->from, faction)) {
            match_seat(match, faction, PLAYER_HUMAN, &job->error);
        }
    }
    bool starved =
        match_starvation(match) && !error_set(&job->error, NULL, 0, "%s", match_starvation(match));
    if (starved || !match_lead(match, job->faction, job->who, &job->error)) {
        match_destroy(match);
        return;
    }
    job->match = match;
}

/* If `who` is a person, any others at this screen keep their seats. NULL once the player has been
 * told why not. */
static Match *rewound(App *app, const Match *match, int32_t tick, int32_t faction,
                      const char *who) {
    Rewinding job = {match, max_i32(tick, 0), faction, who, .match = NULL};
    app_await(app, "Going back…", rewind_match, &job);
    if (!job.match) {
        app_report(app, &job.error);
    }
    return job.match;
}

static void step(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    WaysBack *ways = context;
    const Match *from = ways->view->display.match;
    Match *match = choice == 1 ? rewound(app, from, match_sim(from)->tick - STEP_TICKS,
                                         match_human(from), PLAYER_HUMAN)
                               : NULL;
    if (match) {
        app_trace(app, "stepped back to tick %d", match_sim(match)->tick);
        ways->go_on(ways->context, app, match, WAY_STEP);
    }
}

void ways_back_step(WaysBack *ways, App *app, bool has_medals) {
    bool begun = match_sim(ways->view->display.match)->tick > 0;
    if (!ways->view->display.solo || ways->view->in_room) {
        app_toast(app, "Only someone who plays alone can step back");
    } else if (begun && has_medals) {
        dialog_open(app, &(Dialog){.title = "Step back 15 seconds?",
                                   .text = "A match that is rewound earns no medal, and does not "
                                           "count as a win.",
                                   .choices = {"Play on", "Step back"},
                                   .answer = step,
                                   .context = ways});
    } else if (begun) {
        step(app, ways, 1, NULL);
    }
}

void ways_back_retry(WaysBack *ways, App *app, WayBack way) {
    TurningPoint moment = *second_look_moment(ways->look, app);
    int32_t tick = moment.retry_beat * TICKS_PER_BEAT;
    int32_t faction = review_findings(ways->look->review)->faction;
    bool shows = way == WAY_SHOW_ME;
    Match *match =
        rewound(app, ways->view->display.match, tick, faction, shows ? RETRY_PLAYER : PLAYER_HUMAN);
    if (!match) {
        return;
    }
    app_trace(app, "%s from tick %d", shows ? "showing" : "retrying", tick);
    MatchDisplay *display = ways->go_on(ways->context, app, match, way);
    display->reminder = format_text("%sLast time, at %s: %s", shows ? "Master has your seat. " : "",
                                    format_duration(moment_time(&moment) * TICKS_PER_BEAT).text,
                                    moment_card_words(&moment, app->settings.look).text);
    display->reminds_until = (moment.beat + WARNING_BEATS) * TICKS_PER_BEAT;
}

static void take_seat(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    WaysBack *ways = context;
    Match *match = ways->view->display.match;
    Error error;
    if (choice == DIALOG_CANCELLED || !ways->seats[choice]) {
        return;
    }
    if (!match_lead(match, ways->seats[choice], PLAYER_HUMAN, &error)) {
        app_report(app, &error);
        return;
    }
    app_trace(app, "took over faction %d at tick %d", ways->seats[choice], match_sim(match)->tick);
    match_set_speed(match, 1);
    ways->go_on(ways->context, app, match, WAY_TAKE_OVER);
}

static void offer_seats(WaysBack *ways, App *app) {
    Dialog dialog = {.title = "Take over",
                     .text = "Which faction will you play, from this moment on?",
                     .answer = take_seat,
                     .context = ways};
    int count = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *standing = &match_sim(ways->view->display.match)->factions[faction];
        if (standing->present && !standing->out) {
            ways->seats[count] = faction;
            dialog.choices[count++] = look_faction_name(app->settings.look, faction);
        }
    }
    ways->seats[count] = 0;
    dialog.choices[count] = "Cancel";
    dialog_open(app, &dialog);
}

static void answer_moment(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    if (choice == 0 || choice == 1) {
        ways_back_retry(context, app, choice == 0 ? WAY_RETRY : WAY_SHOW_ME);
    } else if (choice == 2) {
        offer_seats(context, app);
    }
}

void ways_back_take_over(WaysBack *ways, App *app) {
    const SecondLook *look = ways->look;
    if (look->moment == NO_MOMENT || app->device == DEVICE_MOUSE || app->device == DEVICE_TOUCH) {
        offer_seats(ways, app);
        return;
    }
    ShortText words = moment_card_words(&review_findings(look->review)->moments[look->moment],
                                        app->settings.look);
    dialog_open(app, &(Dialog){.title = "A turning point",
                               .text = words.text,
                               .choices = {"Retry from here", "Show me", "Take over", "Cancel"},
                               .answer = answer_moment,
                               .context = ways});
}
