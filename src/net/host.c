#include "net/host.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "net/capacity.h"
#include "net/host_play.h"
#include "platform/entropy.h"
#include "platform/paths.h"

enum { CATCHING_UP_A_SECOND = 64 * 1024, GREETING_COST = 16 * 1024 };

static void send_map(Session *session, uint16_t to) {
    bytes_put(session_message(session, to, MESSAGE_MAP), session->map->text, session->map->size);
    session_post(session);
}

static void send_lobby(Session *session, uint16_t to) {
    lobby_write(&session->lobby, session_message(session, to, MESSAGE_LOBBY));
    session_post(session);
}

static void publish(Session *session) {
    Lobby *published = &session->host.published;
    Bytes before = {0}, after = {0};
    lobby_write(published, &before);
    lobby_write(&session->lobby, &after);
    if (before.size != after.size || memcmp(before.data, after.data, after.size) != 0) {
        host_play_flush(session);
        send_lobby(session, 0);
        session_notify_changes(session, published);
        *published = session->lobby;
    }
    bytes_free(&before);
    bytes_free(&after);
}

/* Empties the seats that no longer exist, and finds others for those who had them. */
static void reseat(Session *session) {
    Lobby *lobby = &session->lobby;
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        const char *who = session->host.players[f];
        lobby->seats[f] = !session->map->present[f] || who ? 0 : max_i32(lobby->seats[f], 1);
    }
    for (Member *member = lobby->members + ROOM_PEOPLE - 1; member >= lobby->members; member--) {
        int32_t faction = member->faction;
        if (faction && lobby_seated(lobby, faction) > lobby->seats[faction]) {
            member->faction = lobby_free_seat(lobby);
        }
    }
}

bool host_set_map(Session *session, const Map *map, Error *error) {
    if (map->size > SHARED_MAP_BYTES) {
        return error_set(error, NULL, 0, "%s is too large to send: the limit is %d kB", map->name,
                         SHARED_MAP_BYTES / 1000);
    }
    map_destroy(session->map);
    session->map = map_copy(map);
    reseat(session);
    if (session->phase == SESSION_INSIDE) {
        send_map(session, 0);
    }
    return true;
}

void host_set_player(Session *session, int32_t faction, int32_t seats, const char *who) {
    Lobby *lobby = &session->lobby;
    /* Commands and folders are nobody else's business. */
    char *label = seats                ? text_copy(PLAYER_HUMAN)
                  : player_is_bot(who) ? text_copy(PLAYER_BOT_PREFIX)
                                       : path_stem(who);
    lobby_set_text(lobby->players[faction], sizeof lobby->players[faction], label);
    free(label);
    free(session->host.players[faction]);
    session->host.players[faction] = seats ? NULL : text_copy(who);
    lobby->seats[faction] = seats;
    reseat(session);
}

void host_allow_commands(Session *session) {
    session->host.commands_allowed = true;
}

void host_set_swarm(Session *session, int32_t swarm) {
    session->lobby.swarm = swarm;
}

void host_set_speed(Session *session, int32_t speed) {
    session->lobby.speed = speed;
    host_play_measure_afresh(session);
}

void host_begin_round(Session *session, uint64_t seed, int32_t beats) {
    Lobby *lobby = &session->lobby;
    lobby->round++;
    lobby->playing = session->match_due = true;
    lobby->seed = seed;
    lobby->beats = beats;
    host_play_begin(session);
    int weakest = capacity_weakest(lobby, session->map);
    if (weakest != NOBODY) {
        session_notify(session, CAPACITY_WARNING, lobby->members[weakest].name);
    }
}

void host_return_to_lobby(Session *session) {
    Lobby *lobby = &session->lobby;
    host_play_flush(session);
    session_detach(session);
    lobby->playing = session->match_due = false;
    lobby->paused_by = NOBODY;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        bool here = i == 0 || session->host.guests[i].number;
        lobby->members[i].presence = here ? PRESENCE_HERE : PRESENCE_NONE;
        lobby->members[i].faction = here ? lobby->members[i].faction : 0;
    }
}

/* The member with this number at the hub, or 0. */
static int find_guest(const Session *session, uint16_t number) {
    int member = ROOM_PEOPLE - 1;
    while (member > 0 && session->host.guests[member].number != number) {
        member--;
    }
    return member;
}

static void evict(Session *session, uint16_t number, Refusal why) {
    Bytes *bytes = session_envelope(session, ENVELOPE_EVICT);
    bytes_put_u16(bytes, number);
    bytes_put_u8(bytes, (uint8_t)why);
    session_post(session);
}

static void see_off(Session *session, int index) {
    Member *member = &session->lobby.members[index];
    session->host.guests[index].number = 0;
    if (session->lobby.playing && member->faction) {
        member->presence = PRESENCE_AWAY;
    } else {
        *member = (Member){0};
    }
}

static bool is_token(const Token *token, const uint8_t *bytes) {
    int difference = 0;
    for (int i = 0; i < TOKEN_BYTES; i++) {
        difference |= token->bytes[i] ^ bytes[i];
    }
    return !difference;
}

/* The member whom one of the tokens brings back, or 0. A second copy of the game on one machine has
 * the first one's token, and must not push it out. */
static int find_holder(const Session *session, Reader tokens, bool returns) {
    for (const uint8_t *token; (token = reader_take(&tokens, TOKEN_BYTES));) {
        for (int i = 1; i < ROOM_PEOPLE; i++) {
            Presence presence = session->lobby.members[i].presence;
            if (presence && (returns || presence == PRESENCE_AWAY) &&
                is_token(&session->host.guests[i].token, token)) {
                return i;
            }
        }
    }
    return 0;
}

/* A new member, or 0 if there is no room. */
static int add_member(Session *session, bool watches) {
    Lobby *lobby = &session->lobby;
    int32_t faction = watches ? 0 : lobby_free_seat(lobby);
    for (int i = 1; i < ROOM_PEOPLE && (watches || faction); i++) {
        if (!lobby->members[i].presence) {
            lobby->members[i] = (Member){.presence = PRESENCE_HERE, .faction = faction};
            Guest *guest = &session->host.guests[i];
            *guest = (Guest){.orders = allowance_full(2 * ORDERS_AT_ONCE)};
            entropy_fill(guest->token.bytes, TOKEN_BYTES);
            return i;
        }
    }
    return 0;
}

static void set_name(Session *session, int index, const char *name) {
    Member *member = &session->lobby.members[index];
    lobby_set_text(member->name, sizeof member->name, name);
    if (!member->name[0]) {
        snprintf(member->name, sizeof member->name, index ? "Guest %d" : "Host", index);
    }
}

static void welcome(Session *session, int member) {
    const Guest *guest = &session->host.guests[member];
    host_play_flush(session);
    publish(session);
    size_t before = session->outbox.size;
    bytes_put_u8(session_message(session, guest->number, MESSAGE_WELCOME), (uint8_t)member);
    bytes_put(&session->message, guest->token.bytes, TOKEN_BYTES);
    session_post(session);
    send_map(session, guest->number);
    send_lobby(session, guest->number);
    host_play_catch_up(session, guest->number);
    session->host.catching_up.left -= (double)(session->outbox.size - before) + GREETING_COST;
}

/* Returns REFUSAL_COUNT if they are let in. */
static Refusal greet(Session *session, uint16_t number, Reader *reader) {
    if (reader_u8(reader) != MESSAGE_HELLO) {
        return REFUSAL_CONDUCT;
    }
    if (reader_u16(reader) != WIRE_VERSION) {
        return REFUSAL_VERSION;
    }
    uint8_t flags = reader_u8(reader);
    uint32_t capacity = reader_u32(reader);
    char name[PERSON_NAME_BYTES + 1];
    lobby_read_text(name, sizeof name, reader);
    if (reader->failed || reader->left > MAX_FACTIONS * sizeof(Token)) {
        return REFUSAL_CONDUCT;
    }
    if (session->host.catching_up.left <= 0) {
        return REFUSAL_BUSY;
    }
    int holder = find_holder(session, *reader, flags & HELLO_RETURNS);
    int member = holder ? holder : add_member(session, flags & HELLO_WATCHES);
    if (!member) {
        return REFUSAL_FULL;
    }
    Guest *guest = &session->host.guests[member];
    if (guest->number) {
        evict(session, guest->number, REFUSAL_REPLACED);
    }
    guest->number = number;
    guest->keeps_time = flags & HELLO_KEEPS_TIME;
    guest->tick = -1;
    guest->heard = guest->advanced = session->now;
    session->lobby.members[member].capacity = capacity;
    if (!holder) {
        set_name(session, member, name);
    }
    welcome(session, member);
    return REFUSAL_COUNT;
}

static void sit(Lobby *lobby, int member, int32_t faction) {
    if (!lobby->playing && (!faction || lobby_seated(lobby, faction) < lobby->seats[faction])) {
        lobby->members[member].faction = faction;
    }
}

/* A wish that has come too late to be granted is no fault. */
static bool hear_wish(Session *session, int member, Message kind, Reader *reader) {
    Lobby *lobby = &session->lobby;
    if (kind == MESSAGE_NAME) {
        char *name = reader_text(reader);
        set_name(session, member, name);
        free(name);
        return reader_done(reader);
    }
    uint8_t value = reader_u8(reader);
    if (kind == MESSAGE_SIGNAL && session_read_signal(session, member, reader)) {
        const Signal *signal = &session->signals[member];
        session_write_signal(session_message(session, 0, MESSAGE_SIGNAL), member, signal->kind,
                             signal->at);
        session_post(session);
    } else if (kind == MESSAGE_SIT && value <= MAX_FACTIONS) {
        sit(lobby, member, value);
    } else if (kind != MESSAGE_PAUSE) {
        return false;
    } else if (lobby->playing && (member == 0 || lobby->members[member].faction)) {
        if (value || lobby->paused_by != NOBODY) {
            lobby->resumed_by = value ? NOBODY : member;
        }
        lobby->paused_by = value ? member : NOBODY;
    }
    return reader_done(reader);
}

bool host_hear(Session *session, int member, Reader *reader) {
    Guest *guest = &session->host.guests[member];
    Message kind = (Message)reader_u8(reader);
    guest->heard = session->now;
    if (kind == MESSAGE_REPORT || kind == MESSAGE_DIFFERS) {
        return host_play_hear(session, member, kind, reader);
    }
    return (member == 0 || allowance_spend(&guest->orders, WISH_COST)) &&
           hear_wish(session, member, kind, reader);
}

void host_receive(Session *session, Envelope kind, Reader *reader) {
    if (kind == ENVELOPE_OPENED && session->phase == SESSION_ENTERING) {
        session->phase = SESSION_INSIDE;
        set_name(session, 0, session->setup.name);
        return;
    }
    uint16_t number = reader_u16(reader);
    int member = find_guest(session, number);
    if (session->phase != SESSION_INSIDE || !number ||
        (kind != ENVELOPE_FROM && kind != ENVELOPE_LEFT)) {
        session_close(session, "the server sent something that makes no sense");
    } else if (kind == ENVELOPE_FROM && !member) {
        Refusal refusal = greet(session, number, reader);
        if (refusal != REFUSAL_COUNT) {
            evict(session, number, refusal);
        }
    } else if (kind == ENVELOPE_FROM && !host_hear(session, member, reader)) {
        evict(session, number, REFUSAL_CONDUCT);
        see_off(session, member);
    } else if (kind == ENVELOPE_LEFT && member) {
        see_off(session, member);
    }
}

void host_update(Session *session, double elapsed) {
    allowance_earn(&session->host.catching_up, elapsed * CATCHING_UP_A_SECOND);
    for (int i = 1; i < ROOM_PEOPLE; i++) {
        allowance_earn(&session->host.guests[i].orders,
                       elapsed * BEATS_PER_SECOND * 2 * ORDERS_A_BEAT);
    }
    if (session->phase == SESSION_INSIDE) {
        host_play_update(session, elapsed);
        publish(session);
    }
}
