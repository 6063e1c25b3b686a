#include "command/order_words.h"

#include "base/text.h"

static ShortText range(Need need) {
    CountText least = text_count(need.least);
    return need.most == need.least ? format_text("%s", least.text)
           : need.most == TOO_MANY ? format_text("%s or more", least.text)
           : need.least == 0       ? format_text("up to %s", text_count(need.most).text)
                                   : format_text("%s–%s", least.text, text_count(need.most).text);
}

/* What the senders' flights come to. Shares are of each thousand troops that go. */
typedef struct Passage {
    int32_t landed, burned, stuck;
    int32_t burns, waited;   /* the tick of the worst burning; the longest wait at gates */
    int32_t exposed, doomed; /* the most of any flight */
    bool bunched;
    bool lost; /* there is no way */
} Passage;

/* A job that waits is judged by the nearest of its stars. */
static Passage passage_of(const OrderPreview *preview) {
    Passage passage = {0};
    int64_t all = 0, landed = 0, burned = 0, stuck = 0, worst = 0;
    for (int i = 0; i < (preview->waits ? 1 : preview->sender_count); i++) {
        const SwarmFlight *flight = &preview->senders[i].flight;
        int64_t troops = preview->waits ? 1 : preview->senders[i].troops;
        all += troops;
        landed += troops * flight->landed;
        burned += troops * flight->burned;
        stuck += troops * flight->stuck;
        if (troops * flight->burned > worst) {
            worst = troops * flight->burned;
            passage.burns = flight->burns;
        }
        passage.bunched |= flight->bunched && troops > 0;
        passage.lost |= flight->journey.ticks == NEVER;
        passage.waited = max_i32(passage.waited, flight->waited);
        passage.exposed = max_i32(passage.exposed, flight->ambush.exposed);
        passage.doomed = max_i32(passage.doomed, flight->ambush.toll ? flight->ambush.doomed : 0);
    }
    passage.landed = all ? (int32_t)(landed / all) : 1000;
    passage.burned = all ? (int32_t)(burned / all) : 0;
    passage.stuck = all ? (int32_t)(stuck / all) : 0;
    return passage;
}

/* So few get there that the number to send would mean nothing. */
static bool is_hopeless(Passage passage) {
    return passage.landed < 100 || passage.stuck >= 500;
}

static ShortText action_of(const OrderPreview *preview, Passage passage) {
    Verb verb = preview->verb;
    bool raid = verb == VERB_ATTACK && !preview->options.enough;
    Need need = raid ? preview->ruin : preview->need;
    const char *plan = preview->waits ? "plan: " : "";
    if (verb == VERB_GUARD && preview->lacking > 0) {
        return format_text("%s, %s to hold", verb_name(verb), text_count(preview->lacking).text);
    }
    if (order_preview_verdict(preview, need) == VERDICT_NONE || is_hopeless(passage) ||
        need.least == TOO_MANY || need.most == 0 || (need.least == 0 && need.most == TOO_MANY)) {
        return format_text("%s%s", plan, verb_name(verb));
    }
    return format_text("%s%s, %s%s", plan, verb_name(verb), range(need).text,
                       raid                  ? " to destroy"
                       : verb == VERB_ATTACK ? " to take"
                                             : "");
}

static ShortText waiting_of(const OrderPreview *preview) {
    if (preview->follows) {
        return format_text("goes after the job before it");
    }
    if (preview->need.most == TOO_MANY) {
        return format_text("goes when the way is clear");
    }
    if (preview->troops < preview->need.most) {
        return format_text("goes when there are enough: %s now", text_count(preview->troops).text);
    }
    return format_text(
        "goes at the safest moment, in %s",
        format_duration(preview->leaves - preview->tick + TICKS_PER_SECOND - 1).text);
}

static ShortText detail_of(const OrderPreview *preview, Passage passage) {
    CountText troops = text_count(preview->troops);
    if (verb_is_rally(preview->verb)) {
        return format_text("from %s star%s%s", troops.text, preview->troops == 1 ? "" : "s",
                           preview->verb == VERB_RALLY ? ", only to guard" : "");
    }
    if (preview->waits) {
        return waiting_of(preview);
    }
    ShortText share = {""}, landing = {""}, wait = {""};
    if (preview->options.percent) {
        share = format_text(" (%d%%)", preview->options.percent);
    }
    int32_t ticks = preview->lands - preview->tick + TICKS_PER_SECOND / 2;
    bool together =
        preview->options.enough && preview->verb == VERB_ATTACK && preview->sender_count > 1;
    if (preview->lands != NEVER && passage.stuck < 500 && ticks >= TICKS_PER_SECOND) {
        landing = format_text(", %s in %s", together ? "landing together" : "there",
                              format_duration(ticks).text);
    }
    if (passage.waited >= TICKS_PER_SECOND && passage.stuck < 500) {
        wait = format_text(", with %s at a gate", format_duration(passage.waited).text);
    }
    return format_text("%s %s%s%s%s", troops.text,
                       preview->troops == 1 ? "troop goes" : "troops go", share.text, landing.text,
                       wait.text);
}

static ShortText surplus_of(const OrderPreview *preview, Need need, const char *deed) {
    if (need.most == 0) {
        return format_text("enough are already on their way");
    }
    /* Guards are all kept, so theirs is the margin over the number on the star. */
    int32_t spare = preview->level ? preview->spare : preview->troops - need.most;
    if (spare == 0 || preview->options.enough) {
        return format_text("%s, with just enough", deed);
    }
    return format_text("%s, %s%s to spare", deed,
                       need.least == need.most || !preview->level ? "" : "about ",
                       text_count(spare).text);
}

static ShortText judge(const OrderPreview *preview, Passage passage, Need need, const char *deed) {
    int32_t troops = preview->troops;
    switch (order_preview_verdict(preview, need)) {
    case VERDICT_ENOUGH:
        return surplus_of(preview, need, deed);
    case VERDICT_CLOSE:
        return format_text("%s", need.most == TOO_MANY && !preview->level ? "they may be too late"
                                                                          : "too close to call");
    case VERDICT_TOO_FEW:
        if (is_hopeless(passage)) {
            return format_text("%s", passage.landed == 0 ? "none get there" : "too few get there");
        }
        if (need.least == TOO_MANY) {
            return format_text("%s",
                               preview->level ? "no number is enough" : "too late to save it");
        }
        if (need.least == troops + 1 && need.most > need.least && preview->level) {
            return format_text("too few"); /* a rehearsal does not say by how many */
        }
        need.least = preview->level || need.most == TOO_MANY ? need.least : need.most;
        return format_text(
            "too few by %s",
            range((Need){need.least - troops,
                         .most = need.most == TOO_MANY ? TOO_MANY : need.most - troops})
                .text);
    default:
        return (ShortText){""};
    }
}

static ShortText warning_of(const OrderPreview *preview, Passage passage) {
    int32_t held = 1000 - passage.landed - passage.burned - passage.stuck;
    if (passage.lost) {
        return format_text("there is no way there");
    }
    if (passage.stuck >= 10) {
        return passage.stuck >= 500
                   ? format_text("never gets through the gates")
                   : format_text("%d%% never get through the gates", passage.stuck / 10);
    }
    if (passage.burned >= 10 && !preview->waits) {
        return format_text("a nova burns %d%% in %s", (passage.burned + 5) / 10,
                           format_duration(passage.burns - preview->tick).text);
    }
    if (passage.burned >= 10 && !preview->follows && preview->leaves > preview->tick) {
        return format_text("a nova burns %d%% at the best of times", (passage.burned + 5) / 10);
    }
    if (held >= 100) {
        return format_text("a gate holds them for over %s", format_duration(passage.waited).text);
    }
    if (preview->lacking > 0 && preview->level) {
        return format_text("it is in danger: guard it instead");
    }
    if (passage.bunched && preview->verb == VERB_ATTACK && !preview->options.enough) {
        return format_text("they arrive bunched, and may only circle the garrison");
    }
    if (passage.exposed >= 100) {
        return format_text("%s meet rivals on the way: drag a path round them",
                           passage.doomed > 0 ? "they" : "they may");
    }
    return preview->emptied != NEVER && !preview->waits
               ? format_text("a nova empties the star in %s",
                             format_duration(preview->emptied - preview->tick).text)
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
    Passage passage = passage_of(preview);
    OrderWords words = {.action = action_of(preview, passage),
                        .detail = detail_of(preview, passage)};
    words.warning = warning_of(preview, passage);
    if (preview->waits || preview->verb == VERB_NONE) {
        return words;
    }
    bool ruins_only = preview->verb == VERB_ATTACK && preview->ruin.most > 0 &&
                      order_preview_verdict(preview, preview->need) != VERDICT_ENOUGH;
    Need need = ruins_only ? preview->ruin : preview->need;
    words.tone = order_preview_verdict(preview, need);
    if (!ruins_only || words.tone != VERDICT_ENOUGH) {
        words.verdict = judge(preview, passage, need, deeds[preview->verb]);
    } else if (order_preview_verdict(preview, preview->need) == VERDICT_CLOSE) {
        words.verdict = format_text("destroys it, and may take it");
    } else if (preview->need.most == TOO_MANY) {
        words.verdict = format_text("destroys it");
    } else {
        words.verdict = format_text("destroys it; %s more would take it",
                                    text_count(preview->need.most - preview->troops).text);
    }
    return words;
}
