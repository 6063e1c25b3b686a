#include "command/order_words.h"

#include "base/text.h"

static ShortText range(Need need) {
    CountText least = text_count(need.least);
    return need.most == need.least ? format_text("%s", least.text)
           : need.most == TOO_MANY ? format_text("%s or more", least.text)
           : need.least == 0       ? format_text("up to %s", text_count(need.most).text)
                                   : format_text("%s–%s", least.text, text_count(need.most).text);
}

static ShortText action_of(const OrderPreview *preview) {
    Verb verb = preview->verb;
    bool raid = verb == VERB_ATTACK && !preview->options.enough;
    Need need = raid ? preview->ruin : preview->need;
    const char *plan = preview->waits ? "plan: " : "";
    if (order_preview_verdict(preview, need) == VERDICT_NONE || need.least == TOO_MANY ||
        need.most == 0 || (need.least == 0 && need.most == TOO_MANY)) {
        return format_text("%s%s", plan, verb_name(verb));
    }
    return format_text("%s%s, %s%s", plan, verb_name(verb), range(need).text,
                       raid                  ? " to destroy"
                       : verb == VERB_ATTACK ? " to take"
                       : verb == VERB_GUARD  ? " to hold"
                                             : "");
}

static ShortText detail_of(const OrderPreview *preview) {
    CountText troops = text_count(preview->troops);
    if (verb_is_rally(preview->verb)) {
        return format_text("from %s star%s%s", troops.text, preview->troops == 1 ? "" : "s",
                           preview->verb == VERB_RALLY ? ", only to guard" : "");
    }
    if (preview->waits) {
        return preview->follows ? format_text("goes after the job before it")
               : preview->need.most == TOO_MANY
                   ? format_text("goes when the way is clear")
                   : format_text("goes when there are enough: %s now", troops.text);
    }
    ShortText share = {""};
    if (preview->options.percent) {
        share = format_text(" (%d%%)", preview->options.percent);
    }
    int32_t ticks = preview->lands - preview->tick + TICKS_PER_SECOND / 2;
    bool together = preview->options.mode == SEND_TOGETHER && preview->sender_count > 1;
    ShortText landing = {""};
    if (preview->lands != NEVER && ticks >= TICKS_PER_SECOND) {
        landing = format_text(", %s in %s", together ? "landing together" : "there",
                              format_duration(ticks).text);
    }
    return format_text("%s %s%s%s", troops.text, preview->troops == 1 ? "troop goes" : "troops go",
                       share.text, landing.text);
}

static ShortText judge(const OrderPreview *preview, Need need, const char *deed) {
    int32_t troops = preview->troops;
    switch (order_preview_verdict(preview, need)) {
    case VERDICT_ENOUGH:
        return need.most == 0 ? format_text("enough are already on their way")
               : troops == need.most
                   ? format_text("%s, with just enough", deed)
                   : format_text("%s, %s to spare", deed, text_count(troops - need.most).text);
    case VERDICT_CLOSE:
        return format_text("%s", need.most == TOO_MANY && !preview->level ? "they may be too late"
                                                                          : "too close to call");
    case VERDICT_TOO_FEW:
        return need.least == TOO_MANY
                   ? format_text("%s",
                                 preview->level ? "no number is enough" : "too late to save it")
                   : format_text(
                         "too few by %s",
                         range((Need){need.least - troops,
                                      need.most == TOO_MANY ? TOO_MANY : need.most - troops})
                             .text);
    default:
        return (ShortText){""};
    }
}

static ShortText warning_of(const OrderPreview *preview) {
    const Burn *burned = NULL;
    int32_t waited = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        const SwarmFlight *flight = &preview->senders[i].flight;
        if (!swarm_flight_lands(flight)) {
            return format_text("there is no way there");
        }
        if (flight->burn.nova != NO_NOVA &&
            (!burned || flight->burn.most_survive < burned->most_survive)) {
            burned = &flight->burn;
        }
        waited = max_i32(waited, flight->journey.waited);
    }
    if (burned) {
        bool sure = burned->most_survive < 1000;
        int32_t percent = (1000 - (sure ? burned->most_survive : burned->least_survive)) / 10;
        return format_text("a nova %s %d%% in %s", sure ? "burns" : "may burn", percent,
                           format_duration(burned->tick - preview->tick).text);
    }
    return preview->threatened && preview->level ? format_text("it is in danger: guard it instead")
           : preview->ambush == TOO_MANY
               ? format_text("an enemy star is in the way: drag a path round it")
           : preview->ambush > 0
               ? format_text("may meet %s rivals on the way", text_count(preview->ambush).text)
           : waited >= TICKS_PER_SECOND
               ? format_text("waits %s at a gate", format_duration(waited).text)
               : (ShortText){""};
}

OrderWords order_words(const OrderPreview *preview) {
    static const char *const deeds[VERB_END_RALLY + 1] = {[VERB_BUILD] = "builds it",
                                                          [VERB_UPGRADE] = "upgrades it",
                                                          [VERB_ATTACK] = "takes it",
                                                          [VERB_GUARD] = "holds it"};
    if (preview->refusal) {
        return (OrderWords){.action = format_text("%s", verb_name(VERB_NONE)),
                            .detail = format_text("%s", preview->refusal)};
    }
    OrderWords words = {.action = action_of(preview), .detail = detail_of(preview)};
    words.warning = warning_of(preview);
    if (preview->waits || preview->verb == VERB_NONE) {
        return words;
    }
    bool ruins_only = preview->verb == VERB_ATTACK && preview->ruin.most > 0 &&
                      order_preview_verdict(preview, preview->need) != VERDICT_ENOUGH;
    Need need = ruins_only ? preview->ruin : preview->need;
    words.tone = order_preview_verdict(preview, need);
    if (!ruins_only || words.tone != VERDICT_ENOUGH) {
        words.verdict = judge(preview, need, deeds[preview->verb]);
    } else if (order_preview_verdict(preview, preview->need) == VERDICT_CLOSE) {
        words.verdict = format_text("destroys it, and may take it");
    } else if (preview->need.most == TOO_MANY) {
        words.verdict = judge(preview, need, "destroys it");
    } else {
        words.verdict = format_text("destroys it; %s more would take it",
                                    text_count(preview->need.most - preview->troops).text);
    }
    return words;
}
