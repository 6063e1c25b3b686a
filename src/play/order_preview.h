/* What sending the selection somewhere would do. The cursor's words and the orders both come from
 * one Aim, so the two cannot disagree. */
#pragma once

#include "match/match.h"
#include "play/selection.h"

typedef enum Errand { ERRAND_SEND, ERRAND_GUARD, ERRAND_RALLY, ERRAND_COUNT } Errand;

/* How the player wants it done. */
typedef struct Manner {
    Errand errand;
    bool half;
} Manner;

typedef enum Verb {
    VERB_NONE, /* there is nothing to do */
    VERB_BUILD,
    VERB_UPGRADE,
    VERB_ATTACK,
    VERB_GUARD,
    VERB_MOVE,
    VERB_RALLY,
    VERB_END_RALLY,
} Verb;

typedef struct OrderPreview {
    Verb verb;
    Place to; /* `at` is filled in for a star too */
    bool half;
    int32_t troops; /* that go; for a rally, the stars that it is set on */
    int32_t needed; /* to build, upgrade or destroy the star as it stands, past any defenders */
} OrderPreview;

OrderPreview order_preview_at(const Selection *selection, const Sim *sim, Place to, Manner manner);

/* Whether the selected star with this index has a part in it. */
bool order_preview_uses_star(const OrderPreview *aim, const Selection *selection, const Sim *sim,
                             int32_t star);

/* Gives the orders, and returns NULL or the reason why one was refused. The selection must have
 * followed a survey of this tick. */
const char *order_preview_give(const OrderPreview *aim, const Selection *selection, Match *match);

typedef struct OrderPreviewWords {
    char action[48]; /* "build, 100" */
    char detail[64]; /* "120 troops go" */
} OrderPreviewWords;

OrderPreviewWords order_preview_words(const OrderPreview *aim);
