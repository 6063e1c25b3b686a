/* A deal under way, and what its stages share. */
#pragma once

#include "ai/model/reach.h"
#include "ai/stance.h"

enum { MOST_MOVES = 2 * MOST_FORCES };

typedef struct Deal {
    const Position *position;
    const StarReach *reach;
    const Stance *stance;
    const Tuning *tuning;
    int32_t me, fear;
    int32_t trust, stick; /* in percent: see orbit_trust */

    /* By force of ours. */
    int32_t left[MOST_FORCES];     /* troops with no place yet */
    int32_t promised[MOST_FORCES]; /* of those, the ones that an attack on us will need */
    int32_t kept[MOST_FORCES];     /* and the ones that one could need */
    int32_t rates[MOST_FORCES];    /* production that no job counts on */

    /* By star. */
    uint64_t held[FACTION_SLOTS];  /* a bit for each that an enemy holds; [0] has them all */
    int32_t besieged[CHART_STARS]; /* enemies bound for it */
    int32_t stormed[CHART_STARS];  /* troops bound for it that are not its owner's, ours too */
    int32_t alarm[CHART_STARS];    /* ours: the ticks in which it could be in danger, or FAR */
    bool lost[CHART_STARS];        /* it cannot be held */
    bool aimed[CHART_STARS];       /* it has a job */

    int32_t move_count;
    Move moves[MOST_MOVES]; /* the most urgent first. Troops that have none stay as they are */
} Deal;

static inline int32_t made_in(int32_t rate, int32_t ticks) {
    return rate * ticks / TICKS_PER_BEAT;
}

enum { SMALLEST_SWARM = 24 }; /* that is worth one of a person's orders */

/* The fewest troops that set out before they must. */
static inline int32_t hand_packet(const Deal *deal, int32_t tuned_packet) {
    return traits_keep_pace(deal->stance->traits) ? SMALLEST_SWARM : tuned_packet;
}

static inline bool hand_is_enemy(const Deal *deal, int32_t faction) {
    return faction != 0 && faction != deal->me;
}

/* What an urge adds to something, if a clear one adds `step`. Nerve wears down the urges to hold
 * back, or no stand-off would end. */
static inline int32_t hand_urge(const Deal *deal, int32_t star, Urge urge, int32_t step) {
    int32_t felt = deal->stance->intents[star].urges[urge];
    bool timid = urge == URGE_DARE ? felt < 0 : urge == URGE_CARE && felt > 0;
    return percent_of(step, timid ? percent_of(felt, 100 - deal->stance->nerve) : felt);
}

/* A value that a clear urge raises by that percent, or lowers in the same ratio. */
static inline int32_t hand_scale(const Deal *deal, int32_t star, Urge urge, int32_t percent,
                                 int32_t value) {
    int32_t more = hand_urge(deal, star, urge, percent);
    return more >= 0 ? percent_of(value, 100 + more) : (int32_t)(value * 100LL / (100 - more));
}

/* Whether it is a fleet that is already bound there. */
static inline bool hand_is_bound(const Deal *deal, int32_t force, int32_t place) {
    return position_is_fleet(deal->position, force) && deal->position->forces[force].goal == place;
}

/* Whether an enemy's fleet would be spent on its goal well before it could get to a star. Any other
 * may be bound there, whatever it has been told. */
static inline bool hand_is_busy(const Deal *deal, const Comer *comer) {
    const Force *force = &deal->position->forces[comer->force];
    return force->spends && position_times(deal->position, comer->force)->ticks[force->goal] +
                                    deal->tuning->busy_lead <
                                comer->ticks;
}

/* The beats until a nova empties a star, or FAR. */
static inline int32_t hand_doom(const Deal *deal, int32_t star) {
    const ChartStar *charted = &deal->position->chart->stars[star];
    int32_t left = charted->emptied_at - deal->position->beat;
    if (left <= 0 && charted->emptied_every) {
        left = left % charted->emptied_every + charted->emptied_every;
    }
    return charted->emptied_at && left > 0 ? left : FAR;
}

/* The troops of a force that a job at that star may have, with that percent of those kept back.
 * Only a wary player turns a fleet from one star to another. */
static inline int32_t hand_free(const Deal *deal, int32_t force, int32_t star, int32_t percent) {
    const Position *position = deal->position;
    int32_t goal = position->forces[force].goal;
    if (!deal->stance->traits->wary && goal != force && goal != star &&
        goal < position->chart->star_count) {
        return 0;
    }
    int32_t kept = max_i32(deal->promised[force], deal->kept[force] * (100 - percent) / 100);
    int32_t reserve = deal->reach->rates[force] ? deal->stance->traits->reserve : 0;
    return max_i32(0, deal->left[force] - max_i32(kept, reserve));
}

/* Gives up to so many of a force a place, and returns how many. */
static inline int32_t hand_send(Deal *deal, int32_t force, int32_t place, int32_t count,
                                bool spends) {
    count = min_i32(count, deal->left[force]);
    if (count <= 0 || deal->move_count == MOST_MOVES) {
        return 0;
    }
    deal->left[force] -= count;
    deal->moves[deal->move_count++] = (Move){count, (uint8_t)force, (uint8_t)place, spends};
    return count;
}

/* The same for troops that need not set out yet: a garrison waits where it is. */
static inline void hand_hold(Deal *deal, int32_t force, int32_t count) {
    deal->left[force] -= min_i32(count, deal->left[force]);
}
