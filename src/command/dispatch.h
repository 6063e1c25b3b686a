/* The orders that carry out a plan once it is under way: its launches, and sending its swarms on
 * from each turn of their path. They go to the match, or to a rehearsal of it. */
#pragma once

#include "command/order_preview.h"

typedef struct Dispatch {
    const Sim *sim;
    int32_t faction;
    const char *(*give)(void *to, const Order *order); /* NULL, or why it was refused */
    void *to;
} Dispatch;

/* The plan that a preview describes. Free its launches. */
Plan plan_from_preview(const OrderPreview *preview, const Sim *sim);

/* Brings a waiting plan up to date. It has room for a launch for each sender. */
void plan_take_launches(Plan *plan, const OrderPreview *preview);

/* Whether its star is the faction's at the level that it was to reach. */
bool plan_is_done(const Plan *plan, const Sim *sim, int32_t faction);

/* Sends the preview's groups, and the launches that are due. These two return NULL, or the reason
 * why an order was refused. */
const char *dispatch_start(const Dispatch *dispatch, const OrderPreview *preview, Plan *plan);

/* Sends the launches that are due, and takes them off the plan. */
const char *dispatch_launches(const Dispatch *dispatch, Plan *plan);

/* Sends on each swarm that has come to a turn. False if none is left on the path. */
bool dispatch_steer(const Dispatch *dispatch, const Plan *plan, const GroupList *groups);
