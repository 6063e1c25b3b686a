/* Troops that set out together for a target, by any path that the player has drawn. */
#pragma once

#include "predict/journey.h"
#include "predict/path.h"
#include "sim/groups.h"

/* A swarm on a path is sent on once its middle is this near to a turn. */
enum { TURN_REACH = 56 * UNIT };

typedef struct Sortie {
    int32_t faction;
    int32_t star; /* whose garrison they are, or NO_STAR for `group` */
    Group group;
    int32_t leaves; /* the tick; a group leaves now */
    Path path;
    Place to;
    bool spends;
} Sortie;

/* Where its middle is as it sets out. */
Point sortie_start(const Sim *sim, const Sortie *sortie);

/* The journey of its middle, which is quick to find. */
Journey sortie_journey(const Sim *sim, const Sortie *sortie);
