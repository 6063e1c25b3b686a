#include "command/verb.h"

Verb verb_for(const Sim *sim, int32_t faction, Place to, SendMode mode) {
    if (to.star == NO_STAR) {
        return mode == SEND_RALLY ? VERB_END_RALLY : VERB_MOVE;
    }
    const Star *star = &sim->stars[to.star];
    if (mode == SEND_GUARD || mode == SEND_RALLY) {
        return mode == SEND_RALLY ? VERB_RALLY : VERB_GUARD;
    }
    if (star->owner == faction) {
        return star->level < star->max_level ? VERB_UPGRADE : VERB_GUARD;
    }
    return star->owner ? VERB_ATTACK : VERB_BUILD;
}

const char *verb_name(Verb verb) {
    static const char *const names[] = {
        [VERB_NONE] = "nothing to send", [VERB_BUILD] = "build",        [VERB_UPGRADE] = "upgrade",
        [VERB_ATTACK] = "attack",        [VERB_GUARD] = "guard",        [VERB_MOVE] = "move",
        [VERB_RALLY] = "rally",          [VERB_END_RALLY] = "end rally"};
    return names[verb];
}
