/* What a person has asked for that is not an order yet: a job that waits for troops, launches that
 * wait for their moment, and a path that a swarm is following. This is only what a match keeps and
 * a save stores. command/planner.h turns plans into ordinary orders, which are all that replays
 * hold.
 */
#pragma once

#include "base/bytes.h"
#include "predict/path.h"
#include "sim/order.h"

enum { MOST_PLANS = 64 };

typedef struct Launch {
    int32_t star;
    int32_t troops, tick; /* while the job waits: the troops that it keeps from later jobs, and 0 */
} Launch;

typedef struct Plan {
    Place to;
    Path path;
    bool guard;
    bool waiting;  /* for enough troops, at the stars of its launches */
    int32_t level; /* its work is done once the star is the faction's at this level; or 0 */
    int32_t owner; /* of that star, when it was planned */
    Launch *launches;
    int32_t launch_count;
    int32_t wanted, ready; /* troops, when it was last found waiting; these are not stored */
    int32_t leaves;        /* the tick at which its way was to be safe; nor is this */
    bool besieged;         /* an attack then kept some of its troops at home; nor this */
} Plan;

/* One faction's, oldest first. Start from zero. */
typedef struct Plans {
    Plan plans[MOST_PLANS];
    int32_t count;
} Plans;

/* Adds a copy. There must be room. */
void plans_add(Plans *plans, const Plan *plan);
void plans_remove(Plans *plans, int32_t index);
void plans_clear(Plans *plans);

void plans_write(const Plans *plans, Bytes *bytes);

/* Fails the reader if they make no sense in this Sim. Clear them either way. */
void plans_read(Plans *plans, const Sim *sim, Reader *reader);
