#include "net/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "match/match.h"

void lobby_set_text(char *out, size_t size, const char *text) {
    text += strspn(text, " ");
    size_t length = text_utf8_prefix(text, size - 1);
    memset(out, 0, size);
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool wide_control = byte == 0xC2 && (unsigned char)text[i + 1] < 0xA0;
        *out++ = (char)(byte < ' ' || byte == 0x7F || wide_control ? ' ' : byte);
        i += wide_control;
    }
}

void lobby_read_text(char *out, size_t size, Reader *reader) {
    char *text = reader_text(reader);
    lobby_set_text(out, size, text);
    free(text);
}

void lobby_write(const Lobby *lobby, Bytes *bytes) {
    bytes_put_u32(bytes, lobby->round);
    bytes_put_u8(bytes, lobby->playing);
    bytes_put_u8(bytes, lobby->clocked);
    bytes_put_u64(bytes, lobby->seed);
    bytes_put_i32(bytes, lobby->swarm);
    bytes_put_i32(bytes, lobby->speed);
    bytes_put_i32(bytes, lobby->beats);
    claim_write(lobby->end, bytes);
    bytes_put_i32(bytes, lobby->stood_in);
    bytes_put_i32(bytes, lobby->leader);
    bytes_put_i32(bytes, lobby->paused_by);
    bytes_put_i32(bytes, lobby->resumed_by);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        bytes_put_i32(bytes, lobby->seats[f]);
        bytes_put_u8(bytes, lobby->held[f]);
        bytes_put_text(bytes, lobby->players[f]);
    }
    for (const Member *member = lobby->members; member < lobby->members + ROOM_PEOPLE; member++) {
        bytes_put_u8(bytes, (uint8_t)member->presence);
        if (member->presence) {
            bytes_put_i32(bytes, member->faction);
            bytes_put_u32(bytes, member->capacity);
            bytes_put_text(bytes, member->name);
        }
    }
}

Lobby lobby_read(Reader *reader) {
    Lobby lobby = {0};
    lobby.round = reader_u32(reader);
    lobby.playing = reader_u8(reader) != 0;
    lobby.clocked = reader_u8(reader) != 0;
    lobby.seed = reader_u64(reader);
    lobby.swarm = reader_between(reader, 1, MAX_SWARM);
    lobby.speed = reader_between(reader, 1, FASTEST_SPEED);
    lobby.beats = reader_between(reader, 0, MOST_ROOM_BEATS);
    lobby.end = claim_read(reader);
    lobby.stood_in = reader_between(reader, 0, MAX_FACTIONS);
    lobby.leader = reader_between(reader, NOBODY, ROOM_PEOPLE - 1);
    lobby.paused_by = reader_between(reader, NOBODY, ROOM_PEOPLE - 1);
    lobby.resumed_by = reader_between(reader, NOBODY, ROOM_PEOPLE - 1);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        lobby.seats[f] = reader_between(reader, 0, SEATS_A_FACTION);
        lobby.held[f] = reader_u8(reader) != 0;
        lobby_read_text(lobby.players[f], sizeof lobby.players[f], reader);
    }
    for (Member *member = lobby.members; member < lobby.members + ROOM_PEOPLE; member++) {
        uint8_t presence = reader_u8(reader);
        reader->failed |= presence > PRESENCE_AWAY;
        if (presence && !reader->failed) {
            member->presence = (Presence)presence;
            member->faction = reader_between(reader, 0, MAX_FACTIONS);
            member->capacity = reader_u32(reader);
            lobby_read_text(member->name, sizeof member->name, reader);
        }
    }
    return lobby;
}

int lobby_seated(const Lobby *lobby, int32_t faction) {
    int count = 0;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        count += lobby->members[i].presence && lobby->members[i].faction == faction;
    }
    return count;
}

int32_t lobby_free_seat(const Lobby *lobby) {
    for (int taken = 0; taken < SEATS_A_FACTION; taken++) {
        for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
            if (lobby->seats[f] > taken && lobby_seated(lobby, f) == taken) {
                return f;
            }
        }
    }
    return 0;
}

bool lobby_is_full(const Lobby *lobby) {
    int32_t empty = lobby->seats[1] + lobby->seats[2] + lobby->seats[3];
    for (const Member *member = lobby->members; member < lobby->members + ROOM_PEOPLE; member++) {
        empty -= member->faction && member_is_present(member);
    }
    return empty == 0;
}

bool lobby_is_running(const Lobby *lobby) {
    return lobby->playing && !lobby->end.final;
}

bool member_is_present(const Member *member) {
    return member->presence == PRESENCE_HERE || member->presence == PRESENCE_SLOW;
}
