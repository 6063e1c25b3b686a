/* Who is in a room and what they will play. The host decides it, and sends all of it whenever any
 * of it changes. */
#pragma once

#include "net/wire.h"
#include "sim/rules.h"

enum { PERSON_NAME_BYTES = 24, PLAYER_LABEL_BYTES = 48, SEATS_A_FACTION = 2, NOBODY = -1 };

typedef enum Presence {
    PRESENCE_NONE, /* this place in the list is free */
    PRESENCE_HERE,
    PRESENCE_SLOW, /* their machine is falling behind */
    PRESENCE_AWAY, /* dropped, silent or far behind: the AI holds their seat */
} Presence;

typedef struct Member {
    Presence presence;
    int32_t faction;   /* 0 for a watcher */
    uint32_t capacity; /* the troops that their machine can hold at speed 1, or 0 if unknown */
    char name[PERSON_NAME_BYTES + 1];
} Member;

typedef struct Lobby {
    uint8_t round; /* rises with each match */
    bool playing;
    bool clocked; /* the match goes by the clock, and not as fast as everyone answers */
    uint64_t seed;
    int32_t swarm, speed;
    int32_t beats;                 /* after which the match stops, or 0 */
    int32_t paused_by, resumed_by; /* members, or NOBODY */
    int32_t seats[FACTION_SLOTS];  /* for people; with none, `players` names the AI */
    char players[FACTION_SLOTS][PLAYER_LABEL_BYTES + 1]; /* labels, never to be run or opened */
    Member members[ROOM_PEOPLE];                         /* the host first */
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
