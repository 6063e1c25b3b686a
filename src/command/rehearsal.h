/* An order in or near its range of need is settled by playing it out: the order is given in a copy
 * of the match, in which nobody gives another. It is given now, and in a second copy a beat later,
 * and only an outcome on which both agree counts. That outcome stands for a beat, which gives the
 * next rehearsal time: each is played a little in every frame. A match that is too large for that
 * is not rehearsed. */
#pragma once

#include "command/order_preview.h"
#include "match/match.h"

/* One playing of the order. */
typedef struct Take {
    Sim *sim; /* NULL once it has ended */
    GroupList groups;
    Plan plan;
    bool on_path;
    int64_t work;
    bool razed;   /* troops destroyed the star */
    int32_t peak; /* the highest level to which the faction raised it */
    bool over;    /* nothing more could come of it */
    bool overdue; /* the troops should have done their work by now */
} Take;

/* Start from zero. */
typedef struct Rehearsal {
    Take takes[2];
    Need need, ruin; /* the preview's own */
    struct {
        Verdict need, ruin; /* VERDICT_NONE where the range stands */
        int32_t until;      /* the tick at which it lapses */
    } outcome;
} Rehearsal;

/* Starts on a new preview, of this tick. With `same_order`, the last was of the same order at an
 * earlier tick, so that its outcome may still stand. */
void rehearsal_begin(Rehearsal *rehearsal, Match *match, OrderPreview *preview, bool same_order);

/* Plays for a millisecond or two. At the end it amends that preview's needs to fit
 * the outcome. False when there is nothing more to play. */
bool rehearsal_continue(Rehearsal *rehearsal, OrderPreview *preview);

/* Gives up any that is being played, and forgets the outcome. */
void rehearsal_stop(Rehearsal *rehearsal);
