/* How many troops a job at one star will take, if nobody gives another order. It plays that star's
 * forecast through several times, with each faction's swarms early or late, and whole or
 * thinned by all that they might meet on the way. So its answer is a range. */
#pragma once

#include "predict/swarm_flight.h"
#include "sim/groups.h"

/* Troops that could be sent: a garrison, or a group outside one. */
typedef struct Sender {
    int32_t star; /* or NO_STAR for `group` */
    Group group;
    int32_t troops;
    int32_t leaves; /* the tick */
    SwarmFlight flight;
} Sender;

/* Besides these two, a purpose is the level to which the faction is to raise the star. */
enum { PURPOSE_HOLD = 0, PURPOSE_DESTROY = -1 };

enum { TOO_MANY = 4 * TROOP_LIMIT };

/* Fewer than `least` will fail, and `most` will do. Either is TOO_MANY if no number is enough. */
typedef struct Need {
    int32_t least, most;
} Need;

typedef struct Estimate Estimate;

/* `groups` is a survey of this tick. Troops are drawn from the senders in turn, and any more than
 * they have are taken to fly with the last. There must be one, and they must outlive the estimate.
 */
Estimate *estimate_create(const Sim *sim, const GroupList *groups, int32_t faction, int32_t star,
                          bool spends, const Sender *senders, int sender_count);
void estimate_destroy(Estimate *estimate);

/* The troops that the senders must send for a purpose. */
Need estimate_need(Estimate *estimate, int32_t purpose);

/* The rivals that so many troops might meet before they land, or TOO_MANY if they fly over an
 * enemy's star. */
int32_t estimate_ambush(const Estimate *estimate, int32_t troops);
