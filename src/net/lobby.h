/* Who is in a room and what they play. The room decides it, and sends all of it whenever any of it
 * changes. */
#pragma once

#include "net/wire.h"

enum {
    PERSON_NAME_BYTES = 24,
    PLAYER_LABEL_BYTES = 48,
    SEATS_A_FACTION = 2,
    MOST_WATCHERS = 16, /* besides the host */
    ROOM_PEOPLE = 1 + MAX_FACTIONS * SEATS_A_FACTION + MOST_WATCHERS,
    MOST_ROOM_BEATS = 10000000,
    HOST = 0, /* the member who opened the room */
    NOBODY = -1,
};

typedef enum Presence {
    PRESENCE_NONE, /* this place in the list is free */
    PRESENCE_HERE,
    PRESENCE_SLOW, /* their machine is falling behind */
    PRESENCE_AWAY, /* dropped, silent or far behind */
} Presence;

typedef struct Member {
    Presence presence;
    int32_t faction;   /* 0 for a watcher */
    uint32_t capacity; /* the troops that their machine can hold at speed 1, or 0 if unknown */
    char name[PERSON_NAME_BYTES + 1];
} Member;

typedef struct Lobby {
    uint32_t round; /* rises with each match */
    bool playing;
    bool clocked; /* the match goes by the clock, and not in lockstep as fast as everyone answers */
    uint64_t seed;
    int32_t swarm, speed;
    int32_t beats;    /* after which the match stops, or 0 */
    Claim end;        /* once that is agreed on */
    int32_t stood_in; /* the first faction in lockstep to be played by another than its player */

    /* Members, or NOBODY. The leader makes the choices, and their machine plays what is `held`. */
    int32_t leader, paused_by, resumed_by;

    int32_t seats[FACTION_SLOTS]; /* for people */
    bool held[FACTION_SLOTS];     /* it has no seats, or all its people are away */
    /* Labels, never to be run or opened; "" for a faction that the map lacks. */
    char players[FACTION_SLOTS][PLAYER_LABEL_BYTES + 1];
    Member members[ROOM_PEOPLE];
} Lobby;

void lobby_write(const Lobby *lobby, Bytes *bytes);

/* Sets `reader->failed` unless it is a possible lobby. */
Lobby lobby_read(Reader *reader);

/* Copies as much of `text` as fits, as one line of UTF-8 with no control characters. */
void lobby_set_text(char *out, size_t size, const char *text);

/* The same from the next block. */
void lobby_read_text(char *out, size_t size, Reader *reader);

int lobby_seated(const Lobby *lobby, int32_t faction);

/* The faction whose seat a newcomer should take, or 0 if none is free. */
int32_t lobby_free_seat(const Lobby *lobby);

/* Whether every seat has someone who is here. */
bool lobby_is_full(const Lobby *lobby);

/* Whether a match has begun, and not ended. */
bool lobby_is_running(const Lobby *lobby);

bool member_is_present(const Member *member);
