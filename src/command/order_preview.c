#include "command/order_preview.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/burn.h"

enum {
    SAFE = 990,         /* of each thousand get there */
    NO_BETTER = 60,     /* of each thousand are not worth waiting for */
    LONGEST_WAIT = 120, /* beats that are searched for a better moment, by twice so many tries */
    MOMENTS = 8,
};

/* What a preview is made in the light of. */
typedef struct Context {
    const Sim *sim;
    const GroupList *groups;
    const Plans *plans;
    int32_t earlier; /* the plans that come before it */
    Traffic traffic; /* these two are there once a star is being weighed */
    Estimate *estimate;
} Context;

static void look_round(Context *context, const OrderPreview *preview) {
    context->traffic = traffic_survey(context->sim, context->groups, preview->faction);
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
    sender->flight = swarm_flight(sim, NULL, &sender->sortie, 0);
}

/* What a job may take of a garrison. */
static int32_t free_troops(OrderPreview *preview, const Context *context, int32_t star) {
    int32_t held = plans_hold(context->plans, context->earlier, star);
    preview->follows |= held > 0;
    return max_i32(context->sim->stars[star].garrison[preview->faction] - held, 0);
}

/* Those with no troops come last. */
static int by_landing(const void *a, const void *b) {
    const Sender *first = a, *second = b;
    int empty = (first->troops == 0) - (second->troops == 0);
    return empty ? empty
           : first->flight.lands != second->flight.lands
               ? first->flight.lands - second->flight.lands
               : first->sortie.star - second->sortie.star;
}

static void sort_senders(OrderPreview *preview) {
    if (preview->sender_count > 1) {
        qsort(preview->senders, (size_t)preview->sender_count, sizeof(Sender), by_landing);
    }
}

/* The nearest count for most. A flight to a point is asked about at every move of the cursor, and
 * has no verdict to be sure of. */
static int32_t scouts_for(const OrderPreview *preview, const Context *context, int index) {
    if (!context->estimate) {
        return index < 4 && sim_routes(context->sim) ? 2 * FEW_SCOUTS : 0;
    }
    return index > 0 && preview->senders[index].troops == 0 ? 0
           : index < 6                                      ? MANY_SCOUTS
           : index < 16                                     ? 2 * FEW_SCOUTS
           : index < 64                                     ? FEW_SCOUTS
                                                            : 0;
}

static Sender scouted(const OrderPreview *preview, Context *context, int index, int32_t leaves) {
    Sender sender = preview->senders[index];
    Traffic *traffic = context->estimate ? &context->traffic : NULL;
    sender.sortie.leaves = leaves;
    sender.sortie.spends = preview->level > 0;
    sender.flight =
        swarm_flight(context->sim, traffic, &sender.sortie, scouts_for(preview, context, index));
    return sender;
}

/* Where some get there and some do not, a job that is timed is worth a larger sample. */
static Sender scouted_closely(const OrderPreview *preview, Context *context, int index,
                              int32_t leaves) {
    Sender sender = scouted(preview, context, index, leaves);
    if (index == 0 && sender.flight.landed > 0 && sender.flight.landed < SAFE) {
        sender.flight = swarm_flight(context->sim, &context->traffic, &sender.sortie, MOST_SCOUTS);
    }
    return sender;
}

static void scout_senders(OrderPreview *preview, Context *context) {
    sort_senders(preview);
    for (int i = 0; i < preview->sender_count; i++) {
        preview->senders[i] = scouted(preview, context, i, context->sim->tick);
    }
    sort_senders(preview);
}

/* The share of a flight that is good for its job. */
static int32_t worth_of(const OrderPreview *preview, const SwarmFlight *flight) {
    return flight->bunched && preview->verb == VERB_ATTACK ? flight->landed / 2 : flight->landed;
}

static int32_t worth_scouted(const OrderPreview *preview, const Sim *sim, const Sortie *sortie,
                             int32_t scouts) {
    SwarmFlight flight = swarm_flight(sim, NULL, sortie, scouts);
    return worth_of(preview, &flight);
}

/* Whether it would fare better at another moment, if there is one. */
static bool is_untimely(const OrderPreview *preview, const Sender *sender) {
    const SwarmFlight *flight = &sender->flight;
    return sender->sortie.star != NO_STAR && flight->cycle > 1 && flight->stuck < 500 &&
           worth_of(preview, flight) < SAFE;
}

/* A quick guess at the worth of a moment, from the journey of the middle. */
static int32_t worth_guessed(const OrderPreview *preview, const Sim *sim, const Sortie *sortie) {
    Journey journey = sortie_journey(sim, sortie);
    return worth_of(preview, &(SwarmFlight){.landed = burn_survivors(&sim->terrain, &journey),
                                            .bunched = journey.waited > 0});
}

/* The first tick, now or on a beat, at which a garrison can leave with as little loss as at any.
 * Scouts try the first moments that are guessed to be best, and failing those a spread of others.
 */
static int32_t safest_moment(const OrderPreview *preview, const Sim *sim, const Sender *sender) {
    int32_t beats = min_i32(sender->flight.cycle, LONGEST_WAIT), beat = sim->tick / TICKS_PER_BEAT;
    Sortie sortie = sender->sortie;
    int32_t moment = sim->tick, best = worth_of(preview, &sender->flight);
    int32_t guesses[LONGEST_WAIT], best_guess = 0;
    for (int32_t wait = 1; wait < beats; wait++) {
        sortie.leaves = (beat + wait) * TICKS_PER_BEAT;
        guesses[wait] = worth_guessed(preview, sim, &sortie);
        best_guess = max_i32(best_guess, guesses[wait]);
    }
    for (int32_t turn = 1, tries = 0; turn < 2 * beats; turn++) {
        int32_t wait = turn % beats;
        bool tried = turn < beats ? guesses[wait] >= best_guess - NO_BETTER && tries++ < MOMENTS
                                  : wait > 0 && wait % (beats / MOMENTS + 1) == 0;
        sortie.leaves = (beat + wait) * TICKS_PER_BEAT;
        int32_t worth = tried ? worth_scouted(preview, sim, &sortie, FEW_SCOUTS) : 0;
        if (worth > 0 && worth + 2 * NO_BETTER > best) {
            worth = worth_scouted(preview, sim, &sortie, MANY_SCOUTS);
        }
        if (worth >= SAFE) {
            return sortie.leaves;
        }
        if (worth > best + NO_BETTER) {
            best = worth;
            moment = sortie.leaves;
        }
    }
    return moment;
}

/* Holds back each garrison that would lose troops by leaving now, until there are enough. */
static void time_safely(OrderPreview *preview, Context *context, int32_t enough) {
    for (int i = 0; i < preview->sender_count && i < 8 && enough > 0; i++) {
        Sender *sender = &preview->senders[i];
        if (is_untimely(preview, sender)) {
            *sender =
                scouted_closely(preview, context, i, safest_moment(preview, context->sim, sender));
        }
        enough -= (int32_t)((int64_t)sender->troops * sender->flight.landed / 1000);
    }
    sort_senders(preview);
}

/* Holds back the garrisons among the first `count` senders, to land with the last of them. */
static void time_together(OrderPreview *preview, Context *context, int count) {
    int32_t last = preview->senders[count - 1].flight.lands;
    for (int i = 0; i < count && last != NEVER; i++) {
        Sender *sender = &preview->senders[i];
        /* A gate or an orbit makes the way itself depend on the moment, so close in on it. */
        for (int round = 0; round < 3 && sender->sortie.star != NO_STAR &&
                            sender->flight.lands < last - TICKS_PER_SIXTEENTH;
             round++) {
            Sender later =
                scouted(preview, context, i, sender->sortie.leaves + last - sender->flight.lands);
            if (later.flight.lands > last + TICKS_PER_BEAT ||
                worth_of(preview, &later.flight) <
                    worth_of(preview, &sender->flight) - (1000 - SAFE)) {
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

/* Works out the need at the best moments. A job that is far short of troops has none yet. */
static void time_job(OrderPreview *preview, Context *context) {
    scout_senders(preview, context);
    Need there =
        preview->level ? estimate_need_there(context->estimate, preview->level) : (Need){0};
    if (is_untimely(preview, &preview->senders[0]) && there.least < TOO_MANY &&
        troops_in(preview) < there.least) {
        preview->need = there;
        return;
    }
    time_safely(preview, context, min_i32(2 * there.most, TOO_MANY));
    weigh(preview, context);
    for (int timed = 1; preview->options.mode == SEND_TOGETHER &&
                        senders_for(preview, preview->need.most) > timed;) {
        timed = senders_for(preview, preview->need.most);
        time_together(preview, context, timed);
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
        scout_senders(preview, &context);
        if (options.mode == SEND_TOGETHER) {
            time_together(preview, &context, preview->sender_count);
        }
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
    begin(preview, sim, faction, plan->to,
          (SendOptions){.mode = plan->together ? SEND_TOGETHER : SEND_PLAIN, .enough = true},
          &plan->path);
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
        sort_senders(preview);
    } else {
        look_round(&context, preview);
        staff_job(preview, &context);
    }
    sum_up(preview, &context);
    context_free(&context);
}
