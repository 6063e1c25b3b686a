#include "predict/threats.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/estimate.h"

/* Whether so many are flying at a star that it is worth an estimate. */
static bool may_fall(const Sim *sim, const Star *star, int32_t attackers) {
    return attackers > 0 && attackers >= sim->cost - star->damage;
}

void threats_find(int32_t lacking[MAX_STARS], const Sim *sim, const GroupList *groups,
                  int32_t faction) {
    int32_t *attackers = memory_new(sim->star_count, sizeof *attackers);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->owner != faction && group->spends) {
            attackers[group->to.star] += group->count;
        }
    }
    Traffic traffic = {0};
    for (int32_t i = 0; i < sim->star_count && faction; i++) {
        if (sim->stars[i].owner != faction) {
            continue;
        }
        lacking[i] = 0;
        if (may_fall(sim, &sim->stars[i], attackers[i])) {
            traffic = traffic.sim ? traffic : traffic_survey(sim, groups);
            Estimate *estimate = estimate_create(&traffic, faction, i);
            lacking[i] = estimate_lacking(estimate);
            estimate_destroy(estimate);
        }
    }
    traffic_free(&traffic);
    free(attackers);
}
