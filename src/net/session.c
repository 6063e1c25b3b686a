#include "net/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/hearing.h"
#include "net/host.h"
#include "net/playing.h"

Session *session_create(const SessionSetup *setup, const Map *map, Error *error) {
    Session *session = memory_new(1, sizeof *session);
    session->setup = *setup;
    session->setup.code = text_copy(setup->code);
    session->setup.name = text_copy(setup->name ? setup->name : "");
    session->setup.player = setup->player ? text_copy(setup->player) : NULL;
    session->lobby = (Lobby){.swarm = 1, .speed = 1, .paused_by = NOBODY, .resumed_by = NOBODY};
    session->self = session->asked_seat = NOBODY;
    session->allowance = allowance_full(ORDERS_AT_ONCE);
    session->opens = map != NULL;
    if (map && !host_set_map(session, map, error)) {
        session_destroy(session);
        return NULL;
    }
    return session;
}

void session_destroy(Session *session) {
    session_clear_round(session);
    free((char *)session->setup.code);
    free((char *)session->setup.name);
    free((char *)session->setup.player);
    for (int f = 0; f < FACTION_SLOTS; f++) {
        free(session->players[f]);
    }
    map_destroy(session->map);
    bytes_free(&session->kept_plans);
    bytes_free(&session->wishes.waiting);
    bytes_free(&session->outbox);
    bytes_free(&session->notices);
    bytes_free(&session->message);
    free(session);
}

void session_connected(Session *session, double now) {
    const SessionSetup *setup = &session->setup;
    bool known = session->phase != SESSION_ENTERING;
    const Member *self = known ? &session->lobby.members[session->self] : NULL;
    bool watches = known ? !self->faction : setup->watches;
    char *player = session_label_of(setup->player ? setup->player : PLAYER_HUMAN);
    session->heard = now;
    session->outbox.size = 0;
    Bytes *bytes = session_message(session, session->opens ? MESSAGE_OPEN : MESSAGE_ENTER);
    bytes_put_u16(bytes, WIRE_VERSION);
    bytes_put_text(bytes, setup->code);
    bytes_put_u8(bytes, (uint8_t)(watches * HELLO_WATCHES + setup->keeps_time * HELLO_KEEPS_TIME));
    bytes_put_u32(bytes, setup->capacity);
    bytes_put_text(bytes, known ? self->name : setup->name);
    bytes_put_text(bytes, player);
    bytes_put_u32(bytes, session->lobby.round);
    bytes_put_u64(bytes, session->round.log_bytes);
    bytes_put(bytes, setup->tokens, (size_t)setup->token_count * sizeof(Token));
    session_post(session);
    free(player);
}

void session_disconnected(Session *session, const char *why) {
    session->welcomed = false;
    if (session->phase == SESSION_ENTERING) {
        session_close(session, why);
    } else if (session->phase != SESSION_CLOSED) {
        session->phase = SESSION_CUT_OFF;
    }
}

static void take_refusal(Session *session, Refusal why) {
    if (why == REFUSAL_SILENT || why == REFUSAL_BUSY) {
        session_disconnected(session, refusal_text(why));
        return;
    }
    bool gone = why == REFUSAL_NO_ROOM && session->phase == SESSION_CUT_OFF;
    session->found_full = why == REFUSAL_FULL && !session->setup.watches;
    session->ending = why == REFUSAL_DIFFERS ? ENDING_DIFFERS : session->ending;
    session_close(session, refusal_text(gone ? REFUSAL_CLOSED : why));
}

void session_receive(Session *session, const uint8_t *data, size_t size, double now) {
    Reader reader = reader_of(data, size);
    Message kind = (Message)reader_u8(&reader);
    session->heard = now;
    if (session->phase == SESSION_CLOSED) {
        return;
    }
    if (kind == MESSAGE_REFUSED) {
        uint8_t why = reader_u8(&reader);
        take_refusal(session, why < REFUSAL_NONE ? (Refusal)why : REFUSAL_VERSION);
    } else if (!hearing_take(session, kind, &reader)) {
        session_close(session, "the room sent something that makes no sense");
    }
}

void session_update(Session *session, double now) {
    allowance_earn(&session->allowance, (now - session->now) * BEATS_PER_SECOND * ORDERS_A_BEAT);
    session->now = now;
    playing_update(session);
}

static MatchClock room_clock(void *context) {
    const Session *session = context;
    const Lobby *lobby = &session->lobby;
    return (MatchClock){.speed = lobby->speed,
                        .paused = lobby->paused_by != NOBODY,
                        .horizon = session->ending ? 0 : session->round.horizon,
                        .halted = session->phase != SESSION_INSIDE || !lobby_is_running(lobby)};
}

static void ask_to_pause(void *session, bool paused) {
    session_pause(session, paused);
}

static const char *ask_for_speed(void *context, int32_t speed) {
    Session *session = context;
    if (!session_leads(session)) {
        return "the host sets the speed";
    }
    host_set_speed(session, speed);
    return NULL;
}

static const char *name_in(void *context, int32_t faction) {
    const char *name = ((const Session *)context)->round.names[faction];
    return *name ? name : NULL;
}

Match *session_create_match(Session *session, Error *error) {
    const Lobby *lobby = &session->lobby;
    MatchSetup setup = {.map = session->map,
                        .seed = lobby->seed,
                        .swarm = lobby->swarm,
                        .threads = session->setup.threads,
                        .live = lobby->clocked || session->setup.keeps_time,
                        .commands_allowed = session->setup.commands_allowed,
                        .untrusted = true,
                        .stops = lobby->beats > 0,
                        .beats = lobby->beats};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        setup.players[f] = lobby->players[f];
    }
    session->match_due = false;
    memset(session->signals, 0, sizeof session->signals);
    MatchPeers peers = {.context = session,
                        .clock = room_clock,
                        .pause = ask_to_pause,
                        .set_speed = ask_for_speed,
                        .name = name_in};
    session->match = match_create_unseated(&setup, NULL, error);
    if (!session->match || !playing_attach(session, &peers, error)) {
        match_destroy(session->match);
        return session->match = NULL;
    }
    if (lobby->beats) {
        match_stop_after(session->match, lobby->beats);
    }
    match_join_peers(session->match, &peers);
    return session->match;
}

static bool has_played_all(const Session *session) {
    return session->match && !session->ending &&
           (match_sim(session->match)->tick >= session->round.horizon ||
            match_is_finished(session->match));
}

bool session_is_stranded(const Session *session) {
    return session->phase != SESSION_INSIDE && has_played_all(session);
}

bool session_is_called_off(const Session *session) {
    return !session->lobby.playing && !session->lobby.end.final && has_played_all(session);
}

void session_leave(Session *session) {
    session_message(session, MESSAGE_GOODBYE);
    session_post(session);
    session_close(session, "you have left the room");
}

bool session_carry_on(Session *session, Error *error) {
    Match *match = session->match;
    session_detach(session);
    session_leave(session);
    return match_lead(match, match_human(match), PLAYER_HUMAN, error);
}

static void wish(Session *session) {
    if (allowance_spend(&session->allowance, WISH_COST)) {
        session_post(session);
    }
}

void session_pause(Session *session, bool paused) {
    bytes_put_u8(session_message(session, MESSAGE_PAUSE), paused);
    wish(session);
}

void session_sit(Session *session, int32_t faction) {
    session->asked_seat = faction;
    bytes_put_u8(session_message(session, MESSAGE_SIT), (uint8_t)faction);
    wish(session);
}

void session_rename(Session *session, const char *name) {
    bytes_put_text(session_message(session, MESSAGE_NAME), name);
    wish(session);
}

void session_signal(Session *session, Signal signal) {
    signal_write(signal, session_message(session, MESSAGE_SIGNAL));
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
