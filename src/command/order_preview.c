#include "command/order_preview.h"

int32_t send_options_percent(SendOptions options) {
    return !options.half || options.enough ? 100 : options.percent ? options.percent : 50;
}

int32_t send_options_share(SendOptions options, int32_t troops) {
    return (int32_t)(((int64_t)troops * send_options_percent(options) + 99) / 100);
}

bool order_preview_uses_star(const OrderPreview *aim, const Selection *selection, const Sim *sim,
                             int32_t star) {
    const Star *source = &sim->stars[star];
    if (!selection->stars[star] || aim->verb == VERB_NONE) {
        return false;
    }
    if (verb_is_rally(aim->verb)) {
        return source->owner == selection->faction &&
               (aim->verb == VERB_RALLY ? star != aim->to.star : source->rally != NO_STAR);
    }
    return source->garrison[selection->faction] > 0 &&
           (aim->verb != VERB_GUARD || star != aim->to.star);
}

static int32_t count_troops(const OrderPreview *aim, const Selection *selection, const Sim *sim,
                            SendOptions options) {
    int32_t troops = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        if (order_preview_uses_star(aim, selection, sim, i)) {
            int32_t garrison = sim->stars[i].garrison[selection->faction];
            troops += verb_is_rally(aim->verb) ? 1 : send_options_share(options, garrison);
        }
    }
    for (int i = 0; i < selection->group_count && !verb_is_rally(aim->verb); i++) {
        troops += send_options_share(options, selection->groups[i].count);
    }
    return troops;
}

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

OrderPreview order_preview_at(const Selection *selection, const Sim *sim, Place to,
                              SendOptions options) {
    OrderPreview aim = {verb_for(sim, selection->faction, to, options.mode), to, options.half, 0,
                        0};
    if (to.star != NO_STAR) {
        aim.to.at = sim->stars[to.star].at;
    }
    aim.troops = count_troops(&aim, selection, sim, options);
    if (aim.verb == VERB_RALLY && aim.troops == 0) {
        /* A star rallied to itself keeps its troops again. */
        aim.verb = VERB_END_RALLY;
        aim.troops = count_troops(&aim, selection, sim, options);
    }
    /* A job can wait for its troops, but the open sky has none to offer. */
    bool job = options.enough && !verb_is_rally(aim.verb);
    aim.verb = (job ? to.star != NO_STAR : aim.troops > 0) ? aim.verb : VERB_NONE;
    return aim;
}
