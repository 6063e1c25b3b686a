/* What it takes to build, upgrade, destroy or capture a star, and what that brings. Gains and
 * losses are both reckoned in troops. */
#pragma once

#include "ai/turn.h"

/* What stands in the way when our troops land, and what is to be had. */
typedef struct Obstacle {
    int32_t star, owner, level;
    int32_t defenders; /* there, or sure to come */
    int32_t helpers;   /* who may come in time, if they are sent at once */
    int32_t late;      /* on their way, but too late to save it */
    int32_t health;    /* to destroy the star, or to undo a rival's claim */
    int32_t invested;  /* a rival's progress there */
    int32_t price;     /* to build or upgrade it then */
    int32_t life;      /* beats from then until a nova empties it, or FOREVER */
} Obstacle;

/* The star for a landing `beats` from now, of which its holder gets `warning` beats' notice. */
Obstacle payback_obstacle(const AiTurn *turn, int32_t star, int32_t beats, int32_t warning);

/* The troops that the job takes. A raid only destroys, and does not stay to build. */
int32_t payback_need(const AiTurn *turn, const Obstacle *obstacle, bool raid);

/* What comes back for each troop that goes, in percent, times the script's weight for the job. */
int32_t payback_worth(const AiTurn *turn, const Obstacle *obstacle, bool raid);

/* The troops that `faction` has at its other stars within `beats` of `star`. */
int32_t payback_helpers(const AiTurn *turn, int32_t star, int32_t faction, int32_t beats);
