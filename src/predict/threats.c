#include "predict/threats.h"

#include <stdlib.h>

#include "base/memory.h"
#include "predict/forecast.h"

enum { VANGUARD = 4 }; /* beats by which a swarm's front is on a garrison before its middle lands */

/* What is flying to one star. */
typedef struct Siege {
    int32_t troops[FACTION_SLOTS]; /* its owner's guards, and each rival's attackers */
    int32_t beats;                 /* until the first attack lands */
} Siege;

/* Each rival is weighed alone, since two would fight each other too. */
static int32_t lacking_at(const Sim *sim, const Star *star, const Siege *siege) {
    int32_t owner = star->owner;
    int32_t beats = star->rally == NO_STAR ? max_i32(siege->beats - VANGUARD, 0) : 0;
    int32_t defence = star->garrison[owner] + star->level * sim->swarm * beats +
                      siege->troops[owner] + sim->cost - star->damage;
    int32_t attack = max_i32(siege->troops[owner % MAX_FACTIONS + 1],
                             siege->troops[(owner + 1) % MAX_FACTIONS + 1]);
    return max_i32(attack - defence + 1, 0);
}

void threats_find(int32_t lacking[MAX_STARS], const Sim *sim, const GroupList *groups,
                  int32_t faction) {
    Siege *sieges = memory_new(sim->star_count, sizeof *sieges);
    for (int32_t star = 0; star < sim->star_count; star++) {
        sieges[star].beats = FOREVER;
    }
    for (int32_t i = 0; i < groups->count; i++) {
        const Group *group = &groups->groups[i];
        bool hostile = group->owner != faction;
        int32_t star = group->to.star;
        if (star == NO_STAR || sim->stars[star].owner != faction || group->spends != hostile) {
            continue;
        }
        sieges[star].troops[group->owner] += group->count;
        if (hostile) {
            int32_t ticks = journey_in(sim, group->at, group->to, sim->tick).ticks;
            sieges[star].beats = min_i32(sieges[star].beats, ticks / TICKS_PER_BEAT);
        }
    }
    for (int32_t star = 0; star < sim->star_count; star++) {
        if (faction && sim->stars[star].owner == faction) {
            lacking[star] = lacking_at(sim, &sim->stars[star], &sieges[star]);
        }
    }
    free(sieges);
}
