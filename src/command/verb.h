/* What kind of order it is to send troops somewhere, in the word that the cursor uses. */
#pragma once

#include "command/send_options.h"
#include "sim/order.h"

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

/* For troops of that faction that are sent there now. */
Verb verb_for(const Sim *sim, int32_t faction, Place to, SendMode mode);

/* Such as "build". */
const char *verb_name(Verb verb);

/* Whether it sets or ends a rally, and so sends nobody. */
static inline bool verb_is_rally(Verb verb) {
    return verb == VERB_RALLY || verb == VERB_END_RALLY;
}
