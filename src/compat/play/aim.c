#include "compat/play/aim.h"

#include <stdio.h>

#include "base/text.h"

static int32_t share_of(const OrderPreview *aim, int32_t troops) {
    return aim->half ? troops - troops / 2 : troops;
}

static int32_t troops_needed(const Sim *sim, int32_t faction, const Star *star, Verb verb) {
    int32_t needed = sim->cost;
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        needed += rival == faction ? 0 : star->garrison[rival];
    }
    if (verb == VERB_ATTACK) {
        return needed - star->damage;
    }
    bool contested = verb == VERB_BUILD && star->claimant != faction;
    return contested ? needed + star->progress : needed - star->progress;
}

OrderPreview aim_at(const Selection *selection, const Sim *sim, Place to, Manner manner) {
    OrderPreview aim = order_preview_at(selection, sim, to, manner);
    Verb verb = verb_for(sim, selection->faction, to, manner.errand);
    if (verb == VERB_BUILD || verb == VERB_UPGRADE || verb == VERB_ATTACK) {
        aim.needed = troops_needed(sim, selection->faction, &sim->stars[to.star], verb);
    }
    return aim;
}

OrderPreview commander_aim(const PlayerInput *player) {
    return aim_at(&player->selection, match_sim(player->match), player_input_target(player),
                  player_input_manner(player));
}

/* Groups go first: afterwards, troops that have just left a garrison could be taken for them. */
const char *aim_give(const OrderPreview *aim, const Selection *selection, Match *match) {
    const Sim *sim = match_sim(match);
    Order order = {.kind = ORDER_SEND_GROUP,
                   .faction = selection->faction,
                   .to = aim->verb == VERB_END_RALLY ? place_star(NO_STAR) : aim->to,
                   .count = ALL_TROOPS,
                   .guard = aim->verb == VERB_GUARD};
    const char *fault = NULL;
    for (int i = 0; i < selection->group_count && !verb_is_rally(aim->verb) && !fault; i++) {
        const Group *group = &selection->groups[i];
        Order redirect = order;
        redirect.centre = group->at;
        redirect.radius = group->radius;
        redirect.bound = group->to;
        redirect.count = share_of(aim, group->count);
        fault = match_order(match, &redirect);
    }
    order.kind = verb_is_rally(aim->verb) ? ORDER_RALLY : ORDER_SEND_GARRISON;
    for (order.star = 0; order.star < sim->star_count && !fault; order.star++) {
        if (order_preview_uses_star(aim, selection, sim, order.star)) {
            int32_t garrison = sim->stars[order.star].garrison[selection->faction];
            order.count = max_i32(share_of(aim, garrison), 1);
            fault = match_order(match, &order);
        }
    }
    return fault;
}

AimWords aim_words(const OrderPreview *aim) {
    static const char *const verbs[] = {
        [VERB_NONE] = "nothing to send", [VERB_BUILD] = "build",        [VERB_UPGRADE] = "upgrade",
        [VERB_ATTACK] = "attack",        [VERB_GUARD] = "guard",        [VERB_MOVE] = "move",
        [VERB_RALLY] = "rally",          [VERB_END_RALLY] = "end rally"};
    AimWords words = {0};
    CountText troops = text_count(aim->troops);
    if (aim->verb != VERB_NONE && aim->needed > 0) {
        snprintf(words.action, sizeof words.action, "%s, %s%s", verbs[aim->verb],
                 text_count(aim->needed).text, aim->verb == VERB_ATTACK ? " to destroy" : "");
    } else {
        snprintf(words.action, sizeof words.action, "%s", verbs[aim->verb]);
    }
    if (verb_is_rally(aim->verb)) {
        snprintf(words.detail, sizeof words.detail, "from %s star%s%s", troops.text,
                 aim->troops == 1 ? "" : "s", aim->verb == VERB_RALLY ? ", only to guard" : "");
    } else if (aim->needed > 0 && aim->troops > aim->needed) {
        snprintf(words.detail, sizeof words.detail, "%.12s troops go%s, %.12s to spare",
                 troops.text, aim->half ? " (half)" : "",
                 text_count(aim->troops - aim->needed).text);
    } else if (aim->verb != VERB_NONE) {
        snprintf(words.detail, sizeof words.detail, "%s %s%s", troops.text,
                 aim->troops == 1 ? "troop goes" : "troops go", aim->half ? " (half)" : "");
    }
    return words;
}
