/* The messages between a room and the machines in it, and the limits that they share. Each is one
 * binary WebSocket message that starts with its kind. docs/online.md explains the limits. */
#pragma once

#include "base/bytes.h"
#include "sim/order.h"

enum {
    WIRE_VERSION = 2, /* raise it with any change to the messages, the rules or the maps */

    MOST_ROOMS = 1000,
    MOST_PEERS = 4000,
    CODE_BYTES = 64,
    TOKEN_BYTES = 16,
    MOST_TOKENS = 8, /* in one greeting */
    SHARED_MAP_BYTES = 250 * 1000,
    PLANS_BYTES = 16 * 1024,
    MESSAGE_BYTES = 256 * 1024,
    UNREPORTED_BYTES = 1024 * 1024, /* of the log: a room sends no further ahead */

    TURNS_A_SECOND = 16,
    CLAIM_BEATS = 8, /* between two comparisons of hashes */

    GREETING_SECONDS = 5, /* for a connection to open or enter a room */
    PATIENCE_SECONDS = 4, /* after which someone silent is away */
    SILENCE_SECONDS = 10, /* and their connection is closed */
    RETURN_SECONDS = 20,  /* for which a match with no window waits for a player, or a room */
    AWAY_SECONDS = 600,   /* for which a place is kept between matches */
    EMPTY_ROOM_SECONDS = 3600,

    /* By the clock, a machine keeps to these for all that it plays. A room allows for more. */
    ORDERS_AT_ONCE = MAX_ORDERS_PER_BEAT,
    ORDERS_A_BEAT = MAX_ORDERS_PER_BEAT / 2,
    WISH_COST = 32, /* a pause, a signal, a name or a choice counts as so many orders */
};

/* The first two and the refusal start as in every version, so that any two can tell each other. */
typedef enum Message {
    /* A greeting: u16 version, text code, u8 HELLO_ bits, u32 capacity, text name, text player,
     * u32 round and u64 bytes of its log that it has, its token, and any of its other copies'. */
    MESSAGE_OPEN = 1,
    MESSAGE_ENTER,

    /* From the room. */
    MESSAGE_WELCOME, /* u8 member, u8 which token or NEWCOMER, u32 wishes taken, plans */
    MESSAGE_LOBBY,   /* lobby.h */
    /* u16 stamp, u16 milliseconds of delay, u32 wishes taken, i32 horizon or -1 if the log goes on
     * in the next, and more of the log: i32 tick and a block of orders, over and over. */
    MESSAGE_TURN,
    MESSAGE_REFUSED = 7, /* u8 refusal; the connection then closes */

    /* To the room. Each of these three starts with u32 round. */
    MESSAGE_REPORT, /* i32 tick, u64 bytes of the log, u16 stamp as of now or 0, a Claim */
    MESSAGE_ANSWER, /* for a beat in lockstep: i32 tick, u8 faction, u8 ANSWER_ bits, orders */
    MESSAGE_PLANS,  /* to be kept for the sender */

    /* Wishes. They are counted, and those that were not taken are sent again after a drop. */
    MESSAGE_ORDERS, /* u32 round, i32 tick, orders */
    MESSAGE_PAUSE,  /* u8 */
    MESSAGE_SIT,    /* u8 faction, or 0 to watch */
    MESSAGE_NAME,   /* text */
    MESSAGE_SIGNAL, /* u8 kind, i32 x, i32 y; the room passes it on, with u8 member in front */
    MESSAGE_GOODBYE,

    /* The leader's wishes. */
    MESSAGE_MAP,    /* u8 with a bit for each of its factions, its text; the room passes that on */
    MESSAGE_PLAYER, /* u8 faction, u8 seats, text label */
    MESSAGE_SWARM,  /* i32 */
    MESSAGE_SPEED,  /* i32 */
    MESSAGE_BEGIN,  /* u64 seed, i32 beats */
    MESSAGE_STOP,
} Message;

enum { NEWCOMER = 255 };

enum {
    HELLO_WATCHES = 1,
    HELLO_KEEPS_TIME = 2, /* it has a window */
};

enum {
    ANSWER_BY_BOT = 1,    /* as in a match on one machine, it comes after those of the AIs */
    ANSWER_STANDS_IN = 2, /* for a player that the sender does not have */
};

typedef enum Refusal {
    REFUSAL_NO_ROOM,
    REFUSAL_FULL,
    REFUSAL_VERSION,
    REFUSAL_CODE_TAKEN,
    REFUSAL_BUSY,
    REFUSAL_CONDUCT,
    REFUSAL_SILENT,
    REFUSAL_CLOSED,
    REFUSAL_REPLACED,
    REFUSAL_EMPTY,
    REFUSAL_DIFFERS,
    REFUSAL_TOO_LATE,
    REFUSAL_NONE,
} Refusal;

const char *refusal_text(Refusal refusal);

typedef struct Token {
    uint8_t bytes[TOKEN_BYTES];
} Token;

/* What a machine says of its match. A tick of 0 says nothing. */
typedef struct Claim {
    int32_t tick;
    bool final; /* it went no further */
    uint64_t hash;
} Claim;

void claim_write(Claim claim, Bytes *bytes);
Claim claim_read(Reader *reader);
bool claim_equals(Claim a, Claim b);

typedef enum SignalKind { SIGNAL_LOOK, SIGNAL_ATTACK, SIGNAL_HELP, SIGNAL_KINDS } SignalKind;

typedef struct Signal {
    SignalKind kind;
    Point at;
} Signal;

void signal_write(Signal signal, Bytes *bytes);
Signal signal_read(Reader *reader);

/* The time in milliseconds, going round. */
uint16_t stamp_of(double seconds);

/* How much of something may still be used. It is spent, and earned back up to a limit. */
typedef struct Allowance {
    double left, most;
} Allowance;

Allowance allowance_full(double most);
void allowance_earn(Allowance *allowance, double amount);

/* False, with nothing spent, if too little is left. */
bool allowance_spend(Allowance *allowance, double amount);
