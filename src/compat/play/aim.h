/* The first release's cursor, which weighed a star as it stood and gave its orders at once. */
#pragma once

#include "match/match.h"
#include "play/player_input.h"

OrderPreview aim_at(const Selection *selection, const Sim *sim, Place to, Manner manner);
OrderPreview commander_aim(const PlayerInput *player);

/* Gives the orders, and returns NULL or the reason why one was refused. The selection must have
 * followed a survey of this tick. */
const char *aim_give(const OrderPreview *aim, const Selection *selection, Match *match);

typedef struct AimWords {
    char action[48]; /* "build, 100" */
    char detail[64]; /* "120 troops go" */
} AimWords;

AimWords aim_words(const OrderPreview *aim);
