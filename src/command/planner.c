#include "command/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/terrain/geometry.h"

static bool is_done(const Plan *plan, const Sim *sim, int32_t faction) {
    return plan->level > 0 && sim->stars[plan->to.star].owner == faction &&
           sim->stars[plan->to.star].level >= plan->level;
}

/* An order to the plan's turn with this index or, after the last, to its target. As with any order,
 * troops that come once the work is done only guard. */
static Order order_for_leg(const Plan *plan, const Sim *sim, int32_t faction, int32_t leg) {
    return (Order){.faction = faction,
                   .to = leg < plan->path.count ? place_point(plan->path.turns[leg]) : plan->to,
                   .guard = plan->guard || is_done(plan, sim, faction)};
}

static const char *send_group(Match *match, Order order, const Group *group, int32_t troops) {
    order.kind = ORDER_SEND_GROUP;
    order.centre = group->at;
    order.radius = group->radius;
    order.bound = group->to;
    order.count = troops;
    return match_order(match, &order);
}

static const char *launch_due(Match *match, int32_t faction, Plan *plan) {
    const Sim *sim = match_sim(match);
    const char *fault = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        Launch launch = plan->launches[i];
        if (launch.tick > sim->tick) {
            plan->launches[kept++] = launch;
        } else if (!fault && launch.troops > 0 && sim->stars[launch.star].garrison[faction] > 0) {
            Order order = order_for_leg(plan, sim, faction, 0);
            order.kind = ORDER_SEND_GARRISON;
            order.star = launch.star;
            order.count = launch.troops;
            fault = match_order(match, &order);
        }
    }
    plan->launch_count = kept;
    return fault;
}

/* The plan has room for a launch for each sender. */
static void take_launches(Plan *plan, const OrderPreview *preview) {
    plan->waiting = preview->waits;
    plan->wanted = preview->follows ? 0 : preview->need.most;
    plan->ready = preview->troops;
    plan->besieged = preview->besieged;
    plan->launch_count = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        const Sender *sender = &preview->senders[i];
        if (sender->star != NO_STAR && (plan->waiting || sender->troops > 0)) {
            plan->launches[plan->launch_count++] =
                plan->waiting ? (Launch){.star = sender->star}
                              : (Launch){sender->star, sender->troops, sender->leaves};
        }
    }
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

/* Groups go first: afterwards, troops that have just left a garrison could be taken for them. */
static const char *start(Match *match, const OrderPreview *preview, Plan *plan) {
    const char *fault = NULL;
    for (int i = 0; i < preview->sender_count && !fault; i++) {
        const Sender *sender = &preview->senders[i];
        if (sender->star == NO_STAR && sender->troops > 0) {
            fault = send_group(match, order_for_leg(plan, match_sim(match), preview->faction, 0),
                               &sender->group, sender->troops);
        }
    }
    return fault ? fault : launch_due(match, preview->faction, plan);
}

const char *planner_accept(Match *match, const OrderPreview *preview, const Selection *selection) {
    if (verb_is_rally(preview->verb)) {
        return set_rallies(match, preview, selection);
    }
    Plans *plans = match_plans(match, preview->faction);
    Plan plan = {
        .to = preview->to,
        .path = preview->path,
        .guard = preview->verb == VERB_GUARD,
        .together = preview->options.mode == SEND_TOGETHER,
        .level = preview->level,
        .owner = preview->to.star == NO_STAR ? 0 : match_sim(match)->stars[preview->to.star].owner,
        .launches = memory_new((size_t)preview->sender_count + 1, sizeof(Launch))};
    take_launches(&plan, preview);
    const char *fault = NULL;
    if ((plan.waiting || plan.together || plan.path.count > 0) && plans->count == MOST_PLANS) {
        fault = "there are too many plans; cancel one first";
    } else if (plan.waiting && plan.launch_count == 0) {
        fault = "a job can only wait for the troops of stars";
    } else if (!plan.waiting) {
        if (!preview->options.enough) {
            forget_launches(plans, selection);
        }
        fault = start(match, preview, &plan);
    }
    if (!fault && (plan.launch_count > 0 || plan.path.count > 0)) {
        plans_add(plans, &plan);
    }
    free(plan.launches);
    return fault;
}

/* Sends on each swarm that has come to a turn. False if none is left on the path. */
static bool steer(Match *match, int32_t faction, const Plan *plan) {
    bool any = false;
    const GroupList *groups = match_groups(match); /* orders leave it as it is */
    for (int32_t turn = plan->path.count - 1; turn >= 0; turn--) {
        for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
            if (group->owner != faction || group->to.star != NO_STAR ||
                !point_within(group->to.at, plan->path.turns[turn], 2 * UNIT)) {
                continue;
            }
            bool there = point_within(group->at, group->to.at, TURN_REACH);
            bool sent = there &&
                        !send_group(match, order_for_leg(plan, match_sim(match), faction, turn + 1),
                                    group, ALL_TROOPS);
            any |= !sent || turn + 1 < plan->path.count;
        }
    }
    return any;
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

static bool is_first_in_line(const Plans *plans, int32_t index) {
    const Plan *plan = &plans->plans[index];
    for (int32_t i = 0; i < plan->launch_count; i++) {
        if (!plans_claim(plans, index, plan->launches[i].star)) {
            return true;
        }
    }
    return false;
}

/* False if the job is over without going out. */
static bool try_job(Match *match, int32_t faction, int32_t index, const char **stopped) {
    Plans *plans = match_plans(match, faction);
    Plan *plan = &plans->plans[index];
    if (is_done(plan, match_sim(match), faction)) {
        return false;
    }
    const char *fault = job_fault(match, faction, plan);
    if (fault) {
        *stopped = fault;
        return false;
    }
    if (is_first_in_line(plans, index)) {
        OrderPreview preview = {0};
        order_preview_resume(&preview, match_sim(match), match_groups(match), plans, faction,
                             index);
        take_launches(plan, &preview);
        order_preview_free(&preview);
    }
    return true;
}

/* A job that could draw on all the faction's stars draws on a new one too. */
static void enlist(Plan *plan, const Sim *sim, int32_t faction, int32_t star) {
    int32_t sources = 0;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        if (plan->launches[i].star == star) {
            return;
        }
        sources += sim->stars[plan->launches[i].star].owner == faction;
    }
    if (sources == sim->factions[faction].stars - 1) {
        plan->launches =
            memory_resize(plan->launches, (size_t)plan->launch_count + 1, sizeof *plan->launches);
        plan->launches[plan->launch_count++] = (Launch){.star = star};
    }
}

const char *planner_run(Match *match, int32_t faction) {
    const char *stopped = NULL;
    Plans *plans = match_plans(match, faction);
    const Sim *sim = match_sim(match);
    /* A plan must see what its last orders did before it gives more. */
    bool beat = sim->tick % TICKS_PER_BEAT == 0 && !match_awaits_orders(match);
    for (int32_t i = 0; i < plans->count; i++) {
        Plan *plan = &plans->plans[i];
        for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
            if (plan->waiting && event->kind == EVENT_BUILD && event->faction == faction) {
                enlist(plan, sim, faction, event->star);
            }
        }
        bool lives = !plan->waiting || !beat || try_job(match, faction, i, &stopped);
        if (lives && !plan->waiting) {
            const char *fault = launch_due(match, faction, plan);
            beat &= !match_awaits_orders(match);
            stopped = fault ? fault : stopped;
            bool flying = plan->path.count > 0 && (!beat || steer(match, faction, plan));
            lives = flying || plan->launch_count > 0;
        }
        if (!lives) {
            plans_remove(plans, i--);
        }
    }
    return stopped;
}
