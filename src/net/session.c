#include "net/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/guest.h"
#include "net/host.h"
#include "net/host_play.h"

enum { CATCHING_UP_BYTES = 4 * 1024 * 1024 };

static const double PULSE_SECONDS = 0.9;

Session *session_create_guest(const SessionSetup *setup) {
    Session *session = memory_new(1, sizeof *session);
    session->setup = *setup;
    session->setup.code = text_copy(setup->code);
    session->setup.name = text_copy(setup->name ? setup->name : "");
    session->setup.player = setup->player ? text_copy(setup->player) : NULL;
    session->lobby = (Lobby){.swarm = 1, .speed = 1, .paused_by = NOBODY, .resumed_by = NOBODY};
    session->guest.allowance = allowance_full(ORDERS_AT_ONCE);
    return session;
}

Session *session_create_host(const SessionSetup *setup, const Map *map, Error *error) {
    Session *session = session_create_guest(setup);
    session->hosts = true;
    session->host.catching_up = allowance_full(CATCHING_UP_BYTES);
    session->lobby.members[0] = (Member){.presence = PRESENCE_HERE, .capacity = setup->capacity};
    if (!host_set_map(session, map, error)) {
        session_destroy(session);
        return NULL;
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        host_set_player(session, f, 1, NULL);
    }
    return session;
}

void session_destroy(Session *session) {
    session_detach(session);
    free((char *)session->setup.code);
    free((char *)session->setup.name);
    free((char *)session->setup.player);
    for (int f = 0; f < FACTION_SLOTS; f++) {
        free(session->host.players[f]);
    }
    map_destroy(session->map);
    order_log_free(&session->guest.log);
    bytes_free(&session->guest.orders);
    bytes_free(&session->outbox);
    bytes_free(&session->notices);
    bytes_free(&session->message);
    free(session);
}

void session_connected(Session *session, double now) {
    session->now = session->heard = now;
    session->outbox.size = 0;
    if (!session->hosts) {
        guest_greet(session);
        return;
    }
    Bytes *bytes = session_envelope(session, ENVELOPE_OPEN);
    bytes_put_u16(bytes, ENVELOPE_VERSION);
    bytes_put_text(bytes, session->setup.code);
    bytes_put_u8(bytes, session->setup.needs_pulses);
    session_post(session);
}

void session_disconnected(Session *session, const char *why) {
    if (session->hosts || session->phase == SESSION_ENTERING) {
        session_close(session, why);
    } else if (session->phase != SESSION_CLOSED) {
        session->phase = SESSION_CUT_OFF;
        session->guest.welcomed = false;
    }
}

static void take_refusal(Session *session, uint8_t why) {
    if (why == REFUSAL_SILENT || why == REFUSAL_BUSY) {
        session_disconnected(session, refusal_text((Refusal)why));
    } else if (why == REFUSAL_NO_ROOM && session->phase == SESSION_CUT_OFF) {
        session_close(session, refusal_text(REFUSAL_HOST_GONE));
    } else {
        session->found_full = why == REFUSAL_FULL && !session->setup.watches;
        session_close(session, refusal_text(why < REFUSAL_COUNT ? (Refusal)why : REFUSAL_VERSION));
    }
}

void session_receive(Session *session, const uint8_t *data, size_t size, double now) {
    Reader reader = reader_of(data, size);
    uint8_t kind = reader_u8(&reader);
    session->heard = now;
    if (session->phase == SESSION_CLOSED || kind == ENVELOPE_PULSE) {
        return;
    }
    if (kind == ENVELOPE_REFUSED) {
        take_refusal(session, reader_u8(&reader));
    } else if (session->hosts) {
        host_receive(session, (Envelope)kind, &reader);
    } else if (kind != ENVELOPE_FROM || reader_u16(&reader) || !guest_hear(session, &reader)) {
        session_close(session, "the host sent something that makes no sense");
    }
}

void session_update(Session *session, double now) {
    double elapsed = now - session->now;
    session->now = now;
    (session->hosts ? host_update : guest_update)(session, elapsed);
    if (session->phase == SESSION_INSIDE && now >= session->spoke + PULSE_SECONDS) {
        session_envelope(session, ENVELOPE_PULSE);
        session_post(session);
    }
}

static MatchClock room_clock(void *context) {
    const Session *session = context;
    return (MatchClock){.speed = session->lobby.speed,
                        .paused = session->lobby.paused_by != NOBODY,
                        .cut_off = session->phase != SESSION_INSIDE || !session->lobby.playing};
}

static void ask_to_pause(void *session, bool paused) {
    session_pause(session, paused);
}

static const char *ask_for_speed(void *context, int32_t speed) {
    Session *session = context;
    if (!session->hosts) {
        return "the host sets the speed";
    }
    host_set_speed(session, speed);
    return NULL;
}

Match *session_create_match(Session *session, Error *error) {
    const Lobby *lobby = &session->lobby;
    MatchSetup setup = {.map = session->map,
                        .seed = lobby->seed,
                        .swarm = lobby->swarm,
                        .threads = session->setup.threads,
                        .live = session->setup.keeps_time,
                        .commands_allowed = !session->hosts || session->host.commands_allowed,
                        .untrusted = true,
                        .stops = lobby->beats > 0,
                        .beats = lobby->beats};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        setup.players[f] = lobby->players[f];
    }
    session->match_due = false;
    memset(session->signals, 0, sizeof session->signals);
    Match *match =
        match_create_unseated(&setup, session->hosts ? NULL : &session->guest.log, error);
    MatchPeers peers = {
        .context = session, .clock = room_clock, .pause = ask_to_pause, .set_speed = ask_for_speed};
    int32_t own = lobby->members[session->self].faction;
    const char *who = session->setup.player ? session->setup.player : PLAYER_HUMAN;
    if (!match || (session->map->present[own] && !match_seat(match, own, who, error)) ||
        (session->hosts && !host_play_attach(session, match, &peers, error))) {
        match_destroy(match);
        return NULL;
    }
    if (!session->hosts) {
        guest_attach(session, &peers);
    }
    match_join_peers(match, &peers);
    return session->match = match;
}

bool session_is_stranded(const Session *session) {
    const OrderLog *log = &session->guest.log;
    return session->match && !session->ending && session->phase != SESSION_INSIDE &&
           (session->hosts || (!log->ended && match_sim(session->match)->tick >= log->ticks));
}

bool session_carry_on(Session *session, Error *error) {
    Match *match = session->match;
    session_detach(session);
    session_close(session, "you have left the room");
    return match_lead(match, match_human(match), PLAYER_HUMAN, error);
}

/* Sends the message that has been written, or as the host hears it. */
static void wish(Session *session) {
    if (session->hosts) {
        Bytes copy = {0};
        bytes_put(&copy, session->message.data, session->message.size);
        Reader reader = reader_of(copy.data, copy.size);
        reader_take(&reader, 1 + sizeof(uint16_t)); /* its envelope */
        host_hear(session, 0, &reader);
        bytes_free(&copy);
    } else if (session->phase == SESSION_INSIDE &&
               allowance_spend(&session->guest.allowance, WISH_COST)) {
        session_post(session);
    }
}

void session_pause(Session *session, bool paused) {
    bytes_put_u8(session_message(session, 0, MESSAGE_PAUSE), paused);
    wish(session);
}

void session_sit(Session *session, int32_t faction) {
    bytes_put_u8(session_message(session, 0, MESSAGE_SIT), (uint8_t)faction);
    wish(session);
}

void session_rename(Session *session, const char *name) {
    bytes_put_text(session_message(session, 0, MESSAGE_NAME), name);
    wish(session);
}

void session_signal(Session *session, SignalKind kind, Point at) {
    session_write_signal(session_message(session, 0, MESSAGE_SIGNAL), session->self, kind, at);
    wish(session);
}

char *session_take_notice(Session *session) {
    Bytes *notices = &session->notices;
    if (!notices->size) {
        return NULL;
    }
    Reader reader = reader_of(notices->data, notices->size);
    char *text = reader_text(&reader);
    memmove(notices->data, reader.data, reader.left);
    notices->size = reader.left;
    return text;
}
