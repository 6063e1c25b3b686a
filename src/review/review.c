#include "review/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "match/seek.h"
#include "platform/clock.h"
#include "review/cause.h"
#include "review/chances.h"
#include "review/falls.h"
#include "review/retry.h"

enum {
    AFTERMATH = 24, /* beats: a chance falls when a star is doomed, which is before the star does */
    GLIMPSE_LEAD = 5, /* beats from an order until its swarm shows, or from a swarm to a fall */
};

typedef enum Stage { STAGE_JUDGE, STAGE_EXPLAIN, STAGE_GLIMPSE, STAGE_RETRY, STAGE_DONE } Stage;

struct Review {
    OrderLog log;
    Match *past; /* it follows that */
    Atlas *atlas;
    Findings findings;
    int chance_room;
    Error fault;

    Stage stage;
    int moment; /* that the stage is at */
    Ledger ledger;
    RetrySearch search;
};

static int32_t default_faction(const MatchSetup *setup) {
    int32_t first = 0;
    for (int32_t faction = MAX_FACTIONS; faction >= 1; faction--) {
        if (setup->map->present[faction] &&
            (player_is_human(setup->players[faction]) || !player_is_human(setup->players[first]))) {
            first = faction;
        }
    }
    return first;
}

Review *review_create(const MatchSetup *setup, const OrderLog *log, int32_t faction) {
    Review *review = memory_new(1, sizeof *review);
    order_log_copy(&review->log, log, INT32_MAX);
    review->findings = (Findings){.faction = faction ? faction : default_faction(setup),
                                  .beats = log->ticks / TICKS_PER_BEAT + 1};
    /* Master's rivals are played by name, so a review never starts a bot. */
    MatchSetup unseen = *setup;
    unseen.untrusted = unseen.stops = true;
    unseen.live = false;
    unseen.beats = review->findings.beats;
    review->past = match_create_unseated(&unseen, &review->log, &review->fault);
    if (!review->past) {
        review->stage = STAGE_DONE;
        return review;
    }
    review->fault.text[0] = '\0';
    match_keep_snapshots(review->past, PLAY_SNAPSHOT_BYTES);
    review->atlas = chances_atlas(review->past);
    return review;
}

/* Lets go of all but the findings. */
static void finish(Review *review) {
    retry_stop(&review->search);
    ledger_close(&review->ledger);
    if (review->atlas) {
        atlas_destroy(review->atlas);
    }
    match_destroy(review->past);
    order_log_free(&review->log);
    review->atlas = NULL;
    review->past = NULL;
    review->stage = STAGE_DONE;
}

void review_destroy(Review *review) {
    if (!review) {
        return;
    }
    finish(review);
    for (int i = 0; i < review->findings.moment_count; i++) {
        free(review->findings.moments[i].glimpse.stars);
    }
    free(review->findings.chances);
    free(review);
}

static void judge_tick(Review *review) {
    Findings *findings = &review->findings;
    const Sim *sim = match_sim(review->past);
    if (sim->tick == findings->chance_count * TICKS_PER_BEAT) {
        findings->chances = memory_reserve(findings->chances, &review->chance_room,
                                           findings->chance_count + 1, sizeof(WinChances));
        findings->chances[findings->chance_count++] = chances_now(review->atlas, review->past);
    }
    if (match_tick(review->past)) {
        for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
            findings->razed[event->faction][event->victim] += event->kind == EVENT_DESTROY;
        }
        return;
    }
    bool lost = sim->factions[findings->faction].out ||
                (sim->outcome == OUTCOME_WIN && sim->winner != findings->faction);
    falls_find(findings, lost);
    review->stage = STAGE_EXPLAIN;
}

/* Whoever gained most of what the faction lost. */
static int32_t gainer(const Findings *findings, const TurningPoint *moment, const Sim *sim) {
    const WinChances *from = &findings->chances[moment->from],
                     *to = &findings->chances[moment->beat];
    int32_t a = findings->faction % MAX_FACTIONS + 1, b = a % MAX_FACTIONS + 1;
    return sim->factions[a].present && to->of[a] - from->of[a] >= to->of[b] - from->of[b] ? a : b;
}

/* Each of these does a little for one moment, and is true once that is done. */

static bool explain(Review *review, TurningPoint *moment) {
    Ledger *ledger = &review->ledger;
    if (!ledger->stars) {
        if (match_seek(review->past, (moment->from - CAUSE_MEMORY) * TICKS_PER_BEAT, 0)) {
            *ledger = ledger_open(match_sim(review->past), review->findings.faction, moment->from);
        }
        return false;
    }
    const Sim *sim = match_sim(review->past);
    if (sim->tick < (moment->beat + AFTERMATH) * TICKS_PER_BEAT &&
        ledger_tick(ledger, review->past)) {
        return false;
    }
    moment->cause = cause_find(ledger, sim, gainer(&review->findings, moment, sim));
    /* An order is not blamed for what was lost before it. */
    int32_t time = moment_time(moment);
    int32_t then = review->findings.chances[time].of[review->findings.faction];
    if (time > moment->from && then - moment->after > (moment->before - moment->after) / 3) {
        moment->from = time;
        moment->before = then;
    }
    moment->retry_beat = moment_opens(moment);
    ledger_close(ledger);
    return true;
}

static void glimpse_swarm(Glimpse *glimpse, const Group *group) {
    int place = min_i32(glimpse->swarm_count++, GLIMPSED_SWARMS);
    glimpse->swarm_count = min_i32(glimpse->swarm_count, GLIMPSED_SWARMS);
    for (; place > 0 && glimpse->swarms[place - 1].count < group->count; place--) {
        if (place < GLIMPSED_SWARMS) {
            glimpse->swarms[place] = glimpse->swarms[place - 1];
        }
    }
    if (place < GLIMPSED_SWARMS) {
        glimpse->swarms[place] = *group;
    }
}

static bool take_glimpse(Review *review, TurningPoint *moment) {
    const Cause *cause = &moment->cause;
    Glimpse *glimpse = &moment->glimpse;
    bool ordered = cause->kind == CAUSE_EMPTIED || cause->kind == CAUSE_REPULSED;
    int32_t beat = ordered                        ? cause->beat + GLIMPSE_LEAD
                   : cause->kind == CAUSE_OVERRUN ? cause->beat - 2 * GLIMPSE_LEAD
                                                  : (moment->from + moment->beat) / 2;
    glimpse->beat = clamp_i32(beat, 0, review->findings.chance_count - 1);
    if (!match_seek(review->past, glimpse->beat * TICKS_PER_BEAT, 0)) {
        return false;
    }
    const Sim *sim = match_sim(review->past);
    glimpse->stars = memory_new(sim->star_count, sizeof(Star));
    memcpy(glimpse->stars, sim->stars, sim->star_count * sizeof(Star));
    const GroupList *groups = match_groups(review->past);
    for (int32_t i = 0; i < groups->count; i++) {
        glimpse_swarm(glimpse, &groups->groups[i]);
    }
    return true;
}

static bool find_retry(Review *review, TurningPoint *moment) {
    retry_step(&review->search, review->past, review->atlas, review->findings.faction, moment);
    return moment->settled;
}

static void step(Review *review) {
    Findings *findings = &review->findings;
    if (review->stage == STAGE_JUDGE) {
        judge_tick(review);
    } else if (review->moment < findings->moment_count) {
        review->moment += (review->stage == STAGE_EXPLAIN ? explain
                           : review->stage == STAGE_GLIMPSE
                               ? take_glimpse
                               : find_retry)(review, &findings->moments[review->moment]);
    } else {
        findings->explained |= review->stage == STAGE_GLIMPSE;
        review->moment = 0;
        review->stage++;
    }
    const char *fault =
        match_fault(review->past) ? match_fault(review->past) : match_starvation(review->past);
    if (fault) {
        error_set(&review->fault, NULL, 0, "%s", fault);
    }
    if (fault || review->stage == STAGE_DONE) {
        finish(review);
    }
}

bool review_work(Review *review, double seconds) {
    double deadline = clock_seconds() + seconds;
    while (review->stage != STAGE_DONE) {
        step(review);
        if (clock_seconds() >= deadline) {
            break;
        }
    }
    return review->stage == STAGE_DONE;
}

const Findings *review_findings(const Review *review) {
    return &review->findings;
}

const char *review_fault(const Review *review) {
    return review->fault.text[0] ? review->fault.text : NULL;
}
