/* The troops that are bound for a star, and how many of them land in each scenario that an estimate
 * tries. Private to src/predict. */
#pragma once

#include "predict/swarm_flight.h"

/* A scenario is a set of bits. The lowest say which factions are weak: as late and as thinned as
 * their flights allow, where the others are early and whole. */
enum {
    CROSSED = 1 << MAX_FACTIONS, /* the senders are late and whole, or early and thinned */
    HURRIED = 2 * CROSSED,       /* and the same for their faction's troops on their way */
    THWARTED = 2 * HURRIED,      /* rivals do all the harm that they can, but leave nothing */
    LIKELY = 2 * THWARTED,       /* the last is that all goes as it did for the scouts */
};

static inline bool is_weak(int scenario, int32_t faction) {
    return scenario >> (faction - 1) & 1;
}

typedef enum InboundKind {
    INBOUND_SENDER,
    INBOUND_GROUP,
    INBOUND_STREAM, /* a lump of it, which comes again and again */
    INBOUND_PASSER, /* it only brushes the garrison on its way elsewhere */
} InboundKind;

/* Troops bound for the star, or past it. */
typedef struct Inbound {
    InboundKind kind;
    int32_t faction, troops;
    bool spends, bunched;
    LandingWave waves[WAVES];
    Ambush ambush;
    const Group *group;
    int32_t taken; /* of its troops, by the senders */
    /* In the case that is being tried: the troops in each wave, those that may only circle the
     * garrison, and how many of those have come. */
    int32_t landing[WAVES], circling, circled;
} Inbound;

/* A share of some troops, with chance against them or for them by four standard deviations, of the
 * lot that each draws and of the share's own `doubt`. Troops that are part of a larger pool bear
 * their part of its luck. */
int32_t by_lot(int32_t troops, int32_t share, int32_t doubt, bool against, int32_t pool);

/* Works out the troops that land in each wave of each of them. */
void inbound_thin(Inbound *all, int count, const Traffic *traffic, int scenario);
