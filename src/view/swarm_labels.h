/* The size of each large swarm, written beside it; its course and what it would do, when it is
 * pointed at or in a pause; and a warning on each of the person's stars that more is flying at than
 * it can stand. */
#pragma once

#include "predict/fate.h"
#include "render/camera.h"
#include "sim/groups.h"
#include "ui/app.h"

enum { MOST_SWARM_LABELS = 48, NO_SWARM = -1, EVERY_SWARM = -2 };

/* Start from zero. */
typedef struct SwarmLabels {
    int32_t tick;                    /* of the survey */
    Group swarms[MOST_SWARM_LABELS]; /* groups that fly together count as one */
    int count;
    uint64_t foreseen; /* a bit for each whose fate has been worked out */
    Fate fates[MOST_SWARM_LABELS];
    int32_t lacking[MAX_STARS]; /* by star: the troops that it needs to survive, or 0 */
} SwarmLabels;

/* Reads a survey of this tick. `faction` is the person's, or 0. */
void swarm_labels_read(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction);

/* Adds the warnings for another person's faction. */
void swarm_labels_warn(SwarmLabels *labels, const Sim *sim, const GroupList *groups,
                       int32_t faction);

/* The swarm at a place on screen, or NO_SWARM. `tick` is the moment shown. */
int swarm_labels_find(const SwarmLabels *labels, const Camera *camera, float tick, Vec at);

/* Draws the counts and the warnings, and the course of the swarm that is `explained`, which may be
 * NO_SWARM or EVERY_SWARM. */
void swarm_labels_draw(const SwarmLabels *labels, const App *app, const Camera *camera,
                       const Sim *sim, float tick, int explained);

/* Floats the words of those. Draw them after all that they must not cover. */
void swarm_labels_explain(SwarmLabels *labels, const App *app, const Camera *camera, const Sim *sim,
                          float tick, int explained);
