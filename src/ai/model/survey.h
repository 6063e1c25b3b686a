/* Reads a match into a position on one chart, and keeps what orders need to find its troops again.
 */
#pragma once

#include "ai/model/position.h"
#include "sim/groups.h"

enum { NO_FORCE = -1 };

typedef struct Survey {
    Position position;
    Point at[MOST_FORCES];
    bool commanded[MOST_FORCES];      /* it is in this region's core */
    int32_t first_group[MOST_FORCES]; /* of a fleet; -1 ends the list */
    int32_t *next_group;
    int group_room;
    int32_t fleet_room; /* for each faction */
    Ways *ways;
} Survey;

void survey_begin(Survey *survey, const StarChart *chart, const Sim *sim, const GroupList *groups);

/* Adds the group with that index. A suspect's target is read from its heading. */
void survey_add(Survey *survey, const Group *group, int32_t index, bool commanded, bool suspect);

void survey_finish(Survey *survey, const Sim *sim);
