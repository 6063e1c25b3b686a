#include "command/run_ahead.h"

#include "command/order_preview.h"
#include "predict/threats.h"

/* The troops that are not being spent, and that no job is waiting for. */
static int32_t idle_troops(Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    const Plans *plans = match_plans(match, faction);
    int32_t troops = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t garrison = sim->stars[i].garrison[faction];
        troops += garrison > 0 && plans_hold(plans, plans->count, i) == 0 ? garrison : 0;
    }
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        bool idle = group->owner == faction && group->to.star != NO_STAR && !group->spends &&
                    plans_hold(plans, plans->count, group->to.star) == 0;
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

typedef struct CheapestJob {
    int32_t cost;     /* roughly, or TOO_MANY if there is no job */
    const char *news; /* for a player who can afford it */
} CheapestJob;

/* Of those that are not being seen to. */
static CheapestJob cheapest_job(Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    CheapestJob job = {TOO_MANY, "You have troops to spare"};
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *star = &sim->stars[i];
        bool own = star->owner == faction;
        int32_t cost = sim->cost * (star->owner && !own ? 2 : 1) + star->garrison[1] +
                       star->garrison[2] + star->garrison[3] - star->garrison[faction] -
                       (own || star->claimant == faction ? star->progress : 0);
        if (cost < job.cost && !(own && star->level == star->max_level) &&
            !is_wanted(match, faction, i)) {
            job = (CheapestJob){cost, own           ? "You have the troops to upgrade a star"
                                      : star->owner ? "You have the troops to try an attack"
                                                    : "You have the troops to build a star"};
        }
    }
    return job;
}

static int32_t waiting_jobs(Match *match, int32_t faction) {
    const Plans *plans = match_plans(match, faction);
    int32_t count = 0;
    for (int32_t i = 0; i < plans->count; i++) {
        count += plans->plans[i].waiting;
    }
    return count;
}

/* Whether a star now says that it needs troops, and did not before. */
static bool notice_danger(RunAhead *ahead, Match *match, int32_t faction) {
    const Sim *sim = match_sim(match);
    int32_t lacking[MAX_STARS] = {0};
    threats_find(lacking, sim, match_groups(match), faction);
    bool news = false;
    for (int32_t i = 0; i < sim->star_count; i++) {
        news |= lacking[i] > 0 && !ahead->in_danger[i];
        ahead->in_danger[i] = lacking[i] > 0;
    }
    return news;
}

/* A player who can already afford a job, and runs ahead, is waiting for a good many more. */
void run_ahead_start(RunAhead *ahead, Match *match, int32_t faction) {
    int32_t idle = idle_troops(match, faction);
    int32_t cheapest = cheapest_job(match, faction).cost;
    *ahead = (RunAhead){.running = true,
                        .goal = idle < cheapest && cheapest < TOO_MANY
                                    ? cheapest
                                    : idle + max_i32(match_sim(match)->cost, idle / 2),
                        .waiting = waiting_jobs(match, faction)};
    notice_danger(ahead, match, faction);
}

static const char *reason_in(const RunAhead *ahead, const Event *event, Match *match,
                             int32_t faction) {
    const Sim *sim = match_sim(match);
    if (event->kind == EVENT_SEND && event->star != NO_STAR) {
        int32_t owner = sim->stars[event->star].owner;
        if (event->faction == faction) {
            return ahead->launched && owner != 0 && owner != faction ? "Your attack has set out"
                                                                     : NULL;
        }
        return owner == 0 && is_wanted(match, faction, event->star)
                   ? "A rival is after the same star"
                   : NULL;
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
            int32_t cheapest = cheapest_job(match, faction).cost;
            ahead->goal = idle_troops(match, faction) < cheapest ? min_i32(ahead->goal, cheapest)
                                                                 : ahead->goal;
        }
    }
    int32_t waiting = waiting_jobs(match, faction);
    ahead->launched = waiting < ahead->waiting;
    ahead->waiting = waiting;
    if (reason || sim->tick % TICKS_PER_BEAT != 0) {
        return reason;
    }
    if (notice_danger(ahead, match, faction)) {
        return "A star of yours is in danger";
    }
    int32_t idle = idle_troops(match, faction);
    if (idle < ahead->goal) {
        return NULL;
    }
    /* Others may have taken the job meanwhile. */
    CheapestJob job = cheapest_job(match, faction);
    ahead->goal = job.cost;
    return idle >= job.cost || job.cost == TOO_MANY ? job.news : NULL;
}
