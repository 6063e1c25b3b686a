/* Turns a person's previewed orders and plans into ordinary orders, each when its time comes, and
 * stops the plans that no longer make sense. */
#pragma once

#include "command/order_preview.h"
#include "match/match.h"

/* Gives the orders that can go now, and keeps the rest as a plan. The preview is of this tick, and
 * was made from this selection. It returns NULL, or the reason why some of it was refused. */
const char *planner_accept(Match *match, const OrderPreview *preview, const Selection *selection);

/* Call after every tick. It acts on the beat, but for launches that are timed to the tick. It
 * returns NULL, or the reason why a plan has just been given up. */
const char *planner_run(Match *match, int32_t faction);
