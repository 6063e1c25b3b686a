/* A Sim's state as it lies in memory, for seeking and for copies. It is as quick to make as a
 * memcpy, where a snapshot must put the troops in order, but it cannot be stored. */
#pragma once

#include <stddef.h>

#include "sim/sim.h"

typedef struct Replica Replica;

size_t replica_size(const Sim *sim);

/* Each is NULL if there is too little memory. `setup` is what the match began from. */
Replica *replica_create(const Sim *sim);
Sim *replica_revive(const Replica *replica, const SimSetup *setup);

/* The same as those two, with no second copy of the troops. */
Sim *replica_copy_sim(const Sim *sim, const SimSetup *setup);

void replica_destroy(Replica *replica);
