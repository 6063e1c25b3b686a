/* A swarm's way to its target, by any path that the player has drawn, with the doubt that its size
 * brings: a cloud lands over several beats, and a gate or a nova may catch only part of it. */
#pragma once

#include "predict/journey.h"
#include "predict/path.h"

/* A swarm on a path is sent on once its middle is this near to a turn. */
enum { TURN_REACH = 56 * UNIT };

typedef struct Course {
    Journey journey;                     /* of the middle of the cloud */
    int32_t earliest, latest;            /* the ticks between which its troops land */
    int32_t least_survive, most_survive; /* the novas, of each thousand */
    int32_t nova, nova_tick;             /* the first that may burn it, or NO_NOVA */
} Course;

/* For troops within `radius` of `from` that set out at `tick`. */
Course course_plot(const Sim *sim, Point from, int32_t radius, const Path *path, Place to,
                   int32_t tick);

static inline bool course_arrives(const Course *course) {
    return course->journey.ticks != NEVER;
}

/* Where the middle of the cloud is. Before it sets out and after it lands, it is at that end. */
Point journey_place(const Journey *journey, int32_t tick);

/* How near two clouds come, up to the tick `until`, if that is less than `reach`; else `reach`. */
int32_t journey_nearest(const Journey *a, const Journey *b, int32_t from, int32_t until,
                        int32_t reach, int32_t *when);
