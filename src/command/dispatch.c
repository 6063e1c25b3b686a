#include "command/dispatch.h"

#include "base/memory.h"
#include "sim/terrain/geometry.h"

bool plan_is_done(const Plan *plan, const Sim *sim, int32_t faction) {
    return plan->level > 0 && sim->stars[plan->to.star].owner == faction &&
           sim->stars[plan->to.star].level >= plan->level;
}

/* An order to the plan's turn with this index or, after the last, to its target. As with any order,
 * troops that come once the work is done only guard. */
static Order order_for_leg(const Dispatch *dispatch, const Plan *plan, int32_t leg) {
    return (Order){.faction = dispatch->faction,
                   .to = leg < plan->path.count ? place_point(plan->path.turns[leg]) : plan->to,
                   .guard = plan->guard || plan_is_done(plan, dispatch->sim, dispatch->faction)};
}

static const char *send_group(const Dispatch *dispatch, Order order, const Group *group,
                              int32_t troops) {
    order.kind = ORDER_SEND_GROUP;
    order.centre = group->at;
    order.radius = group->radius;
    order.bound = group->to;
    order.count = troops;
    return dispatch->give(dispatch->to, &order);
}

const char *dispatch_launches(const Dispatch *dispatch, Plan *plan) {
    const Sim *sim = dispatch->sim;
    const char *fault = NULL;
    int32_t kept = 0;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        Launch launch = plan->launches[i];
        if (launch.tick > sim->tick) {
            plan->launches[kept++] = launch;
        } else if (!fault && launch.troops > 0 &&
                   sim->stars[launch.star].garrison[dispatch->faction] > 0) {
            Order order = order_for_leg(dispatch, plan, 0);
            order.kind = ORDER_SEND_GARRISON;
            order.star = launch.star;
            order.count = launch.troops;
            fault = dispatch->give(dispatch->to, &order);
        }
    }
    plan->launch_count = kept;
    return fault;
}

void plan_take_launches(Plan *plan, const OrderPreview *preview) {
    plan->waiting = preview->waits;
    plan->wanted = preview->follows ? 0 : preview->need.most;
    plan->ready = preview->troops;
    plan->besieged = preview->besieged;
    plan->leaves = preview->leaves;
    plan->launch_count = 0;
    for (int i = 0, left = preview->holds; i < preview->sender_count; i++) {
        const Sender *sender = &preview->senders[i];
        Launch launch = {sender->sortie.star, sender->troops, sender->sortie.leaves};
        if (plan->waiting) {
            launch = (Launch){launch.star, min_i32(launch.troops, left), 0};
            left -= launch.troops;
        }
        if (launch.star != NO_STAR && (plan->waiting || launch.troops > 0)) {
            plan->launches[plan->launch_count++] = launch;
        }
    }
}

/* Groups go first: afterwards, troops that have just left a garrison could be taken for them. */
const char *dispatch_start(const Dispatch *dispatch, const OrderPreview *preview, Plan *plan) {
    const char *fault = NULL;
    for (int i = 0; i < preview->sender_count && !fault; i++) {
        const Sender *sender = &preview->senders[i];
        if (sender->sortie.star == NO_STAR && sender->troops > 0) {
            fault = send_group(dispatch, order_for_leg(dispatch, plan, 0), &sender->sortie.group,
                               sender->troops);
        }
    }
    return fault ? fault : dispatch_launches(dispatch, plan);
}

bool dispatch_steer(const Dispatch *dispatch, const Plan *plan, const GroupList *groups) {
    bool any = false;
    for (int32_t turn = plan->path.count - 1; turn >= 0; turn--) {
        for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
            if (group->owner != dispatch->faction || group->to.star != NO_STAR ||
                !point_within(group->to.at, plan->path.turns[turn], 2 * UNIT)) {
                continue;
            }
            bool there = point_within(group->at, group->to.at, TURN_REACH);
            bool sent = there && !send_group(dispatch, order_for_leg(dispatch, plan, turn + 1),
                                             group, ALL_TROOPS);
            any |= !sent || turn + 1 < plan->path.count;
        }
    }
    return any;
}

Plan plan_from_preview(const OrderPreview *preview, const Sim *sim) {
    Plan plan = {.to = preview->to,
                 .path = preview->path,
                 .guard = preview->verb == VERB_GUARD,
                 .level = preview->level,
                 .owner = preview->to.star == NO_STAR ? 0 : sim->stars[preview->to.star].owner,
                 .launches = memory_new((size_t)preview->sender_count + 1, sizeof(Launch))};
    plan_take_launches(&plan, preview);
    return plan;
}
