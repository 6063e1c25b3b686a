#include "command/order_preview.h"

#include <stdlib.h>

#include "base/memory.h"
#include "command/departures.h"

/* What a preview is made in the light of. */
typedef struct Context {
    const Sim *sim;
    const GroupList *groups;
    const Plans *plans;
    int32_t earlier; /* the plans that come before it */
    Traffic traffic; /* these two are there once a star is being weighed */
    Estimate *estimate;
    ScoutBudget trials;
} Context;

static void look_round(Context *context, const OrderPreview *preview) {
    context->traffic = traffic_survey(context->sim, context->groups);
    context->estimate = estimate_create(&context->traffic, preview->faction, preview->to.star);
}

static void context_free(Context *context) {
    if (context->estimate) {
        estimate_destroy(context->estimate);
        traffic_free(&context->traffic);
    }
}

void order_preview_free(OrderPreview *preview) {
    free(preview->senders);
    *preview = (OrderPreview){0};
}

Verdict order_preview_verdict(const OrderPreview *preview, Need need) {
    return !preview->level && !preview->lacking ? VERDICT_NONE
           : preview->troops >= need.most       ? VERDICT_ENOUGH
           : preview->troops >= need.least      ? VERDICT_CLOSE
                                                : VERDICT_TOO_FEW;
}

int32_t plans_hold(const Plans *plans, int32_t earlier, int32_t star) {
    int32_t troops = 0;
    for (int32_t index = 0; index < plans->count; index++) {
        const Plan *plan = &plans->plans[index];
        for (int32_t i = 0; i < plan->launch_count && (index < earlier || !plan->waiting); i++) {
            const Launch *launch = &plan->launches[i];
            troops = min_i32(troops + (launch->star == star ? launch->troops : 0), TOO_MANY);
        }
    }
    return troops;
}

static void add_sender(OrderPreview *preview, const Sim *sim, int32_t star, Group group,
                       int32_t troops) {
    preview->senders = memory_reserve(preview->senders, &preview->sender_capacity,
                                      preview->sender_count + 1, sizeof(Sender));
    Sender *sender = &preview->senders[preview->sender_count++];
    sender->sortie =
        (Sortie){preview->faction, star, group, sim->tick, preview->path, .to = preview->to};
    sender->troops = troops;
    sender->flight = swarm_flight_guess(sim, &sender->sortie);
}

/* What a job may take of a garrison. */
static int32_t free_troops(OrderPreview *preview, const Context *context, int32_t star) {
    int32_t held = plans_hold(context->plans, context->earlier, star);
    preview->follows |= held > 0;
    return max_i32(context->sim->stars[star].garrison[preview->faction] - held, 0);
}

static Departures departures_of(const OrderPreview *preview, Context *context) {
    return (Departures){context->sim,       context->estimate ? &context->traffic : NULL,
                        preview->senders,   preview->sender_count,
                        preview->level > 0, preview->verb == VERB_ATTACK,
                        &context->trials};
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

static void weigh(OrderPreview *preview, const Context *context) {
    preview->need = estimate_need(context->estimate, preview->senders, preview->sender_count,
                                  preview->level ? preview->level : PURPOSE_HOLD);
    if (preview->verb == VERB_ATTACK) {
        preview->ruin = estimate_need(context->estimate, preview->senders, preview->sender_count,
                                      PURPOSE_DESTROY);
    }
}

static int32_t level_held(const OrderPreview *preview, const Sim *sim) {
    const Star *star = &sim->stars[preview->to.star];
    return star->owner == preview->faction ? star->level : 0;
}

/* A job is the next thing that the star needs and that is not yet being seen to. */
static void choose_job(OrderPreview *preview, const Context *context) {
    if (preview->lacking || preview->verb == VERB_GUARD) {
        preview->verb = preview->lacking ? VERB_GUARD : VERB_NONE;
        preview->refusal = preview->lacking ? NULL : "it needs no guards";
        preview->level = 0;
        return;
    }
    preview->level += estimate_need_there(context->estimate, preview->level).least == 0;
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

/* Whether its stars make troops faster than the need grows. */
static bool gains_on_need(const OrderPreview *preview, const Sim *sim) {
    const Star *target = &sim->stars[preview->to.star];
    int32_t gain =
        target->owner != preview->faction && target->rally == NO_STAR ? -target->level : 0;
    for (int i = 0; i < preview->sender_count; i++) {
        int32_t id = preview->senders[i].sortie.star;
        const Star *star = id == NO_STAR ? NULL : &sim->stars[id];
        gain += star && star->owner == preview->faction && star->rally == NO_STAR ? star->level : 0;
    }
    return gain > 0;
}

/* Works out the need at the best moments, which for an attack land all of it at once. A job that is
 * far short of troops has none yet. */
static void time_job(OrderPreview *preview, Context *context) {
    Departures departures = departures_of(preview, context);
    departures_scout(&departures);
    Need there =
        preview->level ? estimate_need_there(context->estimate, preview->level) : (Need){0};
    if (departure_is_untimely(&departures, &preview->senders[0]) && there.least < TOO_MANY &&
        troops_in(preview) < there.least) {
        preview->need = there;
        return;
    }
    departures_time_safely(&departures, min_i32(2 * there.most, TOO_MANY));
    weigh(preview, context);
    for (int timed = 1;
         preview->verb == VERB_ATTACK && senders_for(preview, preview->need.most) > timed;) {
        timed = senders_for(preview, preview->need.most);
        departures_time_together(&departures, timed);
        weigh(preview, context);
    }
}

/* Keeps just the troops that the job needs, or leaves it waiting. A defence goes with what it has.
 */
static void staff_job(OrderPreview *preview, Context *context) {
    const Sim *sim = context->sim;
    if (preview->level > level_held(preview, sim) + 1) {
        preview->need = (Need){sim->cost, sim->cost, sim->cost};
        preview->waits = preview->follows = true;
        return;
    }
    time_job(preview, context);
    int32_t left = preview->need.most;
    int count = senders_for(preview, left);
    preview->leaves = NEVER;
    for (int i = 0; i < count; i++) {
        preview->leaves = min_i32(preview->leaves, preview->senders[i].sortie.leaves);
    }
    bool lacks = troops_in(preview) < left;
    preview->follows &= lacks;
    preview->waits = preview->level && (lacks || preview->leaves > sim->tick);
    preview->holds = left < TOO_MANY && (!lacks || gains_on_need(preview, sim)) ? left : 0;
    if (!preview->waits) {
        preview->sender_count = count;
        for (int i = 0; i < count; i++) {
            preview->senders[i].troops = min_i32(preview->senders[i].troops, left);
            left -= preview->senders[i].troops;
        }
    }
}

static void sum_up(OrderPreview *preview, const Context *context) {
    preview->troops = troops_in(preview);
    for (int i = 0, needed = preview->need.likely; i < preview->sender_count; i++) {
        const Sender *sender = &preview->senders[i];
        int32_t over = sender->troops - min_i32(sender->troops, needed);
        needed -= sender->troops - over;
        preview->spare += (int32_t)((int64_t)over * sender->flight.landed / 1000);
        if (sender->troops > 0 && sender->flight.lands != NEVER) {
            preview->lands = max_i32(preview->lands, sender->flight.lands);
        }
    }
    preview->lands = preview->lands ? preview->lands : NEVER;
    preview->emptied = context->estimate && preview->lands != NEVER
                           ? estimate_emptied(context->estimate, preview->lands)
                           : NEVER;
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
                              .emptied = NEVER,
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
        troops = !selection->stars[i] ? 0
                 : options.enough     ? free_troops(preview, context, i)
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
}

/* A star's own garrison is no help to it: it is there already. */
static void drop_home_sender(OrderPreview *preview) {
    int kept = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        if (preview->senders[i].sortie.star != preview->to.star) {
            preview->senders[kept++] = preview->senders[i];
        }
    }
    preview->sender_count = kept;
}

void order_preview_make(OrderPreview *preview, const Sim *sim, const GroupList *groups,
                        const Plans *plans, const Selection *selection, Place to,
                        SendOptions options, const Path *path) {
    Context context = {sim, groups, plans, .earlier = plans->count};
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
        look_round(&context, preview);
        preview->lacking = held > 0 ? estimate_lacking(context.estimate) : 0;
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
        Departures departures = departures_of(preview, &context);
        departures_scout(&departures);
        if (job) {
            weigh(preview, &context);
        }
    }
    if (preview->waits && preview->holds == 0 && preview->senders[0].flight.stuck > 500) {
        preview->verb = VERB_NONE;
        preview->refusal = "it never gets through the gates";
    }
    sum_up(preview, &context);
    context_free(&context);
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
    begin(preview, sim, faction, plan->to, (SendOptions){.enough = true}, &plan->path);
    preview->level = plan->level;
    Context context = {sim, groups, plans, .earlier = index};
    for (int32_t i = 0; i < plan->launch_count; i++) {
        int32_t star = plan->launches[i].star;
        bool besieged = under_attack(groups, faction, star);
        preview->besieged |= besieged;
        add_sender(preview, sim, star, (Group){0},
                   besieged ? 0 : free_troops(preview, &context, star));
    }
    /* Most of a long queue has nothing to weigh. */
    if (preview->level > level_held(preview, sim) + 1 ||
        (preview->follows && troops_in(preview) == 0)) {
        preview->waits = preview->follows = true;
        Departures departures = departures_of(preview, &context);
        departures_sort(&departures);
    } else {
        look_round(&context, preview);
        staff_job(preview, &context);
    }
    sum_up(preview, &context);
    context_free(&context);
}
