#include "predict/fate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/burn.h"
#include "predict/eta.h"
#include "predict/outlook.h"

static Incoming incoming_of(const Sim *sim, const Group *swarm) {
    Journey journey = journey_in(sim, swarm->at, swarm->to, sim->tick);
    return (Incoming){
        eta_of_group(sim, swarm), swarm->owner,
        (int32_t)((int64_t)swarm->count * burn_survivors(&sim->terrain, &journey) / 1000),
        swarm->spends};
}

static int by_landing(const void *a, const void *b) {
    const Incoming *first = a, *second = b;
    return first->beats != second->beats ? first->beats - second->beats
                                         : first->faction - second->faction;
}

/* The star as the swarm will find it. Of those that land with it, the ones listed first come first.
 */
static Outlook outlook_before(const Sim *sim, const Group *swarms, int count, int index,
                              int32_t beats) {
    int32_t star = swarms[index].to.star;
    Incoming *earlier = memory_new(count, sizeof *earlier);
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (i != index && swarms[i].to.star == star) {
            earlier[found] = incoming_of(sim, &swarms[i]);
            found += earlier[found].beats < beats + (i < index);
        }
    }
    qsort(earlier, (size_t)found, sizeof *earlier, by_landing);
    Outlook outlook = outlook_exact(sim, star);
    for (int i = 0; i < found; i++) {
        outlook_receive(&outlook, &earlier[i]);
    }
    outlook_wait(&outlook, beats);
    free(earlier);
    return outlook;
}

static FateKind kind_of(const Outlook *before, const Outlook *after, const Incoming *swarm) {
    int32_t faction = swarm->faction;
    if (after->falls > before->falls) {
        return after->owner == faction ? FATE_TAKES : FATE_DESTROYS;
    }
    if (after->level > before->level) {
        return before->owner ? FATE_UPGRADES : FATE_BUILDS;
    }
    if (swarm->spends && before->owner && before->owner != faction) {
        return FATE_FAILS;
    }
    return after->progress != before->progress || after->claimant != before->claimant ? FATE_PAYS
           : before->owner != faction && outlook_hostiles(before, faction) > 0        ? FATE_FIGHTS
                                                                                      : FATE_GUARDS;
}

Fate fate_of(const Sim *sim, const Group *swarms, int count, int index) {
    Incoming swarm = incoming_of(sim, &swarms[index]);
    if (swarm.beats == NEVER || swarms[index].to.star == NO_STAR) {
        return (Fate){swarm.beats == NEVER ? FATE_STUCK : FATE_WAITS, swarm.beats};
    }
    Outlook before = outlook_before(sim, swarms, count, index, swarm.beats), after = before;
    outlook_receive(&after, &swarm);
    return (Fate){kind_of(&before, &after, &swarm), swarm.beats};
}
