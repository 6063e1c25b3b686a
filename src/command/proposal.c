#include "command/proposal.h"

#include <stdlib.h>

#include "base/memory.h"

/* What a proposal is made in the light of. */
typedef struct Setting {
    const Sim *sim;
    const GroupList *groups;
    const Plans *plans;
    int32_t earlier; /* the plans that come before it */
} Setting;

void proposal_free(Proposal *proposal) {
    free(proposal->parties);
    *proposal = (Proposal){0};
}

Verdict proposal_verdict(const Proposal *proposal, Need need) {
    return !proposal->level && !proposal->threatened ? VERDICT_NONE
           : proposal->aim.troops >= need.most       ? VERDICT_ENOUGH
           : proposal->aim.troops >= need.least      ? VERDICT_CLOSE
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

static void plot(const Proposal *proposal, const Sim *sim, Party *party, int32_t leaves) {
    const Star *star = party->star == NO_STAR ? NULL : &sim->stars[party->star];
    party->leaves = leaves;
    party->course =
        course_plot(sim, star ? orbit_place(star->orbit, star->home, leaves) : party->group.at,
                    party->group.radius, &proposal->path, proposal->aim.to, leaves);
}

static void add_party(Proposal *proposal, const Sim *sim, int32_t star, Group group,
                      int32_t troops) {
    proposal->parties = memory_reserve(proposal->parties, &proposal->party_capacity,
                                       proposal->party_count + 1, sizeof(Party));
    Party *party = &proposal->parties[proposal->party_count++];
    *party = (Party){.star = star, .group = group, .troops = troops};
    plot(proposal, sim, party, sim->tick);
}

static int32_t landing(const Party *party) {
    return course_arrives(&party->course) ? party->leaves + party->course.journey.ticks : NEVER;
}

static int by_landing(const void *a, const void *b) {
    const Party *first = a, *second = b;
    return landing(first) != landing(second) ? landing(first) - landing(second)
                                             : first->star - second->star;
}

static void sort_parties(Proposal *proposal) {
    if (proposal->party_count > 1) {
        qsort(proposal->parties, (size_t)proposal->party_count, sizeof(Party), by_landing);
    }
}

/* Holds back the garrisons among the first `count` parties, to land with the last of them. */
static void time_together(Proposal *proposal, const Sim *sim, int count) {
    int32_t last = landing(&proposal->parties[count - 1]);
    for (Party *party = proposal->parties; party < proposal->parties + count; party++) {
        /* A gate or an orbit makes the way itself depend on the moment, so close in on it. */
        for (int round = 0; round < 3 && party->star != NO_STAR && last != NEVER; round++) {
            Party later = *party;
            plot(proposal, sim, &later, party->leaves + last - landing(party));
            if (landing(&later) > last + TICKS_PER_BEAT || landing(party) >= last) {
                break;
            }
            *party = later;
        }
    }
}

static int32_t troops_in(const Proposal *proposal) {
    int32_t troops = 0;
    for (int i = 0; i < proposal->party_count; i++) {
        troops += proposal->parties[i].troops;
    }
    return troops;
}

/* How many of the parties it takes to find so many troops; at least one. */
static int parties_for(const Proposal *proposal, int32_t troops) {
    int count = 1;
    for (troops -= proposal->parties[0].troops; troops > 0 && count < proposal->party_count;) {
        troops -= proposal->parties[count++].troops;
    }
    return count;
}

static Prospect *prospect_of(const Proposal *proposal, const Setting *setting, bool spends) {
    return prospect_create(setting->sim, setting->groups, proposal->faction, proposal->aim.to.star,
                           spends, proposal->parties, proposal->party_count);
}

static void weigh(Proposal *proposal, const Setting *setting) {
    Prospect *prospect = prospect_of(proposal, setting, proposal->level > 0);
    proposal->need = prospect_need(prospect, proposal->level ? proposal->level : PURPOSE_HOLD);
    if (proposal->aim.verb == VERB_ATTACK) {
        proposal->ruin = prospect_need(prospect, PURPOSE_DESTROY);
    }
    int32_t troops = troops_in(proposal);
    bool less = proposal->options.enough && proposal->need.most < troops;
    proposal->ambush = prospect_ambush(prospect, less ? proposal->need.most : max_i32(troops, 1));
    prospect_destroy(prospect);
}

/* Whether that is in doubt with no more troops sent. */
static bool takes_more(const Proposal *proposal, const Setting *setting, int32_t purpose) {
    Party nobody = proposal->parties[0];
    nobody.troops = 0;
    Prospect *prospect = prospect_create(setting->sim, setting->groups, proposal->faction,
                                         proposal->aim.to.star, false, &nobody, 1);
    Need need = prospect_need(prospect, purpose);
    prospect_destroy(prospect);
    return (purpose == PURPOSE_HOLD ? need.most : need.least) > 0;
}

static int32_t level_held(const Proposal *proposal, const Sim *sim) {
    const Star *star = &sim->stars[proposal->aim.to.star];
    return star->owner == proposal->faction ? star->level : 0;
}

/* A job is the next thing that the star needs and that is not yet being seen to. */
static void choose_job(Proposal *proposal, const Setting *setting) {
    OrderPreview *aim = &proposal->aim;
    if (proposal->threatened || aim->verb == VERB_GUARD) {
        aim->verb = proposal->threatened ? VERB_GUARD : VERB_NONE;
        proposal->refusal = proposal->threatened ? NULL : "it needs no guards";
        proposal->level = 0;
        return;
    }
    proposal->level += !takes_more(proposal, setting, proposal->level);
    for (int32_t i = 0; i < setting->earlier; i++) {
        const Plan *plan = &setting->plans->plans[i];
        proposal->level =
            max_i32(proposal->level, plan->to.star == aim->to.star ? plan->level + 1 : 0);
    }
    if (proposal->level > setting->sim->stars[aim->to.star].max_level) {
        aim->verb = VERB_NONE;
        proposal->refusal = "its last level is planned, or on its way";
    } else if (proposal->level > 1) {
        aim->verb = VERB_UPGRADE;
    }
}

/* Keeps just the troops that the job needs, or leaves it waiting. A defence goes with what it has.
 */
static void staff_job(Proposal *proposal, const Setting *setting) {
    const Sim *sim = setting->sim;
    if (proposal->level > level_held(proposal, sim) + 1) {
        proposal->need = (Need){sim->cost, sim->cost};
        proposal->waits = proposal->follows = true;
        return;
    }
    weigh(proposal, setting);
    for (int timed = 1; proposal->options.mode == SEND_TOGETHER &&
                        parties_for(proposal, proposal->need.most) > timed;) {
        timed = parties_for(proposal, proposal->need.most);
        time_together(proposal, sim, timed);
        weigh(proposal, setting);
    }
    int32_t left = proposal->need.most;
    int count = parties_for(proposal, left);
    for (int i = 0; i < count && proposal->level; i++) {
        proposal->follows |=
            plans_claim(setting->plans, setting->earlier, proposal->parties[i].star);
    }
    proposal->waits = proposal->level && (proposal->follows || troops_in(proposal) < left);
    if (!proposal->waits) {
        proposal->party_count = count;
        for (int i = 0; i < count; i++) {
            proposal->parties[i].troops = min_i32(proposal->parties[i].troops, left);
            left -= proposal->parties[i].troops;
        }
    }
}

static void sum_up(Proposal *proposal) {
    proposal->aim.troops = troops_in(proposal);
    for (int i = 0; i < proposal->party_count; i++) {
        const Party *party = &proposal->parties[i];
        proposal->lands = max_i32(proposal->lands, party->troops > 0 ? landing(party) : 0);
    }
    if (!proposal->waits && proposal->aim.troops == 0) {
        proposal->aim.verb = VERB_NONE;
    }
}

static void begin(Proposal *proposal, const Sim *sim, int32_t faction, OrderPreview aim,
                  SendOptions options, const Path *path) {
    *proposal = (Proposal){.aim = aim,
                           .faction = faction,
                           .options = options,
                           .path = *path,
                           .tick = sim->tick,
                           .parties = proposal->parties,
                           .party_capacity = proposal->party_capacity};
}

static void gather_parties(Proposal *proposal, const Setting *setting, const Selection *selection) {
    const Sim *sim = setting->sim;
    SendOptions options = proposal->options;
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t troops = sim->stars[i].garrison[selection->faction];
        troops = options.enough ? max_i32(troops - promised(setting->plans, i), 0)
                                : send_options_share(options, troops);
        bool stays = proposal->aim.verb == VERB_GUARD && i == proposal->aim.to.star;
        if (selection->stars[i] && !stays && (troops > 0 || options.enough)) {
            add_party(proposal, sim, i, (Group){0}, troops);
        }
    }
    for (int i = 0; i < selection->group_count; i++) {
        const Group *group = &selection->groups[i];
        add_party(proposal, sim, NO_STAR, *group, send_options_share(options, group->count));
    }
    sort_parties(proposal);
}

/* A star's own garrison is no help to it: it is there already. */
static void drop_home_party(Proposal *proposal) {
    int kept = 0;
    for (int i = 0; i < proposal->party_count; i++) {
        if (proposal->parties[i].star != proposal->aim.to.star) {
            proposal->parties[kept++] = proposal->parties[i];
        }
    }
    proposal->party_count = kept;
}

void proposal_make(Proposal *proposal, const Sim *sim, const GroupList *groups, const Plans *plans,
                   const Selection *selection, Place to, SendOptions options, const Path *path) {
    Setting setting = {sim, groups, plans, plans->count};
    begin(proposal, sim, selection->faction, order_preview_at(selection, sim, to, options), options,
          path);
    OrderPreview *aim = &proposal->aim;
    if (aim->verb == VERB_NONE || verb_is_rally(aim->verb)) {
        return;
    }
    gather_parties(proposal, &setting, selection);
    bool job = to.star != NO_STAR && proposal->party_count > 0;
    if (job) {
        int32_t held = level_held(proposal, sim);
        proposal->level = aim->verb == VERB_GUARD ? 0 : held + 1;
        proposal->threatened = held > 0 && takes_more(proposal, &setting, PURPOSE_HOLD);
    }
    if (job && options.enough) {
        choose_job(proposal, &setting);
        if (aim->verb == VERB_GUARD) {
            drop_home_party(proposal);
        }
        if (aim->verb != VERB_NONE && proposal->party_count > 0) {
            staff_job(proposal, &setting);
        }
    } else if (proposal->party_count > 0) {
        if (options.mode == SEND_TOGETHER) {
            time_together(proposal, sim, proposal->party_count);
        }
        if (job) {
            weigh(proposal, &setting);
        }
    }
    sum_up(proposal);
}

static bool under_attack(const GroupList *groups, int32_t faction, int32_t star) {
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner != faction && group->to.star == star) {
            return true;
        }
    }
    return false;
}

void proposal_resume(Proposal *proposal, const Sim *sim, const GroupList *groups,
                     const Plans *plans, int32_t faction, int32_t index) {
    const Plan *plan = &plans->plans[index];
    OrderPreview aim = {.verb = verb_for(sim, faction, plan->to, SEND_PLAIN), .to = plan->to};
    begin(proposal, sim, faction, aim,
          (SendOptions){.mode = plan->together ? SEND_TOGETHER : SEND_PLAIN, .enough = true},
          &plan->path);
    proposal->level = plan->level;
    for (int32_t i = 0; i < plan->launch_count; i++) {
        int32_t star = plan->launches[i].star;
        int32_t troops = max_i32(sim->stars[star].garrison[faction] - promised(plans, star), 0);
        bool besieged = under_attack(groups, faction, star);
        proposal->besieged |= besieged;
        add_party(proposal, sim, star, (Group){0}, besieged ? 0 : troops);
    }
    sort_parties(proposal);
    staff_job(proposal, &(Setting){sim, groups, plans, index});
    sum_up(proposal);
}
