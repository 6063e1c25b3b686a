/* How many troops a job at one star will take, if nobody gives another order. It plays that star's
 * future through several times, with each faction's swarms early or late, and as whole or as
 * thinned as their flights allow. So its answer is a range. */
#pragma once

#include "predict/swarm_flight.h"

/* Troops that could be sent. */
typedef struct Sender {
    Sortie sortie;
    int32_t troops;
    SwarmFlight flight;
} Sender;

/* Besides these two, a purpose is the level to which the faction is to raise the star. */
enum { PURPOSE_HOLD = 0, PURPOSE_DESTROY = -1 };

/* Fewer than `least` will fail, and `most` will do. Either is TOO_MANY if no number is enough. */
typedef struct Need {
    int32_t least, most;
    int32_t likely;
} Need;

typedef struct Estimate Estimate;

/* Scouts what is already bound for the star. The traffic must outlive it. */
Estimate *estimate_create(Traffic *traffic, int32_t faction, int32_t star);
void estimate_destroy(Estimate *estimate);

/* The troops that the senders must send for a purpose. They are drawn from each in turn, and any
 * more than they have are taken to fly with the first. There must be one. */
Need estimate_need(Estimate *estimate, const Sender *senders, int sender_count, int32_t purpose);

/* The same for troops that are at the star already, and so lose nothing on the way. */
Need estimate_need_there(Estimate *estimate, int32_t purpose);

/* The guards that would make the faction's own star safe, if they were there; 0 if none would. */
int32_t estimate_lacking(Estimate *estimate);

/* The first tick after `tick` at which a nova empties the star, if that is soon; or else NEVER. */
int32_t estimate_emptied(const Estimate *estimate, int32_t tick);
