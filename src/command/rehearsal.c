#include "command/rehearsal.h"

#include <stdlib.h>

#include "command/dispatch.h"

/* Work is counted in ticks of one troop. */
enum {
    MOST_WORK = 6000000, /* for one take */
    FRAME_WORK = 300000,
    TICK_WORK = 200, /* what a tick costs with no troops */
    OVERDUE_TICKS = 24 * TICKS_PER_BEAT,
};

static const char *give_to_copy(void *sim, const Order *order) {
    return order_give(sim, order);
}

static void note_events(Take *take, const OrderPreview *preview) {
    const Sim *sim = take->sim;
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        bool raised = event->kind == EVENT_BUILD || event->kind == EVENT_UPGRADE;
        if (event->star == preview->to.star) {
            take->razed |= event->kind == EVENT_DESTROY && event->faction;
            take->peak = raised && event->faction == preview->faction
                             ? max_i32(take->peak, event->count)
                             : take->peak;
        }
    }
}

/* It is over once the job is done, or those who could yet change it are too few. */
static void review(Take *take, const OrderPreview *preview) {
    const Star *star = &take->sim->stars[preview->to.star];
    int32_t spenders = 0, rivals = 0;
    for (const Group *group = take->groups.groups; group < take->groups.groups + take->groups.count;
         group++) {
        bool mine = group->owner == preview->faction, bound = group->to.star == preview->to.star;
        spenders += bound && mine && group->spends ? group->count : 0;
        rivals += bound && !mine && group->spends ? group->count : 0;
    }
    bool all_out = !take->on_path && take->plan.launch_count == 0;
    int32_t paid = star->owner && star->owner != preview->faction ? star->damage : star->progress;
    take->over = preview->level ? take->peak >= preview->level ||
                                      (all_out && rivals == 0 && spenders < take->sim->cost - paid)
                                : take->razed || rivals < take->sim->cost - star->damage;
}

static Dispatch dispatch_to(Take *take, const OrderPreview *preview) {
    return (Dispatch){take->sim, preview->faction, give_to_copy, take->sim};
}

static void start_take(Take *take, Match *match, const OrderPreview *preview, int32_t delay) {
    *take = (Take){match_copy_sim(match), .on_path = preview->path.count > 0};
    if (take->sim) {
        take->plan = plan_from_preview(preview, take->sim);
        for (int32_t i = 0; i < take->plan.launch_count; i++) {
            take->plan.launches[i].tick += delay;
        }
        Dispatch dispatch = dispatch_to(take, preview);
        dispatch_start(&dispatch, preview, &take->plan);
    }
}

static void end_take(Take *take) {
    if (take->sim) {
        sim_destroy(take->sim);
        take->sim = NULL;
        groups_free(&take->groups);
        free(take->plan.launches);
    }
}

/* False if it can go no farther. */
static bool play_tick(Take *take, const OrderPreview *preview) {
    Sim *sim = take->sim;
    Dispatch dispatch = dispatch_to(take, preview);
    bool beat = (sim->tick + 1) % TICKS_PER_BEAT == 0;
    take->work += TICK_WORK + sim_troops_alive(sim);
    if (!sim_tick(sim) || (beat && !groups_find(&take->groups, sim))) {
        return false;
    }
    note_events(take, preview);
    int32_t launches = take->plan.launch_count;
    dispatch_launches(&dispatch, &take->plan);
    if (beat && launches == take->plan.launch_count) {
        review(take, preview);
        take->on_path &= dispatch_steer(&dispatch, &take->plan, &take->groups) || launches > 0;
    }
    take->overdue = preview->lands != NEVER && sim->tick > preview->lands + OVERDUE_TICKS;
    return take->work < MOST_WORK && !take->over && sim->outcome == OUTCOME_PLAYING;
}

/* VERDICT_NONE if it was given up too soon to tell. */
static Verdict verdict_of(const Take *take, const OrderPreview *preview, bool ruin) {
    if (!preview->level) {
        return !take->over ? VERDICT_NONE : take->razed ? VERDICT_TOO_FEW : VERDICT_ENOUGH;
    }
    bool done = ruin ? take->razed : take->peak >= preview->level;
    return done            ? VERDICT_ENOUGH
           : take->over    ? VERDICT_TOO_FEW
           : take->overdue ? VERDICT_CLOSE
                           : VERDICT_NONE;
}

/* Whether the first take has more to say than the range does. */
static bool is_news(const Rehearsal *rehearsal, const OrderPreview *preview, bool ruin) {
    Verdict verdict = verdict_of(&rehearsal->takes[0], preview, ruin);
    Verdict by_range = order_preview_verdict(preview, ruin ? rehearsal->ruin : rehearsal->need);
    return verdict != VERDICT_NONE && verdict != by_range &&
           (!ruin || preview->verb == VERB_ATTACK) &&
           (verdict != VERDICT_CLOSE || by_range == VERDICT_ENOUGH);
}

static Verdict outcome_of(const Rehearsal *rehearsal, const OrderPreview *preview, bool ruin) {
    Verdict verdict = verdict_of(&rehearsal->takes[0], preview, ruin);
    return !is_news(rehearsal, preview, ruin)                           ? VERDICT_NONE
           : verdict == verdict_of(&rehearsal->takes[1], preview, ruin) ? verdict
                                                                        : VERDICT_CLOSE;
}

/* A fight can surprise even a range, so its edges are checked too. */
static bool is_near(const OrderPreview *preview, Need need, const Sim *sim) {
    return order_preview_verdict(preview, need) != VERDICT_NONE &&
           (need.least < need.most || (preview->verb == VERB_ATTACK && need.most > 0)) &&
           preview->troops >= need.least - sim->cost / 2 &&
           preview->troops < need.most + sim->cost / 2;
}

/* The range that gives so many troops that verdict. */
static Need amended(Need need, int32_t troops, Verdict verdict) {
    if (verdict != VERDICT_NONE) {
        need.least = verdict == VERDICT_TOO_FEW ? max_i32(need.least, troops + 1)
                                                : min_i32(need.least, troops);
        need.most =
            verdict == VERDICT_ENOUGH ? min_i32(need.most, troops) : max_i32(need.most, troops + 1);
    }
    return need;
}

static void apply_outcome(const Rehearsal *rehearsal, OrderPreview *preview) {
    if (preview->tick < rehearsal->outcome.until) {
        preview->need = amended(rehearsal->need, preview->troops, rehearsal->outcome.need);
        preview->ruin = amended(rehearsal->ruin, preview->troops, rehearsal->outcome.ruin);
    }
}

void rehearsal_stop(Rehearsal *rehearsal) {
    end_take(&rehearsal->takes[0]);
    end_take(&rehearsal->takes[1]);
    rehearsal->outcome.until = 0;
}

void rehearsal_begin(Rehearsal *rehearsal, Match *match, OrderPreview *preview, bool same_order) {
    const Sim *sim = match_sim(match);
    int32_t until = same_order ? rehearsal->outcome.until : 0;
    rehearsal_stop(rehearsal);
    int32_t ticks =
        max_i32(preview->lands == NEVER ? 0 : preview->lands - sim->tick, 20 * TICKS_PER_BEAT);
    if (preview->waits || preview->verb == VERB_NONE || sim_troops_alive(sim) * ticks > MOST_WORK ||
        !(is_near(preview, preview->need, sim) || is_near(preview, preview->ruin, sim))) {
        return;
    }
    start_take(&rehearsal->takes[0], match, preview, 0);
    start_take(&rehearsal->takes[1], match, preview, TICKS_PER_BEAT);
    rehearsal->need = preview->need;
    rehearsal->ruin = preview->ruin;
    rehearsal->outcome.until = until;
    apply_outcome(rehearsal, preview);
}

bool rehearsal_continue(Rehearsal *rehearsal, OrderPreview *preview) {
    Take *takes = rehearsal->takes, *take = takes[0].sim ? &takes[0] : &takes[1];
    if (!take->sim) {
        return false;
    }
    for (int64_t pause = take->work + FRAME_WORK; take->work < pause;) {
        if (!play_tick(take, preview)) {
            end_take(take);
            break;
        }
    }
    if (!takes[0].sim && !is_news(rehearsal, preview, false) &&
        !is_news(rehearsal, preview, true)) {
        end_take(&takes[1]);
    }
    if (takes[0].sim || takes[1].sim) {
        return true;
    }
    rehearsal->outcome.need = outcome_of(rehearsal, preview, false);
    rehearsal->outcome.ruin = outcome_of(rehearsal, preview, true);
    rehearsal->outcome.until = preview->tick + TICKS_PER_BEAT + 1;
    apply_outcome(rehearsal, preview);
    return false;
}
