/* The size of each large swarm, written beside it, and a warning on each of the person's stars that
 * more is flying at than it can stand. */
#pragma once

#include "render/camera.h"
#include "sim/groups.h"
#include "ui/app.h"

enum { MOST_SWARM_LABELS = 48 };

/* Start from zero. */
typedef struct SwarmLabels {
    int32_t tick;                    /* of the survey */
    Group swarms[MOST_SWARM_LABELS]; /* groups that fly together count as one */
    int count;
    int32_t lacking[MAX_STARS]; /* by star: the troops that it needs to survive, or 0 */
} SwarmLabels;

/* Reads a survey of this tick. `faction` is the person's, or 0. */
void swarm_labels_read(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction);

/* Adds the warnings for another person's faction. */
void swarm_labels_warn(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction);

/* Draws the counts and the warnings. `tick` is the moment shown. */
void swarm_labels_draw(const SwarmLabels *labels, const App *app, const Camera *camera,
                       const Sim *sim, float tick);

/* How well a label shows at a place: from 0 on a star, which has its own number, to 1 in the open.
 */
float swarm_labels_openness(const Sim *sim, Vec at);

/* A count on a dark plate. */
void swarm_label_draw(const App *app, Vec at, int32_t count, int32_t faction);
