#include "ai/tricks.h"

enum {
    POKE = 24, /* troops */

    /* In beats. */
    REST = 60,
    TRICK_RANGE = 35,
    TURN_BACK = 7, /* from the target: any nearer, and its garrison engages */
    FIRST_PROBE = 40,
    PROBE_REST = 90,
    PROBE_RANGE = 100,
};

typedef enum Trick {
    TRICK_PROBE,
    TRICK_CHIP,
    TRICK_FEINT,
    TRICK_BAIT,
    TRICK_LOITER,
    TRICK_COUNT
} Trick;

/* Just what the third faction lacks to destroy the star. */
static int32_t chip_size(const Deal *deal, int32_t star) {
    const Position *position = deal->position;
    const Holding *holding = &position->stars[star];
    Comers third = reach_comers(deal->reach, star, third_of(deal->me, holding->owner));
    int32_t poised = 0;
    for (; third.first < third.end && third.first->ticks <= TRICK_RANGE * TICKS_PER_BEAT;
         third.first++) {
        poised = max_i32(poised, position->forces[third.first->force].count);
    }
    int32_t lacking = position->forces[star].count + STAR_COST - holding->damage + POKE - poised;
    return poised >= STAR_COST / 2 && lacking > 0 && lacking < STAR_COST ? lacking + POKE : 0;
}

/* How many troops a trick takes against a star, or 0 if the star does not suit it. */
static int32_t trick_size(const Deal *deal, Trick trick, int32_t star) {
    const Holding *holding = &deal->position->stars[star];
    int32_t garrison = deal->position->forces[star].count;
    switch (trick) {
    case TRICK_PROBE: /* too few to destroy anything */
        return holding->damage == 0 ? POKE : 0;
    case TRICK_CHIP:
        return chip_size(deal, star);
    case TRICK_FEINT: /* enough to be believed */
        return garrison + STAR_COST + 20 * holding->level;
    case TRICK_BAIT: /* in the hope that it spends its garrison on an upgrade */
        return holding->level < deal->position->chart->stars[star].max_level &&
                       garrison > STAR_COST / 2
                   ? POKE
                   : 0;
    default: /* enough to be feared */
        return garrison / 2 + STAR_COST;
    }
}

/* The post beside a star that is nearest to a force, or the star if it has none. */
static int32_t post_beside(const Position *position, int32_t star, int32_t force) {
    const StarChart *chart = position->chart;
    int32_t best = star, least = FAR;
    for (int32_t post = chart->star_count; post < chart->place_count; post++) {
        int32_t ticks = chart_flight(chart, position_times(position, force), post);
        if ((chart->ends[post][0] == star || chart->ends[post][1] == star) && ticks < least) {
            best = post;
            least = ticks;
        }
    }
    return best;
}

/* Plays a trick on the nearest star that suits it. */
static bool play(Deal *deal, Memory *memory, Trick trick) {
    const Position *position = deal->position;
    Comer from = {
        .ticks = (int16_t)((trick == TRICK_PROBE ? PROBE_RANGE : TRICK_RANGE) * TICKS_PER_BEAT)};
    int32_t best = NO_STAR;
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        int32_t size =
            hand_is_enemy(deal, position->stars[star].owner) ? trick_size(deal, trick, star) : 0;
        Comers ours = reach_comers(deal->reach, star, deal->me);
        for (; size > 0 && ours.first < ours.end && ours.first->ticks < from.ticks; ours.first++) {
            if (!position->forces[ours.first->force].spends &&
                deal->left[ours.first->force] >= size) {
                best = star;
                from = *ours.first;
            }
        }
    }
    if (best == NO_STAR) {
        return false;
    }
    int32_t place = trick == TRICK_LOITER ? post_beside(position, best, from.force) : best;
    hand_send(deal, from.force, place, trick_size(deal, trick, best), place == best);
    int32_t lands = position->beat + from.ticks / TICKS_PER_BEAT;
    memory->errand = position->chart->stars[best].id;
    memory->errand_until = trick == TRICK_LOITER ? position->beat + REST
                           : trick == TRICK_FEINT
                               ? max_i32(0, lands - TURN_BACK - deal->stance->traits->pause)
                               : lands + TURN_BACK;
    memory->next_trick = position->beat + (trick == TRICK_PROBE ? PROBE_REST : REST);
    return true;
}

void tricks_play(Deal *deal, Memory *memory) {
    const Stance *stance = deal->stance;
    const Traits *traits = stance->traits;
    int32_t beat = deal->position->beat;
    bool at_war = !stance->dominant && !stance->at_peace;
    const bool wanted[TRICK_COUNT] = {traits->probe && beat >= FIRST_PROBE && beat < traits->truce,
                                      traits->chip && at_war, traits->feint && at_war,
                                      traits->bait && at_war, traits->loiter && at_war};
    for (int trick = 0; trick < TRICK_COUNT && beat >= memory->next_trick; trick++) {
        if (wanted[trick] && play(deal, memory, (Trick)trick)) {
            return;
        }
    }
}
