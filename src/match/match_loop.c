/* The one loop: how orders reach the Sim and the log, and how a tick runs, leading or following. */
#include "map/map.h"
#include "match/fit.h"
#include "match/match.h"
#include "match/match_private.h"
#include "sim/footprint.h"

/* Further behind than this, in beats at speed 1, orders would be about a match that has moved on.
 */
enum { STALE_BEATS = 12 };

/* Memory is asked for ahead, for at least so many troops. */
enum { TROOPS_AHEAD = 200000 };

static const char *carry_out(Match *match, const Order *order) {
    const char *fault = match->changing ? "memory has run out" : order_give(match->sim, order);
    if (fault) {
        return fault;
    }
    match->groups_current = false;
    if (match->keeps_log) {
        match->changing = true;
        order_log_add_order(&match->log, match->sim->tick, order);
        match->changing = false;
    }
    return NULL;
}

static bool is_far_behind(const Match *match) {
    return match->followed->ticks - match->sim->tick >
           STALE_BEATS * TICKS_PER_BEAT * match_clock(match).speed;
}

static const char *send_to_leader(Match *match, const Order *order) {
    const char *fault = order_fault(match->sim, order);
    if (fault) {
        return fault;
    }
    if (!match_has_peers(match)) {
        return "this is a recording";
    }
    if (is_far_behind(match)) {
        return "this machine is still catching up";
    }
    fault = match->peers.send(match->peers.context, order);
    match->awaited += !fault;
    return fault;
}

const char *match_order(Match *match, const Order *order) {
    return match->followed ? send_to_leader(match, order) : carry_out(match, order);
}

void match_receive(Match *match, const Order *order) {
    order_log_add_order(&match->received, 0, order);
}

bool match_awaits_orders(const Match *match) {
    return match->awaited > 0;
}

void match_stop_awaiting(Match *match) {
    match->awaited = 0;
}

static const char *order_from_bot(void *match, const Order *order) {
    return match_order(match, order);
}

static void hear_bots(Match *match) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (match->seats[f].bot) {
            bot_listen(match->seats[f].bot, order_from_bot, match, &match->notice);
        }
    }
}

/* Everyone looks before anyone acts, so that no seat sees another's orders a beat early. */
static void ask_seats(Match *match) {
    AiOrders answers[FACTION_SLOTS] = {0};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Seat *seat = &match->seats[f];
        if (match->sim->factions[f].out) {
            continue;
        }
        if (seat->ai) {
            answers[f] = ai_think(seat->ai, match->sim, match_groups(match));
        } else if (seat->bot && bot_is_ready(seat->bot)) {
            bot_ask(seat->bot, match->map, match->sim, match_groups(match));
        }
    }
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        for (int i = 0; i < answers[f].count; i++) {
            match_order(match, &answers[f].orders[i]);
        }
    }
}

/* A live match takes a bot's answer whenever it comes, and any other waits for it. */
static void take_turn(Match *match) {
    if (match->setup.live) {
        hear_bots(match);
    }
    if (match->sim->tick % TICKS_PER_BEAT == 0 && !match->turn_taken) {
        match->turn_taken = true;
        ask_seats(match);
        if (!match->setup.live) {
            hear_bots(match);
        }
    }
}

static void give_received_orders(Match *match) {
    for (int i = 0; i < match->received.order_count; i++) {
        carry_out(match, &match->received.orders[i].order);
    }
    match->received.order_count = 0;
}

static void differ(Match *match, const char *how) {
    int32_t tick = match->sim->tick;
    error_set(&match->fault, NULL, 0,
              "the play first differs from the recording at tick %d (beat %d): %s", tick,
              tick / TICKS_PER_BEAT, how);
}

static void give_logged_orders(Match *match) {
    const OrderLog *log = match->followed;
    while (!match_fault(match) && match->log.order_count < log->order_count &&
           log->orders[match->log.order_count].tick <= match->sim->tick) {
        const TimedOrder *timed = &log->orders[match->log.order_count];
        const char *fault = timed->tick < match->sim->tick ? "an order has come too late"
                                                           : carry_out(match, &timed->order);
        if (fault) {
            differ(match, fault);
        } else if (match->awaited > 0 && match_has_person(match, timed->order.faction)) {
            match->awaited--;
        }
    }
}

static bool is_at_end_of_log(const Match *match) {
    return match->followed->ended && match->sim->tick >= match->followed->ticks;
}

static void follow(Match *match) {
    const Sim *sim = match->sim;
    bool over = sim->outcome != OUTCOME_PLAYING;
    if (match_is_finished(match) || match->changing) {
        return;
    }
    if (!over && !is_at_end_of_log(match) && !is_far_behind(match)) {
        take_turn(match);
    }
    match->turn_taken = true;
    give_logged_orders(match);
    if (match_fault(match)) {
        return;
    }
    if (over && sim->tick < match->followed->ticks) {
        differ(match, "the match is over too soon");
    } else if (is_at_end_of_log(match) && sim_hash(sim) != match->followed->last_hash) {
        differ(match, "the match ends in another state");
    } else {
        match->end_agrees = is_at_end_of_log(match);
    }
}

void match_settle(Match *match) {
    (match->followed ? follow : give_received_orders)(match);
}

/* Gives every order that comes before the next tick. False if there is no such tick yet. */
static bool prepare_tick(Match *match) {
    if (match->followed) {
        follow(match);
        return !match_fault(match) && match->sim->tick < match->followed->ticks;
    }
    take_turn(match);
    give_received_orders(match);
    return true;
}

static void log_tick(Match *match) {
    const Sim *sim = match->sim;
    match->log.ticks = sim->tick;
    if (sim->tick % TICKS_PER_BEAT == LOG_HASH_PHASE) {
        uint64_t hash = sim_hash(sim);
        if (match->followed && hash != match->followed->hashes[match->log.hash_count]) {
            differ(match, "the state has another hash");
        }
        order_log_add_hash(&match->log, hash);
    }
}

/* A system may lend memory that it lacks, and a tick cannot be taken back, so it asks first. */
static void find_room(Match *match) {
    const Sim *sim = match->sim;
    int64_t troops = sim_troops_alive(sim) + footprint_next_troops(sim);
    if (troops <= match->troops_with_room || troops <= TROOPS_AHEAD) {
        return;
    }
    if (fit_troops(troops + TROOPS_AHEAD - match->troops_with_room)) {
        match->troops_with_room = troops + TROOPS_AHEAD;
    } else {
        match_starve(match);
    }
}

bool match_tick(Match *match) {
    const MatchPeers *peers = &match->peers;
    if (match_is_finished(match)) {
        return false;
    }
    if ((match->sim->tick + 1) % TICKS_PER_BEAT == 0 && !match_starvation(match)) {
        find_room(match);
    }
    if (match_starvation(match) || (peers->may_tick && !peers->may_tick(peers->context)) ||
        !prepare_tick(match)) {
        return false;
    }
    match->changing = true;
    if (!sim_tick(match->sim)) {
        match_starve(match);
        return false;
    }
    match->turn_taken = match->groups_current = false;
    if (match->keeps_log) {
        log_tick(match);
    }
    match->changing = false;
    if (match->followed && (is_at_end_of_log(match) || match->sim->outcome != OUTCOME_PLAYING)) {
        follow(match);
    } else if (!match_fault(match)) {
        keyframes_offer(&match->keyframes, match->sim);
    }
    if (peers->ticked) {
        peers->ticked(peers->context);
    }
    return true;
}

void match_stop_after(Match *match, int32_t beats) {
    match->last_tick = (int64_t)beats * TICKS_PER_BEAT;
}

bool match_is_finished(const Match *match) {
    const OrderLog *log = match->followed;
    if (!log) {
        return match->sim->outcome != OUTCOME_PLAYING || match->sim->tick >= match->last_tick;
    }
    /* A recording that was cut short has no end, and nobody will add one. */
    return match_fault(match) || match->end_agrees ||
           (!log->ended && !match_has_peers(match) && match->sim->tick >= log->ticks);
}

const char *match_fault(const Match *match) {
    return match->fault.text[0] ? match->fault.text : NULL;
}

const char *match_starvation(const Match *match) {
    return match->starvation.text[0] ? match->starvation.text : NULL;
}

void match_starve(Match *match) {
    error_set(&match->starvation, NULL, 0,
              "out of memory after %d beats of %s at swarm %d; close other programs, or use a "
              "smaller swarm factor",
              match->sim->tick / TICKS_PER_BEAT, match_map(match)->name, match->setup.swarm);
}

bool match_is_intact(const Match *match) {
    return !match->changing;
}
