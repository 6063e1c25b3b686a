/* The private inside of a Match, for the saves and the playback, which build one in the middle of
 * play. */
#pragma once

#include "base/bytes.h"
#include "match/history.h"
#include "match/order_log.h"
#include "match/plan.h"
#include "match/seat.h"

typedef struct Match Match;

/* How a recording follows a match, which knows nothing of files. */
typedef struct MatchHooks {
    void (*after_tick)(Match *match);
    void (*before_destroy)(Match *match);
} MatchHooks;

/* Takes every order that is given here, to come back later through match_carry_out. */
typedef struct MatchRelay {
    const char *(*send)(void *context, const Order *order);
    void *context;
    int32_t awaited; /* orders that have not come back */
} MatchRelay;

struct Match {
    MatchSetup setup; /* it points to the next three */
    struct Map *map;
    char *players[FACTION_SLOTS];
    char *tag;
    bool from_file; /* the players' names are only labels, never to be run or opened */

    Sim *sim;
    Workers *workers;
    Seat seats[FACTION_SLOTS];
    Plans plans[FACTION_SLOTS];
    History history;

    GroupList groups;
    bool groups_current; /* nothing has happened since they were found */

    bool logged;
    OrderLog log;
    MatchHooks *hooks; /* NULL unless it has been recorded */
    Error notice;      /* empty if there is none */
    int32_t speed;     /* at which a window showed it, for a save to keep; 0 means 1 */

    bool turns_taken; /* at this tick */
    bool shared;      /* other machines play it too, and `own` is the faction of the person here */
    int32_t own;
    MatchRelay *relay; /* NULL unless its orders are decided elsewhere */
};

/* A match with nobody in its seats, at tick 0 or, given one, at a snapshot. NULL on error. */
Match *match_create_empty(const MatchSetup *setup, const Reader *snapshot, Error *error);

/* Seats the players that its setup names. */
bool match_fill_seats(Match *match, Error *error);

/* Gives an order to the Sim and the log, and never to the relay. */
const char *match_carry_out(Match *match, const Order *order);

/* The first half of match_tick: gives the players their turn, if one is due and not yet taken. */
void match_take_turns(Match *match);

/* Appends a snapshot of the Sim. */
void match_write_sim(const Match *match, Bytes *bytes);

/* Replaces the Sim with a snapshot or, given NULL, with the start. Returns why not, or NULL. */
const char *match_place_sim(Match *match, const Reader *snapshot);
