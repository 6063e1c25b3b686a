/* What the troops' storage and its readers both know. */
#pragma once

#include <stdint.h>

enum {
    STEP_SCALE = 4, /* a Step times this is in steps of 1/UNIT */
    TROOP_LANES = 16,
    /* Troops in a fight carry their fallen along until those are one in this many, since closing
     * the gaps rewrites them all. */
    TROOPS_A_GAP = 12,
};

/* How far a troop flew in the last tick. Draw it at its position minus some share of this. */
typedef struct Step {
    int8_t x, y;
} Step;
