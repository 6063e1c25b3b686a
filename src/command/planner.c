#include "command/planner.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "command/dispatch.h"

static const char *give_to_match(void *match, const Order *order) {
    return match_order(match, order);
}

static Dispatch dispatch_to(Match *match, int32_t faction) {
    return (Dispatch){match_sim(match), faction, give_to_match, match};
}

/* Troops that are sent by hand are no longer waiting for their moment. */
static void forget_launches(Plans *plans, const Selection *selection) {
    for (Plan *plan = plans->plans; plan < plans->plans + plans->count; plan++) {
        int32_t kept = 0;
        for (int32_t i = 0; i < plan->launch_count; i++) {
            if (plan->waiting || !selection->stars[plan->launches[i].star]) {
                plan->launches[kept++] = plan->launches[i];
            }
        }
        plan->launch_count = kept;
    }
}

static const char *set_rallies(Match *match, const OrderPreview *preview,
                               const Selection *selection) {
    Order order = {.kind = ORDER_RALLY,
                   .faction = selection->faction,
                   .to = preview->verb == VERB_END_RALLY ? place_star(NO_STAR) : preview->to};
    const char *fault = NULL;
    for (; order.star < match_sim(match)->star_count && !fault; order.star++) {
        if (order_preview_rallies(preview, selection, match_sim(match), order.star)) {
            fault = match_order(match, &order);
        }
    }
    return fault;
}

static bool outlives_tick(const Plan *plan, int32_t tick) {
    bool later = false;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        later |= plan->launches[i].tick > tick;
    }
    return later || plan->waiting || plan->path.count > 0;
}

const char *planner_accept(Match *match, const OrderPreview *preview, const Selection *selection) {
    if (verb_is_rally(preview->verb)) {
        return set_rallies(match, preview, selection);
    }
    Plans *plans = match_plans(match, preview->faction);
    Plan plan = plan_from_preview(preview, match_sim(match));
    Dispatch dispatch = dispatch_to(match, preview->faction);
    const char *fault = NULL;
    if (outlives_tick(&plan, preview->tick) && plans->count == MOST_PLANS) {
        fault = "there are too many plans; cancel one first";
    } else if (plan.waiting && plan.launch_count == 0) {
        fault = "a job can only wait for the troops of stars";
    } else if (!plan.waiting) {
        if (!preview->options.enough) {
            forget_launches(plans, selection);
        }
        fault = dispatch_start(&dispatch, preview, &plan);
    }
    if (!fault && (plan.launch_count > 0 || plan.path.count > 0)) {
        plans_add(plans, &plan);
    }
    free(plan.launches);
    return fault;
}

/* Whether troops, or an earlier plan, may yet raise the star of this one. */
static bool is_prepared_for(Match *match, int32_t faction, const Plan *plan) {
    for (const Plan *other = match_plans(match, faction)->plans; other < plan; other++) {
        if (other->to.star == plan->to.star && other->level > 0) {
            return true;
        }
    }
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner == faction && group->to.star == plan->to.star && group->spends) {
            return true;
        }
    }
    return false;
}

/* Why a waiting job should stop, or NULL. */
static const char *job_fault(Match *match, int32_t faction, const Plan *plan) {
    const Sim *sim = match_sim(match);
    const Star *star = &sim->stars[plan->to.star];
    bool sources = false;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        sources |= sim->stars[plan->launches[i].star].owner == faction;
    }
    if (!sources) {
        return "its stars are lost";
    }
    if (star->owner != 0 && star->owner != faction && star->owner != plan->owner) {
        return "a rival has taken the star";
    }
    int32_t held = star->owner == faction ? star->level : 0;
    return plan->level > star->max_level ||
                   (plan->level > held + 1 && !is_prepared_for(match, faction, plan))
               ? "the star is not ready to upgrade"
               : NULL;
}

/* False if the job is over without going out. */
static bool try_job(Match *match, int32_t faction, int32_t index, const char **stopped) {
    Plans *plans = match_plans(match, faction);
    Plan *plan = &plans->plans[index];
    if (plan_is_done(plan, match_sim(match), faction)) {
        return false;
    }
    const char *fault = job_fault(match, faction, plan);
    if (fault) {
        *stopped = fault;
        return false;
    }
    if (plan->wanted > 0 && plan->ready >= plan->wanted && plan->leaves > match_sim(match)->tick) {
        return true; /* it has its troops, and has found its moment */
    }
    OrderPreview preview = {0};
    order_preview_resume(&preview, match_sim(match), match_groups(match), plans, faction, index);
    plan_take_launches(plan, &preview);
    order_preview_free(&preview);
    return true;
}

/* A job that could draw on all the faction's stars draws on new ones too. */
static void enlist(Plan *plan, const Sim *sim, int32_t faction) {
    bool sources[MAX_STARS] = {false};
    for (int32_t i = 0; i < plan->launch_count; i++) {
        sources[plan->launches[i].star] = true;
    }
    bool grown[MAX_STARS];
    memcpy(grown, sources, sizeof grown);
    stars_keep_all(grown, sim, faction);
    for (int32_t star = 0; star < sim->star_count; star++) {
        if (grown[star] && !sources[star]) {
            plan->launches = memory_resize(plan->launches, (size_t)plan->launch_count + 1,
                                           sizeof *plan->launches);
            plan->launches[plan->launch_count++] = (Launch){.star = star};
        }
    }
}

static bool has_built(const Sim *sim, int32_t faction) {
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (event->kind == EVENT_BUILD && event->faction == faction) {
            return true;
        }
    }
    return false;
}

const char *planner_run(Match *match, int32_t faction) {
    const char *stopped = NULL;
    Plans *plans = match_plans(match, faction);
    const Sim *sim = match_sim(match);
    Dispatch dispatch = dispatch_to(match, faction);
    /* A plan must see what its last orders did before it gives more. */
    bool beat = sim->tick % TICKS_PER_BEAT == 0 && !match_awaits_orders(match, faction);
    for (int32_t i = 0; i < plans->count; i++) {
        Plan *plan = &plans->plans[i];
        if (plan->waiting && has_built(sim, faction)) {
            enlist(plan, sim, faction);
        }
        bool lives = !plan->waiting || !beat || try_job(match, faction, i, &stopped);
        if (lives && !plan->waiting) {
            const char *fault = dispatch_launches(&dispatch, plan);
            beat &= !match_awaits_orders(match, faction);
            stopped = fault ? fault : stopped;
            bool flying = plan->path.count > 0 &&
                          (!beat || dispatch_steer(&dispatch, plan, match_groups(match)));
            lives = flying || plan->launch_count > 0;
        }
        if (!lives) {
            plans_remove(plans, i--);
        }
    }
    return stopped;
}
