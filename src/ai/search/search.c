#include "ai/search/search.h"

#include <stdlib.h>
#include <string.h>

#include "ai/search/decisions.h"
#include "ai/search/rollout.h"
#include "base/memory.h"

enum {
    /* In troops. */
    TRUST = 22, /* what the script's word for a decision is worth */
    DOUBT = 30, /* by which a decision of our own must beat none: the best of many is part luck */
    WAVERING =
        15, /* and more if it turns a fleet, which would else swing between equal decisions */
    PREMIUM = 135, /* what a level is worth over its cost, once there is no room for more */

    FULL =
        77, /* percent of all possible levels: with that many built, there is no room to speak of */

    REFUSED = INT32_MIN,
};

struct Search {
    Region region;
    DecisionList list;
    Viewpoint viewpoint;
    Model chosen, trial; /* the model with the decisions made so far, and a scratch copy */
    bool dropped[MOST_DECISIONS];
};

Search *search_create(void) {
    return memory_new(1, sizeof(Search));
}

void search_destroy(Search *search) {
    free(search);
}

/* Where to look on a map too large for one model: by turns at the script's first decision, and at
 * one of our stars that has enemies or work near it. */
static int32_t choose_centre(const AiTurn *turn) {
    if (turn->order_count > 0 && turn->orders[0].to.star != NO_STAR && turn->beat % 4 != 0) {
        return turn->orders[0].to.star;
    }
    int32_t best = 0;
    int64_t best_rank = -1;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        const StarSite *site = &turn->sites[star];
        int64_t lot = (int64_t)(hash_mix(turn->seed + (uint64_t)turn->beat, (uint64_t)star) >> 48);
        int64_t rank = lot * turn_owns(turn, star) * (site->besieged || site->lure ? 8 : 1);
        best = rank > best_rank ? star : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    return best;
}

/* While there is room to build, troops are as good as levels, since they soon become levels. */
static Viewpoint viewpoint_of(const AiTurn *turn, const Model *model) {
    int32_t built = 0, possible = 0;
    for (int32_t i = 0; i < model->board->count; i++) {
        built += model->posts[i].level;
        possible += model->board->grounds[i].max_level;
    }
    int32_t scarcity = min_i32(100, built * 100 * 100 / max_i32(1, possible * FULL));
    int32_t premium = percent_of(percent_of(PREMIUM, scarcity), scarcity);
    Viewpoint viewpoint = {.me = turn->me, .level = STAR_COST + premium};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        viewpoint.weights[faction] = faction == turn->me ? 100 : -turn->standings[faction].stake;
    }
    return viewpoint;
}

/* With no decision, the worth of deciding no more. */
static int32_t worth_of(Search *search, const Decision *decision) {
    model_copy(&search->trial, &search->chosen);
    if (decision && decision->to != NO_POST && !decision_apply(decision, &search->trial)) {
        return REFUSED;
    }
    int32_t worth = rollout_worth(&search->trial, &search->viewpoint);
    if (!decision) {
        return worth;
    }
    return decision->order_count ? worth + TRUST
                                 : worth - DOUBT - (decision->moves[0].tag ? WAVERING : 0);
}

/* Takes the best decision, or NULL if none is as good as deciding nothing. Those that are not are
 * dropped. */
static const Decision *decide(Search *search) {
    int32_t best = -1, most = REFUSED, base = REFUSED;
    for (int32_t i = 0; i < search->list.count; i++) {
        if (search->dropped[i]) {
            continue;
        }
        base = base == REFUSED ? worth_of(search, NULL) : base;
        int32_t worth = worth_of(search, &search->list.decisions[i]);
        search->dropped[i] = worth < base;
        if (worth >= base && worth > most) {
            best = i;
            most = worth;
        }
    }
    if (best < 0) {
        return NULL;
    }
    const Decision *decision = &search->list.decisions[best];
    search->dropped[best] = true;
    if (decision->to != NO_POST) {
        decision_apply(decision, &search->chosen);
    }
    return decision;
}

void search_improve(Search *search, AiTurn *turn) {
    region_open(&search->region, turn, choose_centre(turn));
    search->viewpoint = viewpoint_of(turn, &search->region.model);
    model_copy(&search->chosen, &search->region.model);
    memset(search->dropped, 0, sizeof search->dropped);
    search->list.count = 0;
    decisions_from_script(&search->list, &search->region, turn);
    decisions_invent(&search->list, &search->region, turn, turn->traits->search);

    Order script[AI_MAX_ORDERS];
    memcpy(script, turn->orders, (size_t)turn->order_count * sizeof *script);
    turn->order_count = 0;
    const Decision *decision = NULL;
    for (int i = 0; i < DECISIONS_PER_BEAT && (decision = decide(search)); i++) {
        if (decision->order_count == 0) {
            decision_order(decision, &search->region, turn);
        }
        for (int32_t j = 0; j < decision->order_count && turn->order_count < AI_MAX_ORDERS; j++) {
            turn->orders[turn->order_count++] = script[decision->first_order + j];
        }
    }
}
