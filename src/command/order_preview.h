/* What kind of order sending the selection somewhere would be. proposal.h works out the rest. */
#pragma once

#include "command/selection.h"

typedef enum SendMode {
    SEND_PLAIN,
    SEND_GUARD,
    SEND_RALLY,
    SEND_TOGETHER, /* send, with the nearer stars held back so that all land at once */
    SEND_MODE_COUNT,
} SendMode;

/* How the player wants it done. */
typedef struct SendOptions {
    SendMode mode;
    bool half;       /* only a share goes */
    bool enough;     /* only what the job needs goes, as soon as there is that much */
    int32_t percent; /* the share; 0 means half */
} SendOptions;

int32_t send_options_percent(SendOptions options);

/* How many of these troops go, rounded up. */
int32_t send_options_share(SendOptions options, int32_t troops);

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

static inline bool verb_is_rally(Verb verb) {
    return verb == VERB_RALLY || verb == VERB_END_RALLY;
}

Verb verb_for(const Sim *sim, int32_t faction, Place to, SendMode mode);

typedef struct OrderPreview {
    Verb verb;
    Place to; /* `at` is filled in for a star too */
    bool half;
    int32_t troops; /* that go; for a rally, the stars that it is set on */
    int32_t needed; /* only the first release's interface fills this in */
} OrderPreview;

OrderPreview order_preview_at(const Selection *selection, const Sim *sim, Place to,
                              SendOptions options);

/* Whether the selected star with this index has a part in it. */
bool order_preview_uses_star(const OrderPreview *aim, const Selection *selection, const Sim *sim,
                             int32_t star);
