#include "net/guest.h"

#include <string.h>

#include "match/order_bytes.h"

static const double REPORT_SECONDS = 0.5;

/* An order that has not come back by then was illegal when it arrived. */
static const double LONGEST_TRIP_SECONDS = 3;

/* Further behind than this, in beats at speed 1, orders would be about a match that has moved on.
 */
enum { STALE_BEATS = 12 };

void guest_greet(Session *session) {
    const SessionSetup *setup = &session->setup;
    bool returns = session->self > 0;
    bool watches = returns ? !session->lobby.members[session->self].faction : setup->watches;
    session->guest.welcomed = false;
    Bytes *bytes = session_envelope(session, ENVELOPE_ENTER);
    bytes_put_u16(bytes, ENVELOPE_VERSION);
    bytes_put_text(bytes, setup->code);
    bytes_put_u8(bytes, MESSAGE_HELLO);
    bytes_put_u16(bytes, WIRE_VERSION);
    bytes_put_u8(bytes, (uint8_t)((watches ? HELLO_WATCHES : 0) | (returns ? HELLO_RETURNS : 0) |
                                  (setup->keeps_time ? HELLO_KEEPS_TIME : 0)));
    bytes_put_u32(bytes, setup->stamina);
    bytes_put_text(bytes, returns ? session->lobby.members[session->self].name : setup->name);
    bytes_put(bytes, returns ? &session->token : setup->tokens,
              (size_t)(returns   ? 1
                       : watches ? 0
                                 : setup->token_count) *
                  sizeof(Token));
    session_post(session);
}

static void empty_log(GuestState *guest) {
    guest->log.order_count = guest->log.hash_count = guest->horizon = 0;
    guest->ended = false;
}

/* The whole log follows, and whoever has come back skips what they have played. */
static bool hear_welcome(Session *session, Reader *reader) {
    uint8_t self = reader_u8(reader);
    const uint8_t *token = reader_take(reader, TOKEN_BYTES);
    if (!reader_done(reader) || self < 1 || self >= ROOM_PEOPLE) {
        return false;
    }
    session->self = self;
    memcpy(session->token.bytes, token, TOKEN_BYTES);
    session->guest.welcomed = true;
    session->guest.reported_tick = -1;
    empty_log(&session->guest);
    return true;
}

static bool hear_map(Session *session, const Reader *reader) {
    Error error;
    Map *map = reader->left <= SHARED_MAP_BYTES
                   ? map_parse_stored((const char *)reader->data, reader->left, "map", &error)
                   : NULL;
    if (map) {
        map_destroy(session->map);
        session->map = map;
    }
    return map != NULL;
}

static bool hear_lobby(Session *session, Reader *reader) {
    Lobby before = session->lobby, lobby = lobby_read(reader);
    if (!reader_done(reader) || !session->map) {
        return false;
    }
    session->lobby = lobby;
    if (lobby.playing && (!before.playing || lobby.round != before.round)) {
        session_detach(session);
        empty_log(&session->guest);
        session->ending = ENDING_NONE;
        session->match_due = true;
    }
    session->match_due &= lobby.playing;
    if (session->phase == SESSION_INSIDE) {
        session_notify_changes(session, &before);
    }
    session->phase = SESSION_INSIDE;
    return true;
}

static bool hear_end(Session *session, Reader *reader) {
    bool differs = reader_u8(reader) != 0;
    session->guest.last_hash = reader_u64(reader);
    session->guest.ended = true;
    session->ending = differs ? ENDING_DIFFERS : session->ending;
    return reader_done(reader);
}

bool guest_hear(Session *session, Reader *reader) {
    GuestState *guest = &session->guest;
    uint8_t kind = reader_u8(reader);
    if (!guest->welcomed) { /* until then, it overhears what is meant for the others */
        return kind != MESSAGE_WELCOME || hear_welcome(session, reader);
    }
    switch (kind) {
    case MESSAGE_MAP:
        return hear_map(session, reader);
    case MESSAGE_LOBBY:
        return hear_lobby(session, reader);
    case MESSAGE_SIGNAL:
        return session_read_signal(session, reader_u8(reader), reader);
    case MESSAGE_END:
        return hear_end(session, reader);
    case MESSAGE_TURN:
        if (guest->ended || !turn_read(&guest->log, &guest->horizon, reader)) {
            empty_log(guest);
            return false;
        }
        return true;
    default:
        return false;
    }
}

static const char *send_order(void *context, const Order *order) {
    Session *session = context;
    GuestState *guest = &session->guest;
    const Sim *sim = session->match->sim;
    int32_t behind = guest->horizon - sim->tick, beat = TICKS_PER_BEAT * session->lobby.speed;
    const char *fault = order_fault(sim, order);
    if (fault) {
        return fault;
    }
    if (order->faction != session->lobby.members[session->self].faction) {
        return "those are not your troops";
    }
    if (session->phase != SESSION_INSIDE || session->ending) {
        return "the host cannot be reached";
    }
    if (behind > STALE_BEATS * beat) {
        return "this machine is still catching up";
    }
    if (!allowance_spend(&guest->allowance, 1)) {
        return "that is too many orders at once";
    }
    Order sent = *order;
    if (order->kind == ORDER_SEND_GROUP && session->lobby.clocked) {
        /* The swarm flies on while the order travels. */
        sent.radius = min_i32(sent.radius, INT32_MAX / 2) + (max_i32(behind, 0) + beat) * UNIT;
    }
    order_write(&guest->orders, &sent);
    guest->relay.awaited++;
    guest->ordered = session->now;
    return NULL;
}

bool guest_attach(Session *session, Match *match, Error *error) {
    GuestState *guest = &session->guest;
    guest->relay = (MatchRelay){.send = send_order, .context = session};
    guest->next_order = 0;
    guest->orders.size = 0;
    guest->reported_tick = -1;
    match->relay = &guest->relay;
    int32_t faction = match->own;
    if (!faction || !session->setup.player) {
        return true;
    }
    match->own = 0;
    return session_seat(match, faction, session->setup.player, true, error);
}

static void report(Session *session, int32_t tick) {
    GuestState *guest = &session->guest;
    if (session->phase == SESSION_INSIDE) {
        Bytes *bytes = session_message(session, 0, MESSAGE_REPORT);
        bytes_put_u8(bytes, session->lobby.round);
        bytes_put_i32(bytes, tick);
        bytes_put(bytes, guest->orders.data, guest->orders.size);
        session_post(session);
    }
    guest->orders.size = 0;
    guest->reported_tick = tick;
    guest->reported = session->now;
}

static void differ(Session *session) {
    session->ending = ENDING_DIFFERS;
    if (session->phase == SESSION_INSIDE) {
        bytes_put_u8(session_message(session, 0, MESSAGE_DIFFERS), session->lobby.round);
        session_post(session);
    }
}

/* Does all that comes before the next tick: the turn of a player here, and the orders so far. */
static void settle(Session *session) {
    GuestState *guest = &session->guest;
    Match *match = session->match;
    const Sim *sim = match->sim;
    bool last = sim->outcome != OUTCOME_PLAYING || (guest->ended && sim->tick == guest->horizon);
    if (!last &&
        guest->horizon - sim->tick <= STALE_BEATS * TICKS_PER_BEAT * session->lobby.speed) {
        match_take_turns(match);
    }
    match->turns_taken = true;
    for (; guest->next_order < guest->log.order_count; guest->next_order++) {
        const TimedOrder *timed = &guest->log.orders[guest->next_order];
        if (timed->tick > sim->tick) {
            break;
        }
        if (timed->tick < sim->tick || match_carry_out(match, &timed->order)) {
            differ(session);
            return;
        }
        guest->relay.awaited -= timed->order.faction == match->own && guest->relay.awaited > 0;
    }
    if (last && sim->tick < guest->horizon) {
        differ(session);
    } else if (last && guest->ended) {
        if (sim->tick == guest->horizon && sim_hash(sim) == guest->last_hash) {
            session->ending = ENDING_AGREED;
        } else {
            differ(session);
        }
    }
}

void guest_update(Session *session, double elapsed) {
    GuestState *guest = &session->guest;
    allowance_earn(&guest->allowance, elapsed * BEATS_PER_SECOND * ORDERS_A_BEAT);
    if (session->now > guest->ordered + LONGEST_TRIP_SECONDS) {
        guest->relay.awaited = 0;
    }
    if (!session->match) {
        return;
    }
    if (!session->ending) {
        settle(session);
    }
    int32_t tick = session->match->sim->tick;
    bool awaited = tick == guest->horizon && tick != guest->reported_tick &&
                   (!session->lobby.clocked || session->ending);
    if (awaited || guest->orders.size || session->now >= guest->reported + REPORT_SECONDS) {
        report(session, tick);
    }
}

bool guest_tick(Session *session) {
    GuestState *guest = &session->guest;
    Match *match = session->match;
    if (!session->ending) {
        settle(session);
    }
    if (session->ending || match->sim->tick >= guest->horizon || !match_tick(match)) {
        return false;
    }
    int32_t tick = match->sim->tick;
    if (tick % TICKS_PER_BEAT == REPLAY_HASH_PHASE) {
        int last = match->log.hash_count - 1;
        if (guest->orders.size) {
            report(session, tick); /* before the allowance grows, so that one message holds it */
        }
        allowance_earn(&guest->allowance, ORDERS_A_BEAT);
        if (match->log.hashes[last] != guest->log.hashes[last]) {
            differ(session);
        }
    }
    return true;
}
