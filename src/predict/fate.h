/* What a swarm would do where it is bound, if it meets nobody on the way and nobody gives another
 * order. It is quick enough to ask of every swarm in the sky. */
#pragma once

#include "sim/groups.h"

typedef enum FateKind {
    FATE_WAITS, /* at a point */
    FATE_STUCK, /* it never gets there */
    FATE_GUARDS,
    FATE_FIGHTS, /* the troops there, and that is all */
    FATE_PAYS,   /* toward a build or an upgrade */
    FATE_BUILDS,
    FATE_UPGRADES,
    FATE_FAILS, /* to destroy the star */
    FATE_DESTROYS,
    FATE_TAKES, /* it destroys the star, and builds it again */
} FateKind;

typedef struct Fate {
    FateKind kind;
    int32_t beats; /* until it lands */
} Fate;

/* For one of `swarms`. The others that are bound for its star land too, each in its turn. */
Fate fate_of(const Sim *sim, const Group *swarms, int count, int index);
