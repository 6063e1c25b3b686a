#include "command/order_preview.h"

#include <stdlib.h>

#include "base/memory.h"

/* What a preview is made in the light of. */
typedef struct Context {
    const Sim *sim;
    const GroupList *groups;
    const Plans *plans;
    int32_t earlier; /* the plans that come before it */
} Context;

void order_preview_free(OrderPreview *preview) {
    free(preview->senders);
    *preview = (OrderPreview){0};
}

Verdict order_preview_verdict(const OrderPreview *preview, Need need) {
    return !preview->level && !preview->threatened ? VERDICT_NONE
           : preview->troops >= need.most          ? VERDICT_ENOUGH
           : preview->troops >= need.least         ? VERDICT_CLOSE
                                                   : VERDICT_TOO_FEW;
}

bool plans_claim(const Plans *plans, int32_t count, int32_t star) {
    for (const Plan *plan = plans->plans; plan < plans->plans + count; plan++) {
        for (int32_t i = 0; plan->waiting && i < plan->launch_count; i++) {
            if (plan->launches[i].star == star) {
                return true;
            }
        }
    }
    return false;
}

/* The troops there that are only waiting for their moment. */
static int32_t promised(const Plans *plans, int32_t star) {
    int32_t troops = 0;
    for (const Plan *plan = plans->plans; plan < plans->plans + plans->count; plan++) {
        for (int32_t i = 0; i < plan->launch_count; i++) {
            const Launch *launch = &plan->launches[i];
            troops = min_i32(troops + (launch->star == star ? launch->troops : 0), TOO_MANY);
        }
    }
    return troops;
}

static void plot(const OrderPreview *preview, const Sim *sim, Sender *sender, int32_t leaves) {
    const Star *star = sender->star == NO_STAR ? NULL : &sim->stars[sender->star];
    sender->leaves = leaves;
    sender->flight =
        swarm_flight(sim, star ? orbit_place(star->orbit, star->home, leaves) : sender->group.at,
                     sender->group.radius, &preview->path, preview->to, leaves);
}

static void add_sender(OrderPreview *preview, const Sim *sim, int32_t star, Group group,
                       int32_t troops) {
    preview->senders = memory_reserve(preview->senders, &preview->sender_capacity,
                                      preview->sender_count + 1, sizeof(Sender));
    Sender *sender = &preview->senders[preview->sender_count++];
    *sender = (Sender){.star = star, .group = group, .troops = troops};
    plot(preview, sim, sender, sim->tick);
}

static int32_t landing(const Sender *sender) {
    return swarm_flight_lands(&sender->flight) ? sender->leaves + sender->flight.journey.ticks
                                               : NEVER;
}

static int by_landing(const void *a, const void *b) {
    const Sender *first = a, *second = b;
    return landing(first) != landing(second) ? landing(first) - landing(second)
                                             : first->star - second->star;
}

static void sort_senders(OrderPreview *preview) {
    if (preview->sender_count > 1) {
        qsort(preview->senders, (size_t)preview->sender_count, sizeof(Sender), by_landing);
    }
}

/* Holds back the garrisons among the first `count` senders, to land with the last of them. */
static void time_together(OrderPreview *preview, const Sim *sim, int count) {
    int32_t last = landing(&preview->senders[count - 1]);
    for (Sender *sender = preview->senders; sender < preview->senders + count; sender++) {
        /* A gate or an orbit makes the way itself depend on the moment, so close in on it. */
        for (int round = 0; round < 3 && sender->star != NO_STAR && last != NEVER; round++) {
            Sender later = *sender;
            plot(preview, sim, &later, sender->leaves + last - landing(sender));
            if (landing(&later) > last + TICKS_PER_BEAT || landing(sender) >= last) {
                break;
            }
            *sender = later;
        }
    }
}

static int32_t troops_in(const OrderPreview *preview) {
    int32_t troops = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        troops += preview->senders[i].troops;
    }
    return troops;
}

/* How many of the senders it takes to find so many troops; at least one. */
static int senders_for(const OrderPreview *preview, int32_t troops) {
    int count = 1;
    for (troops -= preview->senders[0].troops; troops > 0 && count < preview->sender_count;) {
        troops -= preview->senders[count++].troops;
    }
    return count;
}

static Estimate *estimate_of(const OrderPreview *preview, const Context *context, bool spends) {
    return estimate_create(context->sim, context->groups, preview->faction, preview->to.star,
                           spends, preview->senders, preview->sender_count);
}

static void weigh(OrderPreview *preview, const Context *context) {
    Estimate *estimate = estimate_of(preview, context, preview->level > 0);
    preview->need = estimate_need(estimate, preview->level ? preview->level : PURPOSE_HOLD);
    if (preview->verb == VERB_ATTACK) {
        preview->ruin = estimate_need(estimate, PURPOSE_DESTROY);
    }
    int32_t troops = troops_in(preview);
    bool less = preview->options.enough && preview->need.most < troops;
    preview->ambush = estimate_ambush(estimate, less ? preview->need.most : max_i32(troops, 1));
    estimate_destroy(estimate);
}

/* Whether that is in doubt with no more troops sent. */
static bool takes_more(const OrderPreview *preview, const Context *context, int32_t purpose) {
    Sender nobody = preview->senders[0];
    nobody.troops = 0;
    Estimate *estimate = estimate_create(context->sim, context->groups, preview->faction,
                                         preview->to.star, false, &nobody, 1);
    Need need = estimate_need(estimate, purpose);
    estimate_destroy(estimate);
    return (purpose == PURPOSE_HOLD ? need.most : need.least) > 0;
}

static int32_t level_held(const OrderPreview *preview, const Sim *sim) {
    const Star *star = &sim->stars[preview->to.star];
    return star->owner == preview->faction ? star->level : 0;
}

/* A job is the next thing that the star needs and that is not yet being seen to. */
static void choose_job(OrderPreview *preview, const Context *context) {
    if (preview->threatened || preview->verb == VERB_GUARD) {
        preview->verb = preview->threatened ? VERB_GUARD : VERB_NONE;
        preview->refusal = preview->threatened ? NULL : "it needs no guards";
        preview->level = 0;
        return;
    }
    preview->level += !takes_more(preview, context, preview->level);
    for (int32_t i = 0; i < context->earlier; i++) {
        const Plan *plan = &context->plans->plans[i];
        preview->level =
            max_i32(preview->level, plan->to.star == preview->to.star ? plan->level + 1 : 0);
    }
    if (preview->level > context->sim->stars[preview->to.star].max_level) {
        preview->verb = VERB_NONE;
        preview->refusal = "its last level is planned, or on its way";
    } else if (preview->level > 1) {
        preview->verb = VERB_UPGRADE;
    }
}

/* Keeps just the troops that the job needs, or leaves it waiting. A defence goes with what it has.
 */
static void staff_job(OrderPreview *preview, const Context *context) {
    const Sim *sim = context->sim;
    if (preview->level > level_held(preview, sim) + 1) {
        preview->need = (Need){sim->cost, sim->cost};
        preview->waits = preview->follows = true;
        return;
    }
    weigh(preview, context);
    for (int timed = 1; preview->options.mode == SEND_TOGETHER &&
                        senders_for(preview, preview->need.most) > timed;) {
        timed = senders_for(preview, preview->need.most);
        time_together(preview, sim, timed);
        weigh(preview, context);
    }
    int32_t left = preview->need.most;
    int count = senders_for(preview, left);
    for (int i = 0; i < count && preview->level; i++) {
        preview->follows |= plans_claim(context->plans, context->earlier, preview->senders[i].star);
    }
    preview->waits = preview->level && (preview->follows || troops_in(preview) < left);
    if (!preview->waits) {
        preview->sender_count = count;
        for (int i = 0; i < count; i++) {
            preview->senders[i].troops = min_i32(preview->senders[i].troops, left);
            left -= preview->senders[i].troops;
        }
    }
}

static void sum_up(OrderPreview *preview) {
    preview->troops = troops_in(preview);
    for (int i = 0; i < preview->sender_count; i++) {
        const Sender *sender = &preview->senders[i];
        preview->lands = max_i32(preview->lands, sender->troops > 0 ? landing(sender) : 0);
    }
    if (!preview->waits && preview->troops == 0) {
        preview->verb = VERB_NONE;
    }
}

static void begin(OrderPreview *preview, const Sim *sim, int32_t faction, Place to,
                  SendOptions options, const Path *path) {
    *preview = (OrderPreview){.verb = verb_for(sim, faction, to, options.mode),
                              .to = {to.star, to.star == NO_STAR ? to.at : sim->stars[to.star].at},
                              .faction = faction,
                              .options = options,
                              .path = *path,
                              .tick = sim->tick,
                              .senders = preview->senders,
                              .sender_capacity = preview->sender_capacity};
}

bool order_preview_rallies(const OrderPreview *preview, const Selection *selection, const Sim *sim,
                           int32_t star) {
    const Star *source = &sim->stars[star];
    return selection->stars[star] && source->owner == selection->faction &&
           (preview->verb == VERB_RALLY ? star != preview->to.star : source->rally != NO_STAR);
}

static int32_t count_rallies(const OrderPreview *preview, const Selection *selection,
                             const Sim *sim) {
    int32_t stars = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        stars += order_preview_rallies(preview, selection, sim, i);
    }
    return stars;
}

/* A star rallied to itself keeps its troops again. */
static void choose_rally(OrderPreview *preview, const Selection *selection, const Sim *sim) {
    preview->verb = count_rallies(preview, selection, sim) > 0 ? preview->verb : VERB_END_RALLY;
    preview->troops = count_rallies(preview, selection, sim);
    preview->verb = preview->troops > 0 ? preview->verb : VERB_NONE;
}

static int32_t share_of(SendOptions options, int32_t troops) {
    return options.percent ? (int32_t)(((int64_t)troops * options.percent + 99) / 100) : troops;
}

static void gather_senders(OrderPreview *preview, const Context *context,
                           const Selection *selection) {
    const Sim *sim = context->sim;
    SendOptions options = preview->options;
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t troops = sim->stars[i].garrison[selection->faction];
        troops = options.enough ? max_i32(troops - promised(context->plans, i), 0)
                                : share_of(options, troops);
        bool stays = preview->verb == VERB_GUARD && i == preview->to.star;
        if (selection->stars[i] && !stays && (troops > 0 || options.enough)) {
            add_sender(preview, sim, i, (Group){0}, troops);
        }
    }
    for (int i = 0; i < selection->group_count; i++) {
        const Group *group = &selection->groups[i];
        add_sender(preview, sim, NO_STAR, *group, share_of(options, group->count));
    }
    sort_senders(preview);
}

/* A star's own garrison is no help to it: it is there already. */
static void drop_home_sender(OrderPreview *preview) {
    int kept = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        if (preview->senders[i].star != preview->to.star) {
            preview->senders[kept++] = preview->senders[i];
        }
    }
    preview->sender_count = kept;
}

void order_preview_make(OrderPreview *preview, const Sim *sim, const GroupList *groups,
                        const Plans *plans, const Selection *selection, Place to,
                        SendOptions options, const Path *path) {
    Context context = {sim, groups, plans, plans->count};
    begin(preview, sim, selection->faction, to, options, path);
    if (verb_is_rally(preview->verb)) {
        choose_rally(preview, selection, sim);
        return;
    }
    if (options.enough && to.star == NO_STAR) {
        preview->verb = VERB_NONE; /* the open sky has no job to offer */
        return;
    }
    gather_senders(preview, &context, selection);
    bool job = to.star != NO_STAR && preview->sender_count > 0;
    if (job) {
        int32_t held = level_held(preview, sim);
        preview->level = preview->verb == VERB_GUARD ? 0 : held + 1;
        preview->threatened = held > 0 && takes_more(preview, &context, PURPOSE_HOLD);
    }
    if (job && options.enough) {
        choose_job(preview, &context);
        if (preview->verb == VERB_GUARD) {
            drop_home_sender(preview);
        }
        if (preview->verb != VERB_NONE && preview->sender_count > 0) {
            staff_job(preview, &context);
        }
    } else if (preview->sender_count > 0) {
        if (options.mode == SEND_TOGETHER) {
            time_together(preview, sim, preview->sender_count);
        }
        if (job) {
            weigh(preview, &context);
        }
    }
    sum_up(preview);
}

static bool under_attack(const GroupList *groups, int32_t faction, int32_t star) {
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner != faction && group->to.star == star) {
            return true;
        }
    }
    return false;
}

void order_preview_resume(OrderPreview *preview, const Sim *sim, const GroupList *groups,
                          const Plans *plans, int32_t faction, int32_t index) {
    const Plan *plan = &plans->plans[index];
    begin(preview, sim, faction, plan->to,
          (SendOptions){.mode = plan->together ? SEND_TOGETHER : SEND_PLAIN, .enough = true},
          &plan->path);
    preview->level = plan->level;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        int32_t star = plan->launches[i].star;
        int32_t troops = max_i32(sim->stars[star].garrison[faction] - promised(plans, star), 0);
        bool besieged = under_attack(groups, faction, star);
        preview->besieged |= besieged;
        add_sender(preview, sim, star, (Group){0}, besieged ? 0 : troops);
    }
    sort_senders(preview);
    staff_job(preview, &(Context){sim, groups, plans, index});
    sum_up(preview);
}
