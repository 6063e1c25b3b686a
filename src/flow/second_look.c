#include "flow/second_look.h"

/* Of a frame, in seconds. It takes about half, so that a slow machine still gets on. */
static const float LEAST_SHARE = 0.008f, MOST_SHARE = 0.016f;

/* A phone needs most of its frame for drawing, and a scroll that stutters shows under a finger. */
static const float THUMB_SHARE = 0.004f;

/* The first of the people here who has not won, or the first of them, or 0. */
static int32_t faction_to_review(const Match *match) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (match_has_person(match, faction) && faction != match_sim(match)->winner) {
            return faction;
        }
    }
    return match_human(match);
}

typedef struct Beginning {
    const Match *match;
    Review *review;
} Beginning;

static void begin(void *context) {
    Beginning *job = context;
    const Match *match = job->match;
    MatchSetup setup = match_setup(match);
    bool recording = match_followed(match) != NULL;
    job->review = review_create(&setup, recording ? match_followed(match) : match_log(match),
                                faction_to_review(match));
}

void second_look_begin(SecondLook *look, App *app, const Match *match) {
    bool over = match_sim(match)->outcome != OUTCOME_PLAYING;
    if (look->review && look->whole == over) {
        return;
    }
    second_look_end(look);
    Beginning job = {.match = match};
    app_await(app, "Loading…", begin, &job);
    *look = (SecondLook){.review = job.review, .whole = over};
}

void second_look_end(SecondLook *look) {
    review_destroy(look->review);
    *look = (SecondLook){0};
}

void second_look_work(SecondLook *look, App *app, bool busy) {
    if (!look->review || look->told) {
        return;
    }
    app_stir(app);
    const Findings *findings = review_findings(look->review);
    bool explained = findings->explained;
    float share = app->thumb ? THUMB_SHARE : float_clamp(app->elapsed / 2, LEAST_SHARE, MOST_SHARE);
    look->told = review_work(look->review, busy ? 0 : share);
    if (findings->explained != explained) {
        app_trace(app, "review explained %d", findings->moment_count);
    }
    if (look->told) {
        app_trace(app, "review done");
    }
}

static void settle(void *context) {
    const SecondLook *look = context;
    const TurningPoint *moment = &review_findings(look->review)->moments[look->moment];
    while (!moment->settled && !review_work(look->review, 0)) {
    }
}

const TurningPoint *second_look_moment(SecondLook *look, App *app) {
    app_await(app, "Finding the moment…", settle, look);
    return &review_findings(look->review)->moments[look->moment];
}
