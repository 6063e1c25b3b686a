#include "league/blunders.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "match/seek.h"
#include "platform/clock.h"
#include "review/chances.h"
#include "review/review.h"
#include "sim/terrain/geometry.h"

enum {
    /* In beats. */
    EARLIEST = 200,
    LATEST = 900,
    NEGLECT = 50, /* for which the blunderer then looks away */
    NEAR = 40,

    WINNING = CERTAIN * 6 / 10,
    AROUND = 350 * UNIT, /* the front star: these troops are sent off */
    AWAY = 1200 * UNIT,
};

typedef struct Blundered {
    bool planted, lost, found, recovered;
    double explaining, settling; /* seconds of review, for each ten minutes of match */
} Blundered;

typedef struct Blunders {
    const League *league;
    const Personality *personality;
    Blundered *matches;
} Blunders;

/* Empties the star that is nearest to an enemy's, straight away from that. */
static void blunder(Bout bout) {
    const Sim *sim = match_sim(bout.match);
    Point front = {0}, enemy = {0};
    int64_t least = INT64_MAX;
    for (const Star *ours = sim->stars; ours < sim->stars + sim->star_count; ours++) {
        for (const Star *theirs = sim->stars; theirs < sim->stars + sim->star_count; theirs++) {
            int64_t apart = point_distance_squared(ours->at, theirs->at);
            if (ours->owner == bout.seat && theirs->owner && theirs->owner != bout.seat &&
                apart < least) {
                least = apart;
                front = ours->at;
                enemy = theirs->at;
            }
        }
    }
    Point to = point_plus(front, point_resized(point_minus(front, enemy), AWAY));
    match_order(bout.match, &(Order){ORDER_SEND_CIRCLE, bout.seat, .centre = front, AROUND,
                                     .to = place_point(to), .count = ALL_TROOPS});
}

/* The beat of the blunder, or 0 if the match was never being won. */
static int32_t play_and_blunder(Bout bout, int number) {
    const Sim *sim = match_sim(bout.match);
    Atlas *atlas = chances_atlas(bout.match);
    league_play_out(bout, EARLIEST + number * 37 % EARLIEST);
    bool winning = false;
    while (!winning && !match_is_finished(bout.match) && sim->tick < LATEST * TICKS_PER_BEAT) {
        league_play_out(bout, 1);
        winning = chances_now(atlas, bout.match).of[bout.seat] >= WINNING;
    }
    atlas_destroy(atlas);
    if (!winning || match_is_finished(bout.match)) {
        return 0;
    }
    int32_t beat = sim->tick / TICKS_PER_BEAT;
    blunder(bout);
    for (int i = 0; i < NEGLECT && league_play_beat(bout.match); i++) {
    }
    league_play_out(bout, MATCH_DEFAULT_BEATS);
    return beat;
}

static bool master_wins(Bout bout, int32_t beat) {
    Error error;
    Match *match = match_retrace(bout.match, &error);
    match_seek(match, beat * TICKS_PER_BEAT, INFINITY);
    match_lead(match, bout.seat, RETRY_PLAYER, &error);
    match_stop_after(match, MATCH_DEFAULT_BEATS);
    while (league_play_beat(match) && !match_sim(match)->factions[bout.seat].out) {
    }
    bool wins = match_sim(match)->winner == bout.seat;
    match_destroy(match);
    return wins;
}

static void review_blunder(Blundered *result, Bout bout, int32_t beat) {
    MatchSetup setup = match_setup(bout.match);
    double began = clock_seconds(),
           scale = 10.0 * BEATS_PER_MINUTE * TICKS_PER_BEAT / match_sim(bout.match)->tick;
    Review *review = review_create(&setup, match_log(bout.match), bout.seat);
    const Findings *findings = review_findings(review);
    while (!findings->explained && !review_work(review, 0)) {
    }
    result->explaining = (clock_seconds() - began) * scale;
    began = clock_seconds();
    review_work(review, INFINITY);
    result->settling = result->explaining + clock_seconds() - began;
    for (int i = 0; i < findings->moment_count; i++) {
        result->found |= abs(findings->moments[i].retry_beat - beat) <= NEAR;
    }
    result->recovered =
        findings->moment_count > 0 && master_wins(bout, findings->moments[0].retry_beat);
    review_destroy(review);
}

static void play(void *context, int number) {
    const Blunders *blunders = context;
    Blundered *result = &blunders->matches[number];
    Bout bout = league_enter(blunders->league, number, blunders->personality);
    match_keep_log(bout.match);
    int32_t beat = play_and_blunder(bout, number);
    const Sim *sim = match_sim(bout.match);
    result->planted = beat > 0;
    result->lost = beat > 0 && sim->winner != bout.seat &&
                   (sim->factions[bout.seat].out || sim->outcome == OUTCOME_WIN);
    if (result->lost) {
        review_blunder(result, bout, beat);
    }
    league_leave(bout);
}

bool blunders_measure(const League *league, int matches, Error *error) {
    Personality *personality = personality_load("hard", error);
    if (!personality) {
        return false;
    }
    Blunders blunders = {league, personality, memory_new(matches, sizeof(Blundered))};
    league_share(play, &blunders, 0, matches);
    int planted = 0, lost = 0, found = 0, recovered = 0;
    double sums[2] = {0}, worst[2] = {0};
    for (const Blundered *match = blunders.matches; match < blunders.matches + matches; match++) {
        planted += match->planted;
        lost += match->lost;
        found += match->found;
        recovered += match->recovered;
        for (int i = 0; i < 2; i++) {
            sums[i] += i ? match->settling : match->explaining;
            worst[i] = fmax(worst[i], i ? match->settling : match->explaining);
        }
    }
    printf("%d blunders were planted, and %d lost the match. Of those, %d had a retry point within "
           "20 seconds, and Master won %d from the first.\n"
           "Seconds to review ten minutes: turning points %.1f (worst %.1f), retry points %.1f "
           "(%.1f).\n",
           planted, lost, found, recovered, sums[0] / fmax(lost, 1), worst[0],
           sums[1] / fmax(lost, 1), worst[1]);
    free(blunders.matches);
    personality_destroy(personality);
    return true;
}
