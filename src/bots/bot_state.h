/* What a bot is told on each beat. docs/bots.md is the protocol. */
#pragma once

#include "bots/group_tracker.h"
#include "map/map.h"

enum { ORDER_SKIPPED = -1 };

/* What one reader's states carry over from beat to beat. Start from zero. */
typedef struct BotView {
    GroupTracker tracker;
    int32_t moved[MAX_ORDERS_PER_BEAT]; /* by each order of its last answer, or ORDER_SKIPPED */
    int order_count;
} BotView;

/* The next state: one line of JSON, as a new string with no newline. Faction 0 is an onlooker. */
char *bot_view_line(BotView *view, const Map *map, const Sim *sim, const GroupList *groups,
                    int32_t faction);
void bot_view_free(BotView *view);
