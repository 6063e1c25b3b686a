#include "net/session_state.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTICE_BYTES = 4096 }; /* more that go unread are dropped */

Bytes *session_envelope(Session *session, Envelope kind) {
    session->message.size = 0;
    bytes_put_u8(&session->message, (uint8_t)kind);
    return &session->message;
}

Bytes *session_message(Session *session, uint16_t to, Message kind) {
    Bytes *bytes = session_envelope(session, ENVELOPE_TO);
    bytes_put_u16(bytes, to);
    bytes_put_u8(bytes, (uint8_t)kind);
    return bytes;
}

void session_post(Session *session) {
    session->spoke = session->now;
    bytes_put_block(&session->outbox, session->message.data, session->message.size);
}

void session_notify(Session *session, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (session->notices.size < NOTICE_BYTES) {
        bytes_put_text(&session->notices, text);
    }
}

void session_notify_changes(Session *session, const Lobby *before) {
    const Lobby *lobby = &session->lobby;
    if (before->paused_by != NOBODY && lobby->paused_by == NOBODY && lobby->resumed_by != NOBODY) {
        session_notify(session, "%s has resumed", lobby->members[lobby->resumed_by].name);
    }
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Member *was = &before->members[i], *is = &lobby->members[i];
        if (i == session->self || was->presence == is->presence) {
            continue;
        }
        if (!is->presence) {
            session_notify(session, "%s has left", was->name);
        } else if (!was->presence) {
            session_notify(session, "%s has joined%s", is->name, is->faction ? "" : " to watch");
        } else if (is->faction && is->presence == PRESENCE_AWAY && !session->ending &&
                   !session->guest.log.ended) {
            session_notify(session, "%s is away, and their seat is held", is->name);
        } else if (is->faction && was->presence == PRESENCE_AWAY) {
            session_notify(session, "%s is back", is->name);
        }
    }
}

void session_close(Session *session, const char *why) {
    if (session->phase != SESSION_CLOSED) {
        session->phase = SESSION_CLOSED;
        error_set(&session->failure, NULL, 0, "%s", why);
    }
}

void session_detach(Session *session) {
    if (session->match) {
        match_leave_peers(session->match);
    }
    session->match = NULL;
}

bool session_read_signal(Session *session, int member, Reader *reader) {
    uint8_t kind = reader_u8(reader);
    Point at;
    at.x = reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT);
    at.y = reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT);
    if (kind >= SIGNAL_KINDS || member >= ROOM_PEOPLE || !reader_done(reader)) {
        return false;
    }
    Signal *signal = &session->signals[member];
    *signal = (Signal){signal->count % 1000000 + 1, (SignalKind)kind, at};
    return true;
}

void session_write_signal(Bytes *bytes, int member, SignalKind kind, Point at) {
    bytes_put_u8(bytes, (uint8_t)member);
    bytes_put_u8(bytes, (uint8_t)kind);
    bytes_put_i32(bytes, clamp_i32(at.x, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT));
    bytes_put_i32(bytes, clamp_i32(at.y, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT));
}
