/* The messages of a room, and its limits. Each is one binary WebSocket message that starts with its
 * kind. An envelope is for the hub; what it holds is for the host or a guest, and the hub never
 * reads it. docs/online.md explains the limits. */
#pragma once

#include "base/bytes.h"

enum {
    ENVELOPE_VERSION = 1, /* a hub serves any game that has the same */
    WIRE_VERSION = 1,     /* raise it with any change to the messages, the rules or the maps */

    ROOM_PEOPLE = 16,
    MOST_ROOMS = 1000,
    MOST_PEERS = 4000,
    CODE_BYTES = 64,
    TOKEN_BYTES = 16,
    SHARED_MAP_BYTES = 250 * 1000,
    HOST_MESSAGE_BYTES = 256 * 1024,
    GUEST_MESSAGE_BYTES = 40 * 1024,

    GREETING_SECONDS = 5, /* for a connection to open or enter a room */
    SILENCE_SECONDS = 10, /* after which the other end has gone */
    EMPTY_ROOM_SECONDS = 3600,

    /* A guest keeps to these, and the host allows twice as much. */
    ORDERS_AT_ONCE = 1024,
    ORDERS_A_BEAT = 128,
    WISH_COST = 32, /* a pause, a signal, a name or a seat counts as so many orders */
};

typedef enum Envelope {
    /* To the hub. */
    ENVELOPE_OPEN = 1, /* u16 version, text code, u8 whether it needs quick pulses */
    ENVELOPE_ENTER,    /* u16 version, text code, a message for the host */
    ENVELOPE_TO,       /* u16 guest, or 0 for all from the host and for the host from a guest */
    ENVELOPE_EVICT,    /* u16 guest, u8 refusal */
    /* Either way. */
    ENVELOPE_PULSE,
    /* From the hub. */
    ENVELOPE_OPENED,
    ENVELOPE_REFUSED, /* u8 refusal; the connection then closes */
    ENVELOPE_FROM,    /* u16 guest, or 0 for the host; a message */
    ENVELOPE_LEFT,    /* u16 guest */
} Envelope;

typedef enum Message {
    /* To the host. */
    MESSAGE_HELLO = 1, /* u16 version, u8 HELLO_ bits, u32 capacity, text name, tokens */
    MESSAGE_REPORT,    /* u8 round, i32 tick, orders */
    MESSAGE_DIFFERS,   /* u8 round */
    MESSAGE_PAUSE,     /* u8 */
    MESSAGE_SIT,       /* u8 faction, or 0 to watch */
    MESSAGE_NAME,      /* text */
    /* Either way. */
    MESSAGE_SIGNAL, /* u8 member, u8 kind, i32 x, i32 y */
    /* From the host. */
    MESSAGE_WELCOME, /* u8 member, token */
    MESSAGE_MAP,     /* its text */
    MESSAGE_LOBBY,   /* lobby.h */
    MESSAGE_TURN,    /* turns.h */
    MESSAGE_END,     /* u8 whether the hashes differed, u64 hash */
} Message;

enum {
    HELLO_WATCHES = 1,
    HELLO_KEEPS_TIME = 2, /* it has a window, and plays by the music */
    HELLO_RETURNS = 4,    /* it knows that its last connection is dead */
};

typedef enum Refusal {
    REFUSAL_NO_ROOM,
    REFUSAL_FULL,
    REFUSAL_VERSION,
    REFUSAL_CODE_TAKEN,
    REFUSAL_BUSY,
    REFUSAL_CONDUCT,
    REFUSAL_SILENT,
    REFUSAL_HOST_GONE,
    REFUSAL_REPLACED,
    REFUSAL_EMPTY,
    REFUSAL_COUNT
} Refusal;

const char *refusal_text(Refusal refusal);

/* How much of something may still be used. It is spent, and earned back up to a limit. */
typedef struct Allowance {
    double left, most;
} Allowance;

Allowance allowance_full(double most);
void allowance_earn(Allowance *allowance, double amount);

/* False, with nothing spent, if too little is left. */
bool allowance_spend(Allowance *allowance, double amount);
