/* The inside of a Room, for the files of this folder alone. */
#pragma once

#include "net/lobby.h"
#include "net/room/post.h"

enum { NO_PEER = -1 };

/* What a member's connection has been told. It starts from zero. */
typedef struct Told {
    uint32_t map, lobby; /* their editions */
    uint64_t log;        /* bytes */
    int32_t horizon;
    uint32_t wishes;
    double when; /* of the last turn */
} Told;

/* What the room knows of someone besides their Member. It outlives their connections. */
typedef struct Person {
    Token token;
    int peer;
    Told told;
    bool keeps_time, said_goodbye, has_led;
    char player[PLAYER_LABEL_BYTES + 1]; /* who plays their seat */
    int32_t wanted;                      /* the faction that they last sat in by choice, or 0 */
    uint32_t wishes;                     /* taken */
    Allowance orders;
    double heard, round_trip;

    /* In this round. */
    int32_t tick;       /* that they have played to, or -1 */
    double advanced;    /* when that last rose, or they came */
    double behind;      /* the horizon, in seconds, as they last reported */
    uint64_t log;       /* bytes that they have reported */
    int32_t last_order; /* its tick */
    int32_t gave_up;    /* the faction that they have left to another */
    Claim claim;
    Bytes plans;
} Person;

/* A faction's orders for the beat that a match in lockstep is waiting at. */
typedef struct Answer {
    uint32_t givers; /* a bit for each member; all, if the leader has stood in */
    bool by_bot;
    Bytes orders;
} Answer;

struct Room {
    RoomPost post;
    double now;
    double lively; /* when it last had company, or a match was played */
    bool open;     /* its host has made their first choices */
    bool given_up; /* by its host, before any match */

    Lobby lobby;
    Person people[ROOM_PEOPLE];
    Bytes map; /* as a message */
    Bytes published;
    uint32_t map_edition, lobby_edition;

    /* The leader's choices, which stand while a map lacks the faction. */
    uint8_t factions; /* of the map, a bit for each */
    int32_t seats[FACTION_SLOTS];
    char players[FACTION_SLOTS][PLAYER_LABEL_BYTES + 1];

    /* The match. */
    Bytes log;
    uint64_t forgotten; /* bytes before those */
    int32_t horizon;    /* no order will be added before this tick */
    double moved;       /* when that last did */
    double delay;       /* that every order is given */
    Answer answers[FACTION_SLOTS];
    Claim verdict; /* the latest that is agreed on */

    Bytes message; /* the one being written */
};

/* Whether a member has a say in the match: someone seated, or the host. */
static inline bool room_is_player(const Room *room, int member) {
    const Member *listed = &room->lobby.members[member];
    return listed->presence && (listed->faction || member == HOST);
}
