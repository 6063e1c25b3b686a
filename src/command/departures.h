/* When each sender of an order is to leave: now, at a safer moment, or so as to land with the
 * others. Each moment that is chosen is scouted. Private to src/command. */
#pragma once

#include "predict/estimate.h"

typedef struct Departures {
    const Sim *sim;
    Traffic *traffic; /* NULL unless a star is being weighed */
    Sender *senders;
    int count;
    bool spend, attack;  /* they are to be spent on the star; and it is a rival's */
    ScoutBudget *trials; /* for moments that may not be chosen */
} Departures;

/* Puts them in order of landing, and those with no troops last. */
void departures_sort(const Departures *all);

/* Scouts those that count most, whose flights are so far guesses of leaving now, and sorts them. */
void departures_scout(const Departures *all);

/* Whether a sender might fare better at another moment. */
bool departure_is_untimely(const Departures *all, const Sender *sender);

/* Holds back each garrison that would lose troops by leaving now, until there are enough. */
void departures_time_safely(const Departures *all, int32_t enough);

/* Holds back the garrisons among the first `count` senders, to land with the last of them. */
void departures_time_together(const Departures *all, int count);
