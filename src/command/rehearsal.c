#include "command/rehearsal.h"

#include <stdlib.h>

#include "command/dispatch.h"

enum {
    MOST_WORK = 6000000, /* troop-ticks, for one take */
    TICK_WORK = 200,     /* what a tick costs with no troops */
};

/* One playing of it. */
typedef struct Take {
    Sim *sim;
    GroupList groups;
    Plan plan;
    bool razed;    /* troops destroyed the star */
    int32_t peak;  /* the highest level to which the faction raised it */
    int32_t spare; /* the troops that it had there, or on their way there, at that moment */
    bool over;     /* nothing more can come of it */
} Take;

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
static void review(Take *take, const OrderPreview *preview, bool on_path) {
    const Star *star = &take->sim->stars[preview->to.star];
    int32_t own = 0, spenders = 0, rivals = 0;
    for (const Group *group = take->groups.groups; group < take->groups.groups + take->groups.count;
         group++) {
        bool mine = group->owner == preview->faction, bound = group->to.star == preview->to.star;
        own += bound && mine ? group->count : 0;
        spenders += bound && mine && group->spends ? group->count : 0;
        rivals += bound && !mine && group->spends ? group->count : 0;
    }
    take->spare = star->garrison[preview->faction] + own;
    bool all_out = !on_path && take->plan.launch_count == 0;
    int32_t paid = star->owner && star->owner != preview->faction ? star->damage : star->progress;
    take->over = preview->level ? take->peak >= preview->level ||
                                      (all_out && rivals == 0 && spenders < take->sim->cost - paid)
                                : take->razed || rivals < take->sim->cost - star->damage;
}

static void play_take(Take *take, const OrderPreview *preview, int32_t delay) {
    Sim *sim = take->sim;
    Dispatch dispatch = {sim, preview->faction, give_to_copy, sim};
    for (int32_t i = 0; i < take->plan.launch_count; i++) {
        take->plan.launches[i].tick += delay;
    }
    dispatch_start(&dispatch, preview, &take->plan);
    bool on_path = preview->path.count > 0;
    for (int64_t work = 0; work < MOST_WORK && !take->over && sim->outcome == OUTCOME_PLAYING;
         work += TICK_WORK + sim_troops_alive(sim)) {
        bool beat = (sim->tick + 1) % TICKS_PER_BEAT == 0;
        if (!sim_tick(sim) || (beat && !groups_find(&take->groups, sim))) {
            return;
        }
        note_events(take, preview);
        int32_t launches = take->plan.launch_count;
        dispatch_launches(&dispatch, &take->plan);
        if (beat && launches == take->plan.launch_count) {
            bool was_on_path = on_path;
            on_path =
                on_path && (dispatch_steer(&dispatch, &take->plan, &take->groups) || launches);
            review(take, preview, was_on_path);
        }
    }
}

static Take rehearse(Match *match, const OrderPreview *preview, int32_t delay) {
    Take take = {match_copy_sim(match), .plan = plan_from_preview(preview, match_sim(match))};
    if (take.sim) {
        play_take(&take, preview, delay);
        sim_destroy(take.sim);
    }
    groups_free(&take.groups);
    free(take.plan.launches);
    return take;
}

static Verdict verdict_of(const Take *take, const OrderPreview *preview, bool ruin) {
    bool done = ruin ? take->razed : take->peak >= preview->level && preview->level;
    if (!preview->level) {
        return !take->over ? VERDICT_CLOSE : take->razed ? VERDICT_TOO_FEW : VERDICT_ENOUGH;
    }
    return done ? VERDICT_ENOUGH : take->over ? VERDICT_TOO_FEW : VERDICT_CLOSE;
}

static bool is_open(const OrderPreview *preview, const Take *take, bool ruin) {
    return (!ruin || preview->verb == VERB_ATTACK) &&
           order_preview_verdict(preview, ruin ? preview->ruin : preview->need) == VERDICT_CLOSE &&
           (!take || verdict_of(take, preview, ruin) != VERDICT_CLOSE);
}

static void narrow(OrderPreview *preview, const Take takes[2], bool ruin) {
    Need *need = ruin ? &preview->ruin : &preview->need;
    Verdict verdict = verdict_of(&takes[0], preview, ruin);
    if (!is_open(preview, &takes[0], ruin) || verdict != verdict_of(&takes[1], preview, ruin)) {
        return;
    }
    if (verdict == VERDICT_TOO_FEW) {
        need->least = preview->troops + 1;
        need->likely = max_i32(need->likely, need->least);
    } else {
        need->most = preview->troops;
        need->likely = min_i32(need->likely, need->most);
        preview->spare = ruin || !preview->level ? preview->spare : takes[0].spare;
    }
}

void rehearsal_settle(Match *match, OrderPreview *preview) {
    const Sim *sim = match_sim(match);
    if (preview->waits || preview->verb == VERB_NONE ||
        !(is_open(preview, NULL, false) || is_open(preview, NULL, true))) {
        return;
    }
    int32_t ticks = preview->lands == NEVER ? 0 : preview->lands - sim->tick;
    if (sim_troops_alive(sim) * max_i32(ticks, 20 * TICKS_PER_BEAT) > MOST_WORK) {
        return;
    }
    Take takes[2] = {rehearse(match, preview, 0)};
    if (is_open(preview, &takes[0], false) || is_open(preview, &takes[0], true)) {
        takes[1] = rehearse(match, preview, TICKS_PER_BEAT);
        narrow(preview, takes, false);
        narrow(preview, takes, true);
    }
}
