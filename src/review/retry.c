#include "review/retry.h"

#include "base/memory.h"
#include "match/seek.h"

enum {
    /* In beats. */
    PLAYED_PAST = 60,  /* Master plays on for so long after the chance had fallen, */
    LONGEST_TRY = 180, /* within this, */
    JUDGED = 16,       /* and is judged by the last so many */

    MAY_SLIP = CERTAIN / 10, /* Master holds if it ends no further than this under the chance */
    SAFE = CERTAIN * 6 / 10, /* before the fall, or over this */
    WORTH_GOING_BACK = CERTAIN / 6,

    /* Work is about a microsecond on a desktop. */
    MOST_WORK = 2500000,
    WORK_A_STAR = 20,
    MOST_STARS = 96,
    TROOPS_A_WORK = 40,
};

static const int32_t steps_back[] = {0, 10, 20, 32, 56};

void retry_stop(RetrySearch *search) {
    match_destroy(search->match);
    search->match = NULL;
}

static int64_t work_a_beat(const Sim *sim) {
    return WORK_A_STAR * min_i32(sim->star_count, MOST_STARS) + sim->peak_troops / TROOPS_A_WORK;
}

static int32_t last_beat(const RetrySearch *search, const TurningPoint *moment) {
    return min_i32(moment->beat + PLAYED_PAST, search->beat + LONGEST_TRY);
}

static bool begin_try(RetrySearch *search, const Match *past, const TurningPoint *moment) {
    int32_t beat = max_i32(0, moment_opens(moment) - steps_back[search->tries]);
    if (search->tries > 0 && beat == search->beat) {
        return false;
    }
    search->beat = beat;
    search->held = 0;
    int64_t work = work_a_beat(match_sim(past)) * (last_beat(search, moment) - beat);
    Error error;
    search->match = search->work + work <= MOST_WORK ? match_retrace(past, &error) : NULL;
    search->work += search->match ? work : 0;
    return search->match != NULL;
}

/* True once the try is over. */
static bool play_on(RetrySearch *search, Atlas *atlas, int32_t faction,
                    const TurningPoint *moment) {
    Match *match = search->match;
    Error error;
    if (match_followed(match)) {
        return match_seek(match, search->beat * TICKS_PER_BEAT, 0) &&
               !match_lead(match, faction, RETRY_PLAYER, &error);
    }
    const Sim *sim = match_sim(match);
    if (!match_tick(match) || sim->factions[faction].out) {
        search->held = sim->winner == faction ? CERTAIN : 0;
        return true;
    }
    int32_t left = last_beat(search, moment) * TICKS_PER_BEAT - sim->tick;
    if (left % TICKS_PER_BEAT == 0 && left < JUDGED * TICKS_PER_BEAT) {
        search->held += chances_now(atlas, match).of[faction] / JUDGED;
    }
    return left == 0;
}

void retry_step(RetrySearch *search, const Match *past, Atlas *atlas, int32_t faction,
                TurningPoint *moment) {
    if (!search->match) {
        moment->settled = !begin_try(search, past, moment);
    } else if (play_on(search, atlas, faction, moment)) {
        retry_stop(search);
        bool holds = search->held >= min_i32(moment->before - MAY_SLIP, SAFE);
        if (holds || search->tries == 0 || search->held > moment->held + WORTH_GOING_BACK) {
            moment->held = max_i32(search->held, 1);
            moment->retry_beat = search->beat;
        }
        moment->settled = holds || ++search->tries == COUNT_OF(steps_back);
    }
    search->tries = moment->settled ? 0 : search->tries;
}
