#include "net/room/room.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "match/match.h"
#include "net/room/presence.h"
#include "net/room/seating.h"
#include "net/room/telling.h"
#include "net/room/umpire.h"

Room *room_create(RoomPost post, double now) {
    Room *room = memory_new(1, sizeof *room);
    room->post = post;
    room->now = room->lively = now;
    room->lobby = (Lobby){.swarm = 1, .speed = 1, .paused_by = NOBODY, .resumed_by = NOBODY};
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        room->people[i].peer = NO_PEER;
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        room->seats[f] = 1;
        lobby_set_text(room->players[f], sizeof room->players[f], PLAYER_HUMAN);
    }
    return room;
}

void room_destroy(Room *room, Refusal why) {
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        telling_dismiss(room, i, why);
        bytes_free(&room->people[i].plans);
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        bytes_free(&room->answers[f].orders);
    }
    bytes_free(&room->map);
    bytes_free(&room->published);
    bytes_free(&room->log);
    bytes_free(&room->message);
    free(room);
}

static void update(Room *room, int turns) {
    seating_clear_out(room);
    presence_judge(room);
    umpire_advance(room, turns);
    telling_catch_up(room);
}

Refusal room_admit(Room *room, int peer, bool opens, Reader *hello, double now) {
    room->now = now;
    Refusal refusal = seating_admit(room, peer, opens, hello);
    update(room, 0);
    return refusal;
}

static int member_at(const Room *room, int peer) {
    int member = 0;
    while (room->people[member].peer != peer) {
        member++;
    }
    return member;
}

void room_disconnect(Room *room, int peer) {
    room->people[member_at(room, peer)].peer = NO_PEER;
}

static void choose_map(Room *room, Reader *reader) {
    uint8_t factions = reader_u8(reader);
    reader->failed |= reader->left > SHARED_MAP_BYTES;
    if (reader->failed) {
        return;
    }
    room->factions = factions;
    bytes_free(&room->map);
    bytes_put_u8(&room->map, MESSAGE_MAP);
    size_t size = reader->left;
    bytes_put(&room->map, reader_take(reader, size), size);
    room->map_edition++;
}

static void choose_player(Room *room, Reader *reader) {
    uint8_t faction = reader_u8(reader), seats = reader_u8(reader);
    reader->failed |= faction > MAX_FACTIONS || seats > SEATS_A_FACTION;
    if (!reader->failed) {
        room->seats[faction] = faction ? seats : 0;
        lobby_read_text(room->players[faction], sizeof room->players[faction], reader);
    }
}

/* A choice that comes too late, or after the lead has passed on, is no fault. */
static bool take_choice(Room *room, int member, Message kind, Reader *reader) {
    Lobby *lobby = &room->lobby;
    if (member != lobby->leader ||
        (lobby_is_running(lobby) && kind != MESSAGE_SPEED && kind != MESSAGE_STOP)) {
        return room->people[member].has_led || member == HOST;
    }
    if (lobby->playing && kind != MESSAGE_SPEED) {
        lobby->playing = false;
        lobby->paused_by = NOBODY;
        seating_arrange(room);
    }
    if (kind == MESSAGE_MAP) {
        choose_map(room, reader);
    } else if (kind == MESSAGE_PLAYER) {
        choose_player(room, reader);
    } else if (kind == MESSAGE_SWARM) {
        lobby->swarm = reader_between(reader, 1, MAX_SWARM);
    } else if (kind == MESSAGE_SPEED) {
        lobby->speed = reader_between(reader, 1, FASTEST_SPEED);
    } else if (kind == MESSAGE_BEGIN) {
        uint64_t seed = reader_u64(reader);
        umpire_begin(room, seed, reader_between(reader, 0, MOST_ROOM_BEATS));
    }
    if (!lobby->playing) {
        seating_arrange(room);
    }
    return reader_done(reader);
}

static bool take_wish(Room *room, int member, Message kind, Reader *reader) {
    if (kind == MESSAGE_NAME) {
        char *name = reader_text(reader);
        seating_rename(room, member, name);
        free(name);
    } else if (kind == MESSAGE_SIGNAL) {
        Signal signal = signal_read(reader);
        if (reader_done(reader)) {
            telling_pass_signal(room, member, signal);
        }
    } else if (kind == MESSAGE_PAUSE) {
        bool paused = reader_u8(reader) != 0;
        if (room->lobby.playing && room_is_player(room, member)) {
            umpire_pause(room, member, paused);
        }
    } else if (kind == MESSAGE_SIT) {
        uint8_t faction = reader_u8(reader);
        if (!lobby_is_running(&room->lobby) && faction <= MAX_FACTIONS) {
            seating_sit(room, member, faction);
        }
    } else if (kind == MESSAGE_GOODBYE) {
        room->people[member].said_goodbye = true;
    } else {
        return kind >= MESSAGE_MAP && kind <= MESSAGE_STOP &&
               take_choice(room, member, kind, reader);
    }
    return reader_done(reader);
}

static bool keep_plans(const Room *room, int member, Bytes *plans, const Reader *reader) {
    bytes_free(plans);
    if (room->lobby.members[member].faction && reader->left <= PLANS_BYTES) {
        bytes_put_u32(plans, room->lobby.round);
        bytes_put(plans, reader->data, reader->left);
    }
    return reader->left <= PLANS_BYTES;
}

/* False if it is not allowed. */
static bool take(Room *room, int member, Message kind, Reader *reader) {
    Person *person = &room->people[member];
    person->wishes += kind >= MESSAGE_ORDERS;
    if (kind > MESSAGE_ORDERS) {
        return allowance_spend(&person->orders, WISH_COST) && take_wish(room, member, kind, reader);
    }
    if (kind < MESSAGE_REPORT || reader_u32(reader) != room->lobby.round || reader->failed) {
        return kind >= MESSAGE_REPORT && !reader->failed;
    }
    room->open |= room->map.size > 0;
    return kind == MESSAGE_REPORT   ? umpire_take_report(room, member, reader)
           : kind == MESSAGE_ANSWER ? umpire_take_answer(room, member, reader)
           : kind == MESSAGE_ORDERS ? umpire_take_orders(room, member, reader)
                                    : keep_plans(room, member, &person->plans, reader);
}

void room_receive(Room *room, int peer, Reader *message, double now) {
    int member = member_at(room, peer);
    Person *person = &room->people[member];
    allowance_earn(&person->orders, (now - person->heard) * BEATS_PER_SECOND * 2 * ORDERS_A_BEAT);
    room->now = person->heard = now;
    if (!take(room, member, (Message)reader_u8(message), message)) {
        person->said_goodbye = true;
        telling_dismiss(room, member, REFUSAL_CONDUCT);
    }
    /* A match by the clock has its news gathered, for the next turn. */
    if (!lobby_is_running(&room->lobby) || !room->lobby.clocked) {
        update(room, 0);
    }
}

Refusal room_turn(Room *room, int turns, double now) {
    int members = 0, connected = 0;
    room->now = now;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        if (now > room->people[i].heard + SILENCE_SECONDS) {
            telling_dismiss(room, i, REFUSAL_SILENT);
        }
        members += room->lobby.members[i].presence != PRESENCE_NONE;
        connected += room->people[i].peer != NO_PEER;
    }
    update(room, turns);
    if (connected > 1 || (lobby_is_running(&room->lobby) && room->lobby.leader != NOBODY)) {
        room->lively = now;
    }
    return room->given_up || members == 0            ? REFUSAL_CLOSED
           : now > room->lively + EMPTY_ROOM_SECONDS ? REFUSAL_EMPTY
                                                     : REFUSAL_NONE;
}

void room_excuse(Room *room, double seconds) {
    room->moved += seconds;
    for (Person *person = room->people; person < room->people + ROOM_PEOPLE; person++) {
        person->heard += seconds;
    }
}

double room_last_heard(const Room *room) {
    double heard = 0;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        heard = fmax(heard, room->lobby.members[i].presence ? room->people[i].heard : 0);
    }
    return heard;
}

size_t room_log_bytes(const Room *room) {
    return room->log.capacity;
}

void room_shorten_log(Room *room, size_t bytes) {
    if (room->log.capacity <= bytes) {
        return;
    }
    size_t kept = room->log.size < bytes / 2 ? room->log.size : bytes / 2;
    Bytes shorter = {0};
    bytes_put(&shorter, room->log.data + room->log.size - kept, kept);
    room->forgotten += room->log.size - kept;
    bytes_free(&room->log);
    room->log = shorter;
}
