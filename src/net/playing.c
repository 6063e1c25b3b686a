#include "net/playing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "match/order_bytes.h"
#include "match/seat.h"

static const double REPORT_SECONDS = 0.5;

/* An order that has not come back by then was turned down. */
static const double LONGEST_TRIP_SECONDS = 3;

static int32_t own_faction(const Session *session) {
    return session->lobby.members[session->self].faction;
}

static int32_t tick_of(const Session *session) {
    return match_sim(session->match)->tick;
}

static bool plays(const Session *session, int32_t faction) {
    return faction == own_faction(session) ||
           (session_leads(session) && session->lobby.held[faction]);
}

/* A label is only ever the name of an installed AI, or the sign of what was chosen here. */
static const char *player_for_room(const Session *session, int32_t faction, Role *role) {
    const char *label = session->lobby.players[faction], *chosen = session->players[faction];
    char *own = chosen ? session_label_of(chosen) : NULL, fitted[PLAYER_LABEL_BYTES + 1];
    lobby_set_text(fitted, sizeof fitted, own ? own : "");
    free(own);
    bool ours = chosen && !session->lobby.seats[faction] && strcmp(fitted, label) == 0;
    const char *who = ours ? chosen : player_is_human(label) ? "normal" : seat_stand_in(label);
    *role = ours || who == label ? ROLE_FOR_ROOM : ROLE_STAND_IN;
    return who;
}

/* In lockstep whoever could be given the lead has every faction's player think along, so that it
 * can go on just as it would have. */
static bool seat_player(Session *session, int32_t faction, Error *error) {
    FactionPart *part = &session->round.parts[faction];
    bool ready = !session->lobby.clocked && (own_faction(session) || session->self == HOST);
    Role role = faction == own_faction(session)    ? ROLE_OWN
                : ready || plays(session, faction) ? ROLE_FOR_ROOM
                                                   : ROLE_NONE;
    if (role == part->role || (role == ROLE_FOR_ROOM && part->role == ROLE_STAND_IN)) {
        return true;
    }
    const char *who = role == ROLE_NONE       ? "idle"
                      : role != ROLE_OWN      ? player_for_room(session, faction, &role)
                      : session->setup.player ? session->setup.player
                                              : PLAYER_HUMAN;
    part->role = role;
    part->bot = player_is_bot(who);
    return match_seat(session->match, faction, who, error);
}

static bool seat_players(Session *session, Error *error) {
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        if (match_map(session->match)->present[f] && !seat_player(session, f, error)) {
            return false;
        }
    }
    return true;
}

static int32_t delay_in_ticks(const Session *session) {
    const Lobby *lobby = &session->lobby;
    return lobby->paused_by != NOBODY
               ? 0
               : (int32_t)lround(session->delay * TICKS_PER_SECOND * lobby->speed);
}

/* By the clock each faction's orders go as one wish, to take hold after the room's delay. */
static void wish_orders(Session *session) {
    Round *round = &session->round;
    for (FactionPart *part = round->parts; part < round->parts + FACTION_SLOTS; part++) {
        if (part->orders.size) {
            Bytes *bytes = session_message(session, MESSAGE_ORDERS);
            bytes_put_u32(bytes, session->lobby.round);
            bytes_put_i32(bytes, round->parts_tick + delay_in_ticks(session));
            bytes_put(bytes, part->orders.data, part->orders.size);
            session_post(session);
            part->orders.size = 0;
            round->ordered = session->now;
        }
    }
}

static void turn_to_this_tick(Session *session) {
    Round *round = &session->round;
    if (round->parts_tick == tick_of(session)) {
        return;
    }
    if (session->lobby.clocked) {
        wish_orders(session);
    }
    round->parts_tick = tick_of(session);
    for (FactionPart *part = round->parts; part < round->parts + FACTION_SLOTS; part++) {
        part->orders.size = 0;
        part->answered = false;
    }
}

static const char *send_order(void *context, const Order *order) {
    Session *session = context;
    Order sent = *order;
    turn_to_this_tick(session);
    if (session->lobby.clocked) {
        if (session->phase != SESSION_INSIDE || session->ending) {
            return "the room cannot be reached";
        }
        if (!plays(session, order->faction)) {
            return "those are not your troops";
        }
        if (!allowance_spend(&session->allowance, 1)) {
            return "that is too many orders at once";
        }
        if (order->kind == ORDER_SEND_GROUP) { /* the swarm flies on while the order travels */
            int32_t behind = session->round.horizon - tick_of(session);
            sent.radius = min_i32(sent.radius, INT32_MAX / 2) +
                          clamp_i32(behind + delay_in_ticks(session), 0, WORLD_LIMIT) * UNIT;
        }
    }
    order_write(&session->round.parts[order->faction].orders, &sent);
    return NULL;
}

bool playing_attach(Session *session, MatchPeers *peers, Error *error) {
    peers->agreed = &session->round.agreed;
    peers->send = send_order;
    return seat_players(session, error);
}

/* An answer is given again whenever it may not have counted. */
static void answer_the_beat(Session *session) {
    Round *round = &session->round;
    bool due = round->parts_tick == round->horizon && match_has_had_turn(session->match) &&
               session->phase == SESSION_INSIDE;
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        FactionPart *part = &round->parts[f];
        bool answers = due && plays(session, f);
        if (answers && !part->answered) {
            bool stands_in =
                part->role == ROLE_STAND_IN && !match_sim(session->match)->factions[f].out;
            Bytes *bytes = session_message(session, MESSAGE_ANSWER);
            bytes_put_u32(bytes, session->lobby.round);
            bytes_put_i32(bytes, round->horizon);
            bytes_put_u8(bytes, (uint8_t)f);
            bytes_put_u8(bytes,
                         (uint8_t)(part->bot * ANSWER_BY_BOT + stands_in * ANSWER_STANDS_IN));
            bytes_put(bytes, part->orders.data, part->orders.size);
            session_post(session);
        }
        part->answered = answers;
    }
}

static void restore_plans(Session *session, Plans *plans) {
    Reader reader = reader_of(session->kept_plans.data, session->kept_plans.size);
    if (reader_u32(&reader) == session->lobby.round && plans->count == 0) {
        plans_read(plans, match_sim(session->match), &reader);
        if (!reader_done(&reader)) {
            plans_clear(plans);
        }
    }
}

/* The room keeps as many of a person's plans as fit, for a machine that starts again. */
static void keep_plans(Session *session, const Plans *plans) {
    Plans fitting = *plans;
    Bytes *bytes = NULL, *kept = &session->round.plans;
    do {
        bytes = session_message(session, MESSAGE_PLANS);
        bytes_put_u32(bytes, session->lobby.round);
        plans_write(&fitting, bytes);
    } while (bytes->size > PLANS_BYTES && fitting.count--);
    if (session->welcomed &&
        (bytes->size != kept->size || memcmp(bytes->data, kept->data, kept->size) != 0)) {
        kept->size = 0;
        bytes_put(kept, bytes->data, bytes->size);
        session_post(session);
    }
}

static Claim claim_of(const Match *match) {
    const Sim *sim = match_sim(match);
    if (match_is_finished(match)) {
        return (Claim){sim->tick, true, sim_hash(sim)};
    }
    int index = (match_log(match)->hash_count - 1) / CLAIM_BEATS * CLAIM_BEATS;
    return match_log(match)->hash_count > 0
               ? (Claim){log_hash_tick(index), false, match_log(match)->hashes[index]}
               : (Claim){0};
}

static void notice_the_end(Session *session) {
    Claim end = session->lobby.end, own = session->round.claim;
    if (end.final && !session->ending && (own.final || tick_of(session) >= end.tick)) {
        session->ending = claim_equals(own, end) ? ENDING_AGREED : ENDING_DIFFERS;
    }
}

static void update_match(Session *session) {
    Round *round = &session->round;
    Match *match = session->match;
    Error error;
    if (lobby_is_running(&session->lobby) && !seat_players(session, &error)) {
        session_notify(session, "%s", error.text);
    }
    if (session->now > round->ordered + LONGEST_TRIP_SECONDS) {
        match_stop_awaiting(match);
    }
    match_settle(match);
    turn_to_this_tick(session);
    round->claim = round->claim.final ? round->claim : claim_of(match);
    notice_the_end(session);
    int32_t person = match_human(match);
    if (!round->caught_up && round->horizon_known &&
        round->horizon - tick_of(session) < TICKS_PER_SECOND * session->lobby.speed) {
        round->caught_up = true;
        restore_plans(session, match_plans(match, person));
    }
    if (round->caught_up && person) {
        keep_plans(session, match_plans(match, person));
    }
}

static void report(Session *session) {
    Round *round = &session->round;
    if (session->now < session->reported + REPORT_SECONDS &&
        claim_equals(round->claim, round->reported_claim) &&
        round->log_bytes < round->reported_bytes + UNREPORTED_BYTES / 4) {
        return;
    }
    Bytes *bytes = session_message(session, MESSAGE_REPORT);
    bytes_put_u32(bytes, session->lobby.round);
    bytes_put_i32(bytes, session->match ? tick_of(session) : -1);
    bytes_put_u64(bytes, round->log_bytes);
    bytes_put_u16(bytes, session->stamp ? (uint16_t)(session->stamp + stamp_of(session->now)) : 0);
    claim_write(session->match ? round->claim : (Claim){0}, bytes);
    session_post(session);
    session->reported = session->now;
    round->reported_claim = round->claim;
    round->reported_bytes = round->log_bytes;
}

void playing_update(Session *session) {
    if (session->match) {
        update_match(session);
    }
    report(session);
    if (session->match) {
        (session->lobby.clocked ? wish_orders : answer_the_beat)(session);
    }
}
