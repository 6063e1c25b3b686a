#include "net/room/seating.h"

#include <stdio.h>
#include <string.h>

#include "net/room/telling.h"

/* For so long, a lobby keeps a window's seat even from someone who finds no other. */
static const double SEAT_KEPT_SECONDS = 60;

/* A room allows for a machine that plays every faction, and for its orders coming in a bunch. */
enum { ORDERS_ALLOWED = 4 * MAX_FACTIONS * ORDERS_AT_ONCE };

typedef struct Hello {
    uint8_t flags;
    Member member;
    char player[PLAYER_LABEL_BYTES + 1];
    uint32_t round;
    uint64_t log;
    const uint8_t *tokens;
    int token_count;
} Hello;

static Hello read_hello(Reader *reader) {
    Hello hello = {.flags = reader_u8(reader)};
    hello.member.capacity = reader_u32(reader);
    lobby_read_text(hello.member.name, sizeof hello.member.name, reader);
    lobby_read_text(hello.player, sizeof hello.player, reader);
    hello.round = reader_u32(reader);
    hello.log = reader_u64(reader);
    hello.token_count = clamp_i32((int32_t)(reader->left / TOKEN_BYTES), 1, MOST_TOKENS);
    hello.tokens = reader_take(reader, (size_t)hello.token_count * TOKEN_BYTES);
    return hello;
}

/* It takes as long however much of it is right. */
static bool is_token(const Token *token, const uint8_t *bytes) {
    int difference = 0;
    for (int i = 0; i < TOKEN_BYTES; i++) {
        difference |= token->bytes[i] ^ bytes[i];
    }
    return !difference;
}

/* The member whom a token brings back, or NOBODY. All but the first are those of other copies of
 * the game on the same machine, which are not pushed out while they are here. */
static int find_holder(const Room *room, const Hello *hello, uint8_t *which) {
    for (*which = 0; *which < hello->token_count; ++*which) {
        for (int i = 0; i < ROOM_PEOPLE; i++) {
            const Person *person = &room->people[i];
            bool gone = person->peer == NO_PEER || room->now > person->heard + PATIENCE_SECONDS;
            if (room->lobby.members[i].presence && (*which == 0 || gone) &&
                is_token(&person->token, hello->tokens + (size_t)*which * TOKEN_BYTES)) {
                return i;
            }
        }
    }
    *which = NEWCOMER;
    return NOBODY;
}

static void forget(Room *room, int member) {
    Lobby *lobby = &room->lobby;
    telling_dismiss(room, member, REFUSAL_SILENT);
    bytes_free(&room->people[member].plans);
    room->people[member] = (Person){.peer = NO_PEER};
    lobby->members[member] = (Member){0};
    lobby->paused_by = lobby->paused_by == member ? NOBODY : lobby->paused_by;
    lobby->resumed_by = lobby->resumed_by == member ? NOBODY : lobby->resumed_by;
    room->given_up |= member == HOST && lobby->round == 0;
}

static int count_watchers(const Lobby *lobby) {
    return lobby_seated(lobby, 0) -
           (lobby->members[HOST].presence && !lobby->members[HOST].faction);
}

/* Whoever has been gone longest of those who would make way for a watcher, or else for a player. */
static int find_absentee(const Room *room, bool watches) {
    int found = NOBODY;
    for (int i = HOST + 1; i < ROOM_PEOPLE; i++) {
        const Member *member = &room->lobby.members[i];
        const Person *person = &room->people[i];
        bool kept = room->lobby.playing ||
                    (person->keeps_time && room->now < person->heard + SEAT_KEPT_SECONDS);
        if (member->presence && person->peer == NO_PEER &&
            (watches ? !member->faction : member->faction && !kept) &&
            (found == NOBODY || person->heard < room->people[found].heard)) {
            found = i;
        }
    }
    return found;
}

static bool has_place(const Lobby *lobby, bool watches) {
    return watches ? count_watchers(lobby) < MOST_WATCHERS : lobby_free_seat(lobby) != 0;
}

/* A free place in the list, with its faction filled in, or NOBODY. */
static int find_place(Room *room, bool watches) {
    Lobby *lobby = &room->lobby;
    int absentee = has_place(lobby, watches) ? NOBODY : find_absentee(room, watches);
    if (absentee != NOBODY && watches) {
        forget(room, absentee);
    } else if (absentee != NOBODY) {
        lobby->members[absentee].faction = 0;
    }
    for (int i = HOST + 1; i < ROOM_PEOPLE && has_place(lobby, watches); i++) {
        if (!lobby->members[i].presence) {
            lobby->members[i].faction = watches ? 0 : lobby_free_seat(lobby);
            return i;
        }
    }
    return NOBODY;
}

void seating_rename(Room *room, int member, const char *name) {
    char *kept = room->lobby.members[member].name;
    lobby_set_text(kept, PERSON_NAME_BYTES + 1, name);
    if (!kept[0]) {
        snprintf(kept, PERSON_NAME_BYTES + 1, member == HOST ? "Host" : "Guest %d", member);
    }
}

static void enrol(Room *room, int member, const Hello *hello) {
    Person *person = &room->people[member];
    memcpy(person->token.bytes, hello->tokens, TOKEN_BYTES);
    person->wanted = room->lobby.members[member].faction;
    person->orders = allowance_full(ORDERS_ALLOWED);
    room->lobby.members[member].presence = PRESENCE_HERE;
    seating_rename(room, member, hello->member.name);
}

/* Someone who still has a part of this round's log is sent the rest. */
static void connect_person(Room *room, int member, int peer, const Hello *hello, bool known) {
    Person *person = &room->people[member];
    bool resumes = known && hello->round == room->lobby.round &&
                   hello->log <= room->forgotten + room->log.size;
    telling_dismiss(room, member, REFUSAL_REPLACED);
    person->peer = peer;
    person->told = (Told){.log = person->log = resumes ? hello->log : 0};
    person->keeps_time = hello->flags & HELLO_KEEPS_TIME;
    person->said_goodbye = false;
    person->heard = person->advanced = room->now;
    person->tick = -1;
    person->behind = (double)room->horizon / TICKS_PER_SECOND;
    memcpy(person->player, hello->player, sizeof person->player);
    room->lobby.members[member].capacity = hello->member.capacity;
}

Refusal seating_admit(Room *room, int peer, bool opens, Reader *hello_bytes) {
    Hello hello = read_hello(hello_bytes);
    if (!reader_done(hello_bytes)) {
        return REFUSAL_CONDUCT;
    }
    uint8_t token = 0;
    int member = find_holder(room, &hello, &token);
    bool founds = opens && !room->open && !room->lobby.members[HOST].presence;
    if (opens ? !founds && member != HOST : !room->open && member != HOST) {
        return opens ? REFUSAL_CODE_TAKEN : REFUSAL_NO_ROOM;
    }
    if (member == NOBODY) {
        member = founds ? HOST : find_place(room, hello.flags & HELLO_WATCHES);
    }
    if (member == NOBODY) {
        return REFUSAL_FULL;
    }
    if (token == NEWCOMER) {
        enrol(room, member, &hello);
    }
    connect_person(room, member, peer, &hello, token != NEWCOMER);
    telling_welcome(room, member, token);
    return REFUSAL_NONE;
}

void seating_arrange(Room *room) {
    Lobby *lobby = &room->lobby;
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        bool present = room->factions >> f & 1;
        lobby->seats[f] = present ? room->seats[f] : 0;
        lobby_set_text(lobby->players[f], sizeof lobby->players[f],
                       present ? room->players[f] : "");
    }
    for (int i = ROOM_PEOPLE - 1; i >= 0; i--) {
        int32_t *faction = &lobby->members[i].faction;
        *faction = lobby_seated(lobby, *faction) > lobby->seats[*faction] ? 0 : *faction;
    }
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        int32_t wanted = room->people[i].wanted;
        if (wanted && lobby_seated(lobby, wanted) < lobby->seats[wanted]) {
            lobby->members[i].faction = wanted;
        }
    }
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        if (room->people[i].wanted && !lobby->members[i].faction) {
            lobby->members[i].faction = lobby_free_seat(lobby);
        }
    }
}

void seating_sit(Room *room, int member, int32_t faction) {
    Lobby *lobby = &room->lobby;
    if (faction ? lobby_seated(lobby, faction) < lobby->seats[faction]
                : member == HOST || has_place(lobby, true)) {
        lobby->members[member].faction = room->people[member].wanted = faction;
    }
}

void seating_clear_out(Room *room) {
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Person *person = &room->people[i];
        if (room->lobby.members[i].presence &&
            (person->said_goodbye || room->now > person->heard + AWAY_SECONDS) &&
            !(lobby_is_running(&room->lobby) && room_is_player(room, i))) {
            forget(room, i);
        }
    }
}
