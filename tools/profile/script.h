/* Real matches that no AI has a say in: the orders follow a script, so the play changes only with
 * the rules. In their last beats, garrisons, flights, landings and a battle all go on at once. */
#pragma once

#include "match/match.h"
#include "scenes.h"

typedef struct Script {
    const char *map;
    int32_t beats; /* it ends at the height of the battle */
} Script;

/* For SCENE_MATCH, SCENE_ORBITS or SCENE_WALLS. */
Script script_of(SceneKind kind);

/* Gives the orders of the beat that is starting. */
void script_give_orders(Match *match);
