/* One person's place in a room. Others read a Session and change it only through session.h and
 * host.h. Below it is what the files of a session share. */
#pragma once

#include "map/map.h"
#include "match/match.h"
#include "net/lobby.h"

typedef enum SessionPhase {
    SESSION_ENTERING,
    SESSION_INSIDE,
    SESSION_CUT_OFF, /* the connection is lost, and another may bring them back */
    SESSION_CLOSED,  /* `failure` says why */
} SessionPhase;

typedef enum Ending {
    ENDING_NONE,
    ENDING_AGREED,  /* this machine has played all of the match */
    ENDING_DIFFERS, /* its match is not the room's, and has stopped */
} Ending;

typedef struct SessionSetup {
    const char *code, *name;
    const char *player; /* an AI or bot that plays the seat here, or NULL for the person */
    uint32_t capacity;
    int threads;
    bool keeps_time; /* it has a window */
    bool watches;
    bool commands_allowed; /* the players were typed on the command line */

    /* The first is this person's. The others are those of other copies of the game here. */
    Token tokens[MOST_TOKENS];
    int token_count;
} SessionSetup;

/* What the person has asked of the room, until it says that it has been taken. */
typedef struct Wishes {
    Bytes waiting;  /* a block for each */
    size_t sent;    /* bytes of that, on this connection */
    uint32_t taken; /* the room's count, before the first of those */
} Wishes;

typedef enum Role {
    ROLE_NONE,
    ROLE_OWN,      /* it is this person's seat */
    ROLE_FOR_ROOM, /* its player runs here, or is kept ready to */
    ROLE_STAND_IN, /* the same, but this machine lacks its player */
} Role;

/* What this machine does for one faction. */
typedef struct FactionPart {
    Role role;
    bool bot;
    Bytes orders;  /* that are yet to be sent; in lockstep, those of this beat */
    bool answered; /* those have been */
} FactionPart;

/* The round's match, as far as it has come. It starts from zero. */
typedef struct Round {
    uint64_t log_bytes, reported_bytes;
    Bytes unread; /* of those: what no horizon has followed yet */
    OrderLog agreed;
    int32_t horizon;
    bool horizon_known;
    FactionPart parts[FACTION_SLOTS];
    int32_t parts_tick;                                   /* at which their orders were given */
    char names[FACTION_SLOTS][2 * PERSON_NAME_BYTES + 4]; /* of those who have played them */
    Claim claim, reported_claim;
    Bytes plans;    /* as the room has them */
    bool caught_up; /* the match has been near the horizon */
    double ordered; /* when an order was last sent */
} Round;

typedef struct MemberSignal {
    int count; /* how many they have made */
    Signal latest;
} MemberSignal;

typedef struct Session {
    SessionSetup setup;           /* its strings are its own */
    bool opens;                   /* the room, unless it is there already */
    char *players[FACTION_SLOTS]; /* that were chosen here, as they are run; or NULL */
    SessionPhase phase;
    Error failure;
    bool found_full;    /* that was why, so there may still be a place to watch from */
    bool welcomed;      /* on this connection */
    int self;           /* among the members, or NOBODY */
    int32_t asked_seat; /* the faction that they have last asked for, until they move */
    Bytes kept_plans;   /* that the room had for them when they first came */
    Lobby lobby;
    Map *map; /* NULL until it has been inside */
    MemberSignal signals[ROOM_PEOPLE];

    Match *match;   /* borrowed, or NULL */
    bool match_due; /* a round has begun: call session_create_match */
    Ending ending;
    Round round;

    Wishes wishes;
    Allowance allowance;
    double delay;   /* of an order, in seconds */
    uint16_t stamp; /* the room's time less this machine's, as of the last turn */
    double now, heard, reported;
    Bytes outbox;  /* a block for each message to the room */
    Bytes notices; /* a text for each thing to tell the player */
    Bytes message; /* the one being written */
} Session;

/* Starts a message, to be filled and then posted. A wish waits until it can be sent, and any other
 * is dropped if it cannot be now. */
Bytes *session_message(Session *session, Message kind);
void session_post(Session *session);

/* Sends the wishes that this connection has not had. */
void session_send_wishes(Session *session);

void session_notify(Session *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

void session_close(Session *session, const char *why);

/* Lets go of the match, which stops. */
void session_detach(Session *session);

/* Lets go of it, and of all that has come of its round. */
void session_clear_round(Session *session);

/* Whether this person makes the room's choices, and this machine plays its AIs. */
bool session_leads(const Session *session);

/* What others are told of a player, as a new string: commands and folders are not their business.
 */
char *session_label_of(const char *who);
