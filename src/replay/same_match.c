#include "replay/same_match.h"

#include <string.h>

#include "map/map.h"
#include "match/resume.h"

/* Only the person's seat is compared, since an AI takes a bot's in a continued match. */
bool replay_has_same_start(const Replay *replay, const Match *match) {
    const Map *map = replay->map;
    MatchSetup setup = match_setup_alone(match);
    bool same = replay->info.seed == setup.seed && replay->info.swarm == setup.swarm &&
                map->size == setup.map->size && memcmp(map->text, setup.map->text, map->size) == 0;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        bool person = player_is_human(replay->info.players[f]);
        same &= (person == player_is_human(setup.players[f]) ||
                 person == player_is_human(match_player(match, f))) &&
                replay->info.extra_troops[f] == setup.extra_troops[f];
    }
    return same;
}

/* The hashes vouch for the details. */
static bool same_order(const TimedOrder *a, const TimedOrder *b) {
    return a->tick == b->tick && a->order.kind == b->order.kind &&
           a->order.faction == b->order.faction &&
           (a->order.kind == ORDER_RESIGN || a->order.to.star == b->order.to.star);
}

static bool log_begins_with(const OrderLog *log, const OrderLog *start) {
    bool same = start->hash_count <= log->hash_count && start->order_count <= log->order_count;
    for (int i = 0; same && i < start->hash_count; i++) {
        same = start->hashes[i] == log->hashes[i];
    }
    for (int i = 0; same && i < start->order_count; i++) {
        same = same_order(&start->orders[i], &log->orders[i]);
    }
    return same;
}

bool replay_is_earlier_part(const Replay *replay, const Match *match) {
    return replay && replay->info.ticks <= match_sim(match)->tick &&
           replay_has_same_start(replay, match) && log_begins_with(match_log(match), &replay->log);
}
