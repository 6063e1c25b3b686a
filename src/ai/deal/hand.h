/* What the stages of a deal share. */
#pragma once

#include "ai/deal/deal.h"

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
