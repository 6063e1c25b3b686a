/* A close call is settled by playing it out: the order is given in a copy of the match, in which
 * nobody gives another. It is given now, and again a beat later, since a click takes a moment, and
 * only an outcome that both agree on counts. */
#pragma once

#include "command/order_preview.h"
#include "match/match.h"

/* Narrows each need of a preview of this tick that is too close to call, if the match is small
 * enough to rehearse between two frames. */
void rehearsal_settle(Match *match, OrderPreview *preview);
