/* The one loop: how orders reach the Sim and the log, and how a tick runs. */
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

/* Peers are not left without a word for longer, while a bot thinks. */
static const double LISTENING_SECONDS = 0.1;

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
    MatchClock clock = match_clock(match);
    return match->setup.live &&
           clock.horizon - match->sim->tick > STALE_BEATS * TICKS_PER_BEAT * clock.speed;
}

static const char *send_to_peers(Match *match, const Order *order) {
    const char *fault = order_fault(match->sim, order);
    if (fault) {
        return fault;
    }
    if (is_far_behind(match)) {
        return "this machine is still catching up";
    }
    fault = match->peers.send(match->peers.context, order);
    match->awaited[order->faction] += !fault && match->setup.live;
    return fault;
}

const char *match_order(Match *match, const Order *order) {
    return match->followed          ? "this is a recording"
           : match_has_peers(match) ? send_to_peers(match, order)
                                    : carry_out(match, order);
}

bool match_awaits_orders(const Match *match, int32_t faction) {
    return match->awaited[faction] > 0;
}

/* A bot is told what each of its orders moved, and that depends on those before it. With peers they
 * take hold later, so they are first given in a copy. */
typedef struct BotTurn {
    Match *match;
    Sim *copy; /* or NULL */
} BotTurn;

static const char *order_from_bot(void *context, const Order *order) {
    const BotTurn *turn = context;
    const char *fault = turn->copy ? order_give(turn->copy, order) : NULL;
    return fault ? fault : match_order(turn->match, order);
}

static void hear_bot(Match *match, Bot *bot) {
    int orders = bot_listen(bot, match->setup.live ? 0 : LISTENING_SECONDS, &match->notice);
    bool rehearses = orders > 1 && match_has_peers(match);
    BotTurn turn = {match, rehearses ? match_copy_sim(match) : NULL};
    if (rehearses && !turn.copy) {
        match_starve(match);
    } else if (orders > 0) {
        bot_give_orders(bot, rehearses ? turn.copy : match->sim, order_from_bot, &turn);
    }
    sim_destroy(turn.copy);
}

/* A live match takes a bot's answer whenever it comes, and any other takes them in turn. */
static void hear_bots(Match *match) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        Bot *bot = match->seats[f].bot;
        if (bot) {
            hear_bot(match, bot);
        }
        if (bot && bot_is_thinking(bot) && !match->setup.live) {
            return;
        }
    }
}

static bool waits_for_a_bot(const Match *match) {
    bool thinks = false;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        thinks |= match->seats[f].bot && bot_is_thinking(match->seats[f].bot);
    }
    return thinks && !match->setup.live;
}

/* Everyone looks before anyone acts, so that no seat sees another's orders a beat early. One that
 * has yet to see its last orders take hold would only give them again. */
static void ask_seats(Match *match) {
    AiOrders answers[FACTION_SLOTS] = {0};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Seat *seat = &match->seats[f];
        if (match->sim->factions[f].out || match_awaits_orders(match, f)) {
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

static void take_turn(Match *match) {
    if (match->setup.live) {
        hear_bots(match);
    }
    if (match->sim->tick % TICKS_PER_BEAT == 0 && !match->seats_asked && !is_far_behind(match)) {
        ask_seats(match);
    }
    match->seats_asked = true;
    for (bool listens = true; listens && waits_for_a_bot(match);
         listens = !match_has_peers(match)) {
        hear_bots(match);
    }
}

bool match_has_had_turn(const Match *match) {
    return match->sim->tick % TICKS_PER_BEAT == 0 && match->seats_asked && !waits_for_a_bot(match);
}

static void give_agreed_orders(Match *match) {
    OrderLog *agreed = match->peers.agreed;
    for (const Order *order; (order = order_log_take(agreed, match->sim->tick));) {
        carry_out(match, order);
        match->awaited[order->faction] -= match_awaits_orders(match, order->faction);
    }
}

/* Gives every order that comes before the next tick. False if some may yet come. */
static bool lead(Match *match) {
    take_turn(match);
    if (!match_has_peers(match)) {
        return true;
    }
    if (waits_for_a_bot(match)) {
        return false;
    }
    give_agreed_orders(match);
    return match->sim->tick < match_clock(match).horizon;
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

/* False if there is no next tick yet. */
static bool prepare_tick(Match *match) {
    if (!match->followed) {
        return lead(match);
    }
    follow(match);
    return !match_fault(match) && match->sim->tick < match->followed->ticks;
}

void match_settle(Match *match) {
    if (!match_is_finished(match) && !match_starvation(match)) {
        prepare_tick(match);
    }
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
    if (match_is_finished(match)) {
        return false;
    }
    if ((match->sim->tick + 1) % TICKS_PER_BEAT == 0 && !match_starvation(match)) {
        find_room(match);
    }
    if (match_starvation(match) || !prepare_tick(match)) {
        return false;
    }
    match->changing = true;
    if (!sim_tick(match->sim)) {
        match_starve(match);
        return false;
    }
    match->seats_asked = match->groups_current = false;
    if (match->keeps_log) {
        log_tick(match);
    }
    match->changing = false;
    if (match->followed && (is_at_end_of_log(match) || match->sim->outcome != OUTCOME_PLAYING)) {
        follow(match);
    } else if (!match_fault(match)) {
        keyframes_offer(&match->keyframes, match->sim);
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
           (!log->ended && match->sim->tick >= log->ticks);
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
