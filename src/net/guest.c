#include "net/guest.h"

#include <string.h>

#include "match/order_bytes.h"

static const double REPORT_SECONDS = 0.5;

/* An order that has not come back by then was illegal when it arrived. */
static const double LONGEST_TRIP_SECONDS = 3;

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
    bytes_put_u32(bytes, setup->capacity);
    bytes_put_text(bytes, returns ? session->lobby.members[session->self].name : setup->name);
    bytes_put(bytes, returns ? &session->token : setup->tokens,
              (size_t)(returns   ? 1
                       : watches ? 0
                                 : setup->token_count) *
                  sizeof(Token));
    session_post(session);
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
    order_log_clear(&session->guest.log);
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
        order_log_clear(&session->guest.log);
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
    session->guest.log.last_hash = reader_u64(reader);
    session->guest.log.ended = true;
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
        if (guest->log.ended || !turn_read(&guest->log, reader)) {
            order_log_clear(&guest->log);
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
    int32_t behind = guest->log.ticks - match_sim(session->match)->tick;
    int32_t beat = TICKS_PER_BEAT * session->lobby.speed;
    if (order->faction != session->lobby.members[session->self].faction) {
        return "those are not your troops";
    }
    if (session->phase != SESSION_INSIDE || session->ending) {
        return "the host cannot be reached";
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
    guest->ordered = session->now;
    return NULL;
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

static void notice_the_end(Session *session) {
    if (session->ending || !match_is_finished(session->match)) {
        return;
    }
    session->ending = match_fault(session->match) ? ENDING_DIFFERS : ENDING_AGREED;
    if (session->ending == ENDING_DIFFERS && session->phase == SESSION_INSIDE) {
        bytes_put_u8(session_message(session, 0, MESSAGE_DIFFERS), session->lobby.round);
        session_post(session);
    }
}

static bool may_tick(void *context) {
    return !((const Session *)context)->ending;
}

static void ticked(void *context) {
    Session *session = context;
    int32_t tick = match_sim(session->match)->tick;
    if (tick % TICKS_PER_BEAT == LOG_HASH_PHASE) {
        if (session->guest.orders.size) {
            report(session, tick); /* before the allowance grows, so that one message holds it */
        }
        allowance_earn(&session->guest.allowance, ORDERS_A_BEAT);
    }
}

void guest_attach(Session *session, MatchPeers *peers) {
    session->guest.orders.size = 0;
    session->guest.reported_tick = -1;
    peers->may_tick = may_tick;
    peers->ticked = ticked;
    peers->send = send_order;
}

void guest_update(Session *session, double elapsed) {
    GuestState *guest = &session->guest;
    allowance_earn(&guest->allowance, elapsed * BEATS_PER_SECOND * ORDERS_A_BEAT);
    if (!session->match) {
        return;
    }
    if (session->now > guest->ordered + LONGEST_TRIP_SECONDS) {
        match_stop_awaiting(session->match);
    }
    if (!session->ending) {
        match_settle(session->match);
    }
    notice_the_end(session);
    int32_t tick = match_sim(session->match)->tick;
    bool awaited = tick == guest->log.ticks && tick != guest->reported_tick &&
                   (!session->lobby.clocked || session->ending);
    if (awaited || guest->orders.size || session->now >= guest->reported + REPORT_SECONDS) {
        report(session, tick);
    }
}
