/* One person's place in a room, as the host or as a guest. Others read a Session and change it only
 * through session.h and host.h. Below it is what host.c and guest.c share. */
#pragma once

#include "map/map.h"
#include "match/match.h"
#include "net/lobby.h"
#include "net/turns.h"

typedef enum SessionPhase {
    SESSION_ENTERING,
    SESSION_INSIDE,
    SESSION_CUT_OFF, /* a guest's connection is lost, and another may bring them back */
    SESSION_CLOSED,  /* `failure` says why */
} SessionPhase;

typedef enum Ending {
    ENDING_NONE,
    ENDING_AGREED,  /* this machine has played all of the match */
    ENDING_DIFFERS, /* two machines disagree, and the match has stopped */
} Ending;

typedef enum SignalKind { SIGNAL_LOOK, SIGNAL_ATTACK, SIGNAL_HELP, SIGNAL_KINDS } SignalKind;

typedef struct Signal {
    int count; /* how many this member has made */
    SignalKind kind;
    Point at;
} Signal;

typedef struct Token {
    uint8_t bytes[TOKEN_BYTES];
} Token;

typedef struct SessionSetup {
    const char *code, *name;
    bool keeps_time;   /* it has a window, which runs ticks by the music */
    bool needs_pulses; /* its timers may stop, as a hidden tab's do */
    uint32_t capacity;
    int threads;

    /* For a guest. */
    bool watches;
    const char *player; /* an AI or bot that plays the seat here, or NULL for the person */
    Token tokens[MAX_FACTIONS];
    int token_count;
} SessionSetup;

/* What the host knows of a guest besides their Member. */
typedef struct Guest {
    uint16_t number; /* at the hub, or 0 while they are not connected */
    Token token;
    bool keeps_time;
    int32_t tick; /* at which they have had their turn, or -1 */
    double heard, advanced;
    Allowance orders;
} Guest;

typedef struct HostState {
    Guest guests[ROOM_PEOPLE];
    char *players[FACTION_SLOTS]; /* as they are run here; NULL for a faction of people */
    bool commands_allowed;
    Lobby published;
    Allowance catching_up;    /* bytes for newcomers */
    bool held[FACTION_SLOTS]; /* the AI plays for people who are away */
    TurnCursor sent;
    double flushed, waiting_since; /* the second is 0 unless it waits for a guest */
    double ticks_due;              /* by the clock, with no window */
    double measured;               /* when its own speed last was, and at which tick */
    int32_t measured_tick;
    uint64_t last_hash;
} HostState;

typedef struct GuestState {
    bool welcomed; /* on this connection */
    OrderLog log;  /* the host's, as far as it has come */
    Bytes orders;  /* to go with the next report */
    Allowance allowance;
    int32_t reported_tick;
    double reported, ordered;
} GuestState;

typedef struct Session {
    SessionSetup setup; /* its strings are its own */
    bool hosts;
    SessionPhase phase;
    Error failure;
    bool found_full; /* that was why, so there may still be a place to watch from */
    int self;        /* among the members */
    Token token;
    Lobby lobby;
    Map *map; /* NULL until a guest has been sent it */
    Signal signals[ROOM_PEOPLE];

    Match *match;   /* borrowed, or NULL */
    bool match_due; /* a round has begun: call session_create_match */
    Ending ending;

    double now, heard, spoke;
    Bytes outbox;  /* a block for each message to the hub */
    Bytes notices; /* a text for each thing to tell the player */
    Bytes message; /* the one being written */
    HostState host;
    GuestState guest;
} Session;

/* Starts an envelope, or a message in one, to be filled and then posted. */
Bytes *session_envelope(Session *session, Envelope kind);
Bytes *session_message(Session *session, uint16_t to, Message kind);
void session_post(Session *session);

void session_notify(Session *session, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Tells the player who has come, gone or resumed the match since `before`. */
void session_notify_changes(Session *session, const Lobby *before);

void session_close(Session *session, const char *why);

/* Lets go of the match, which stops. */
void session_detach(Session *session);

/* Reads the rest of a signal, and keeps it as the member's latest. */
bool session_read_signal(Session *session, int member, Reader *reader);
void session_write_signal(Bytes *bytes, int member, SignalKind kind, Point at);
