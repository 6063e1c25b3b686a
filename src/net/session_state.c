#include "net/session_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/paths.h"

enum { NOTICE_BYTES = 4096 }; /* more that go unread are dropped */

Bytes *session_message(Session *session, Message kind) {
    session->message.size = 0;
    bytes_put_u8(&session->message, (uint8_t)kind);
    return &session->message;
}

void session_send_wishes(Session *session) {
    Wishes *wishes = &session->wishes;
    if (session->welcomed && wishes->sent < wishes->waiting.size) {
        bytes_put(&session->outbox, wishes->waiting.data + wishes->sent,
                  wishes->waiting.size - wishes->sent);
        wishes->sent = wishes->waiting.size;
    }
}

void session_post(Session *session) {
    const Bytes *message = &session->message;
    if (message->data[0] >= MESSAGE_ORDERS) {
        bytes_put_block(&session->wishes.waiting, message->data, message->size);
        session_send_wishes(session);
    } else if (session->welcomed || message->data[0] <= MESSAGE_ENTER) {
        bytes_put_block(&session->outbox, message->data, message->size);
    }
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

void session_close(Session *session, const char *why) {
    if (session->phase != SESSION_CLOSED) {
        session->phase = SESSION_CLOSED;
        session->welcomed = false;
        error_set(&session->failure, NULL, 0, "%s", why);
    }
}

void session_detach(Session *session) {
    if (session->match) {
        match_leave_peers(session->match);
    }
    session->match = NULL;
}

void session_clear_round(Session *session) {
    Round *round = &session->round;
    session_detach(session);
    bytes_free(&round->unread);
    bytes_free(&round->plans);
    order_log_free(&round->agreed);
    for (int f = 0; f < FACTION_SLOTS; f++) {
        bytes_free(&round->parts[f].orders);
    }
    *round = (Round){0};
    session->ending = ENDING_NONE;
}

bool session_leads(const Session *session) {
    return session->phase == SESSION_INSIDE && session->lobby.leader == session->self;
}

char *session_label_of(const char *who) {
    if (player_is_bot(who)) {
        return text_copy(PLAYER_BOT_PREFIX);
    }
    char *stem = path_stem(who);
    char *label = text_format("%s%s", stem, strcmp(stem, who) == 0 ? "" : ".ini");
    free(stem);
    return label;
}
