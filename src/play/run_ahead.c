#include "play/run_ahead.h"

#include "play/proposal.h"

/* The troops that are not being spent, and that no job is waiting for. */
static int32_t idle_troops(Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    const Plans *plans = match_plans(match, faction);
    int32_t troops = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t garrison = sim->stars[i].garrison[faction];
        troops += garrison > 0 && !plans_claim(plans, plans->count, i) ? garrison : 0;
    }
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        bool idle = group->owner == faction && group->to.star != NO_STAR && !group->spends &&
                    !plans_claim(plans, plans->count, group->to.star);
        troops += idle ? group->count : 0;
    }
    return troops;
}

/* Whether the faction has troops on their way to a star, or a plan for it. */
static bool is_wanted(Match *match, int32_t faction, int32_t star) {
    const Plans *plans = match_plans(match, faction);
    for (int32_t i = 0; i < plans->count; i++) {
        if (plans->plans[i].to.star == star) {
            return true;
        }
    }
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner == faction && group->to.star == star && group->spends) {
            return true;
        }
    }
    return false;
}

/* About what the cheapest job takes that is not being seen to. */
static int32_t cheapest_job(Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    int32_t least = TOO_MANY;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        bool own = star->owner == faction;
        int32_t cost = sim->cost * (star->owner && !own ? 2 : 1) + star->garrison[1] +
                       star->garrison[2] + star->garrison[3] - star->garrison[faction] -
                       (own || star->claimant == faction ? star->progress : 0);
        if (cost < least && !(own && star->level == star->max_level) &&
            !is_wanted(match, faction, i)) {
            least = cost;
        }
    }
    return least;
}

/* A player who can already afford a job, and runs ahead, is waiting for a good many more. */
void run_ahead_start(RunAhead *ahead, Match *match, int32_t faction) {
    int32_t idle = idle_troops(match, faction);
    int32_t cheapest = cheapest_job(match, faction);
    *ahead = (RunAhead){true,
                        idle < cheapest && cheapest < TOO_MANY
                            ? cheapest
                            : idle + max_i32(match_sim(match)->cost, idle / 2),
                        match_sim(match)->tick};
}

static const char *reason_in(const RunAhead *ahead, const Event *event, Match *match,
                             int32_t faction) {
    const Sim *sim = match_sim(match);
    if (event->kind == EVENT_SEND && event->faction != faction && event->star != NO_STAR) {
        return sim->stars[event->star].owner == faction ? "An enemy has launched at your star"
               : sim->stars[event->star].owner == 0 && is_wanted(match, faction, event->star)
                   ? "A rival is after the same star"
                   : NULL;
    }
    if (event->kind == EVENT_SEND && event->star != NO_STAR && sim->tick > ahead->since + 1) {
        int32_t owner = sim->stars[event->star].owner;
        return owner != 0 && owner != faction ? "Your attack has set out" : NULL;
    }
    if (event->kind == EVENT_DESTROY && event->victim == faction) {
        return "You have lost a star";
    }
    return event->kind == EVENT_OUT ? "A faction is out" : NULL;
}

const char *run_ahead_reason(RunAhead *ahead, Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    const char *reason = NULL;
    for (int32_t i = 0; i < sim->event_count && !reason; i++) {
        const Event *event = &sim->events[i];
        reason = reason_in(ahead, event, match, faction);
        /* A new star can be upgraded, which may be cheaper than anything was before. */
        if ((event->kind == EVENT_BUILD || event->kind == EVENT_UPGRADE) &&
            event->faction == faction) {
            int32_t cheapest = cheapest_job(match, faction);
            ahead->goal = idle_troops(match, faction) < cheapest ? min_i32(ahead->goal, cheapest)
                                                                 : ahead->goal;
        }
    }
    if (!reason && sim->tick % TICKS_PER_BEAT == 0 && idle_troops(match, faction) >= ahead->goal) {
        /* Others may have taken the job meanwhile. */
        ahead->goal = cheapest_job(match, faction);
        reason = idle_troops(match, faction) >= ahead->goal || ahead->goal == TOO_MANY
                     ? "You have the troops for a job"
                     : NULL;
    }
    return reason;
}
