#include "command/proposal_words.h"

#include "base/text.h"

const char *verb_name(Verb verb) {
    static const char *const names[] = {
        [VERB_NONE] = "nothing to send", [VERB_BUILD] = "build",        [VERB_UPGRADE] = "upgrade",
        [VERB_ATTACK] = "attack",        [VERB_GUARD] = "guard",        [VERB_MOVE] = "move",
        [VERB_RALLY] = "rally",          [VERB_END_RALLY] = "end rally"};
    return names[verb];
}

static ShortText range(Need need) {
    CountText least = text_count(need.least);
    return need.most == need.least ? format_text("%s", least.text)
           : need.most == TOO_MANY ? format_text("%s or more", least.text)
           : need.least == 0       ? format_text("up to %s", text_count(need.most).text)
                                   : format_text("%s–%s", least.text, text_count(need.most).text);
}

static ShortText action_of(const Proposal *proposal) {
    Verb verb = proposal->aim.verb;
    bool raid = verb == VERB_ATTACK && !proposal->options.enough;
    Need need = raid ? proposal->ruin : proposal->need;
    const char *plan = proposal->waits ? "plan: " : "";
    if (proposal_verdict(proposal, need) == VERDICT_NONE || need.least == TOO_MANY ||
        need.most == 0 || (need.least == 0 && need.most == TOO_MANY)) {
        return format_text("%s%s", plan, verb_name(verb));
    }
    return format_text("%s%s, %s%s", plan, verb_name(verb), range(need).text,
                       raid                  ? " to destroy"
                       : verb == VERB_ATTACK ? " to take"
                       : verb == VERB_GUARD  ? " to hold"
                                             : "");
}

static ShortText detail_of(const Proposal *proposal) {
    const OrderPreview *aim = &proposal->aim;
    CountText troops = text_count(aim->troops);
    if (verb_is_rally(aim->verb)) {
        return format_text("from %s star%s%s", troops.text, aim->troops == 1 ? "" : "s",
                           aim->verb == VERB_RALLY ? ", only to guard" : "");
    }
    if (proposal->waits) {
        return proposal->follows ? format_text("goes after the job before it")
               : proposal->need.most == TOO_MANY
                   ? format_text("goes when the way is clear")
                   : format_text("goes when there are enough: %s now", troops.text);
    }
    ShortText share = {""};
    if (proposal->options.half && !proposal->options.enough) {
        share = format_text(" (%d%%)", send_options_percent(proposal->options));
    }
    int32_t ticks = proposal->lands - proposal->tick + TICKS_PER_SECOND / 2;
    bool together = proposal->options.mode == SEND_TOGETHER && proposal->party_count > 1;
    ShortText arrival = {""};
    if (proposal->lands != NEVER && ticks >= TICKS_PER_SECOND) {
        arrival = format_text(", %s in %s", together ? "landing together" : "there",
                              format_duration(ticks).text);
    }
    return format_text("%s %s%s%s", troops.text, aim->troops == 1 ? "troop goes" : "troops go",
                       share.text, arrival.text);
}

static ShortText judge(const Proposal *proposal, Need need, const char *deed) {
    int32_t troops = proposal->aim.troops;
    switch (proposal_verdict(proposal, need)) {
    case VERDICT_ENOUGH:
        return need.most == 0 ? format_text("enough are already on their way")
               : troops == need.most
                   ? format_text("%s, with just enough", deed)
                   : format_text("%s, %s to spare", deed, text_count(troops - need.most).text);
    case VERDICT_CLOSE:
        return format_text("%s", need.most == TOO_MANY && !proposal->level ? "they may be too late"
                                                                           : "too close to call");
    case VERDICT_TOO_FEW:
        return need.least == TOO_MANY
                   ? format_text("%s",
                                 proposal->level ? "no number is enough" : "too late to save it")
                   : format_text(
                         "too few by %s",
                         range((Need){need.least - troops,
                                      need.most == TOO_MANY ? TOO_MANY : need.most - troops})
                             .text);
    default:
        return (ShortText){""};
    }
}

static ShortText warning_of(const Proposal *proposal) {
    const Course *burned = NULL;
    int32_t waited = 0;
    for (int i = 0; i < proposal->party_count; i++) {
        const Course *course = &proposal->parties[i].course;
        if (!course_arrives(course)) {
            return format_text("there is no way there");
        }
        if (course->nova != NO_NOVA && (!burned || course->most_survive < burned->most_survive)) {
            burned = course;
        }
        waited = max_i32(waited, course->journey.waited);
    }
    if (burned) {
        bool sure = burned->most_survive < 1000;
        int32_t percent = (1000 - (sure ? burned->most_survive : burned->least_survive)) / 10;
        return format_text("a nova %s %d%% in %s", sure ? "burns" : "may burn", percent,
                           format_duration(burned->nova_tick - proposal->tick).text);
    }
    return proposal->threatened && proposal->level
               ? format_text("it is in danger: guard it instead")
           : proposal->ambush == TOO_MANY
               ? format_text("an enemy star is in the way: drag a path round it")
           : proposal->ambush > 0
               ? format_text("may meet %s rivals on the way", text_count(proposal->ambush).text)
           : waited >= TICKS_PER_SECOND
               ? format_text("waits %s at a gate", format_duration(waited).text)
               : (ShortText){""};
}

ProposalWords proposal_words(const Proposal *proposal) {
    static const char *const deeds[VERB_END_RALLY + 1] = {[VERB_BUILD] = "builds it",
                                                          [VERB_UPGRADE] = "upgrades it",
                                                          [VERB_ATTACK] = "takes it",
                                                          [VERB_GUARD] = "holds it"};
    if (proposal->refusal) {
        return (ProposalWords){.action = format_text("%s", verb_name(VERB_NONE)),
                               .detail = format_text("%s", proposal->refusal)};
    }
    ProposalWords words = {.action = action_of(proposal), .detail = detail_of(proposal)};
    words.warning = warning_of(proposal);
    if (proposal->waits || proposal->aim.verb == VERB_NONE) {
        return words;
    }
    bool ruins_only = proposal->aim.verb == VERB_ATTACK && proposal->ruin.most > 0 &&
                      proposal_verdict(proposal, proposal->need) != VERDICT_ENOUGH;
    Need need = ruins_only ? proposal->ruin : proposal->need;
    words.tone = proposal_verdict(proposal, need);
    if (!ruins_only || words.tone != VERDICT_ENOUGH) {
        words.verdict = judge(proposal, need, deeds[proposal->aim.verb]);
    } else if (proposal_verdict(proposal, proposal->need) == VERDICT_CLOSE) {
        words.verdict = format_text("destroys it, and may take it");
    } else if (proposal->need.most == TOO_MANY) {
        words.verdict = judge(proposal, need, "destroys it");
    } else {
        words.verdict = format_text("destroys it; %s more would take it",
                                    text_count(proposal->need.most - proposal->aim.troops).text);
    }
    return words;
}
