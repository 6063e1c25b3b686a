/* The dealer: the AI's habits, as one pass that gives every troop a place. It meets attacks just in
 * time, keeps back what could be needed, funds jobs in order of their return, and camps the rest
 * between the fronts. It is quick, so a search can have it play every side. */
#pragma once

#include "ai/model/reach.h"
#include "ai/stance.h"

enum { MOST_MOVES = 2 * MOST_FORCES };

typedef struct Deal {
    const Position *position;
    const Reach *reach;
    const Stance *stance;
    const Tuning *tuning;
    int32_t me, fear;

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

/* Between the two, the caller may send troops on errands. */
void deal_begin(Deal *deal, const Position *position, const Reach *reach, const Stance *stance);
void deal_finish(Deal *deal);
