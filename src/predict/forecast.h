/* What will become of each star if nobody gives another order. A Forecast counts troops as at
 * swarm 1, so that the AI plays alike at every swarm factor. */
#pragma once

#include "predict/journey.h"
#include "sim/groups.h"

enum {
    LONGEST_FLIGHT = 600, /* beats: a longer way is counted as this */
    FOREVER = 1000,
    NO_INCOMING = -1,
};

/* A star at some moment. */
typedef struct Outlook {
    int32_t beats; /* from now */
    int32_t owner, level, max_level, damage, claimant, progress;
    int32_t heals_at;
    int32_t garrison[FACTION_SLOTS];

    int32_t swarm;                     /* the factor at which it counts troops */
    bool rallies;                      /* what it makes flies off, until it falls */
    int32_t emptied_at, emptied_every; /* beats, for a nova that empties it; 0 for never */
    int32_t falls;                     /* the times that it has been emptied since now */
    int32_t peak[FACTION_SLOTS];       /* the highest level to which each has raised it since */
    uint32_t finished;                 /* a bit for each faction whose orders here are done */
} Outlook;

/* Troops that will land at a star. */
typedef struct Incoming {
    int32_t beats, faction, count;
    bool spends;
    int32_t star;
    int32_t next; /* the star's next in time, or NO_INCOMING */
} Incoming;

/* Start from `Forecast forecast = {0}`, and reuse it: it keeps its memory. */
typedef struct Forecast {
    Outlook *now;   /* by star */
    int32_t *first; /* by star: the first to land there, or NO_INCOMING */
    Incoming *incoming;
    int count, capacity;
} Forecast;

/* A journey's time as a forecast counts it: with 3% to spare, and from 1 to LONGEST_FLIGHT. */
static inline int32_t forecast_beats(const Journey *journey) {
    int32_t ticks = journey->ticks + journey->ticks * 3 / 100;
    return clamp_i32((ticks + TICKS_PER_BEAT / 2) / TICKS_PER_BEAT, 1, LONGEST_FLIGHT);
}

/* How many beats begin between now and that tick. */
static inline int32_t beats_until(const Sim *sim, int32_t tick) {
    return tick / TICKS_PER_BEAT - sim->tick / TICKS_PER_BEAT;
}

/* Looks ahead for `faction`, which assumes that it loses any race too close to call. */
void forecast_update(Forecast *forecast, const Sim *sim, const GroupList *groups, int32_t faction);
void forecast_free(Forecast *forecast);

/* A star `beats` from now; with FOREVER, just after the last swarm has landed. */
Outlook forecast_star(const Forecast *forecast, int32_t star, int32_t beats);

/* The same step by step and in real troops, for trying out swarms of one's own. It leaves the
 * novas to the caller. */
Outlook outlook_exact(const Sim *sim, int32_t star);

/* Lets it make troops, heal and meet novas until that many beats from now. */
void outlook_wait(Outlook *star, int32_t until);

/* Takes away the star's owner or claimant, as a nova does. */
void outlook_empty(Outlook *star);

/* Waits for a swarm, which is no earlier than the last, and lands it. */
void outlook_receive(Outlook *star, const Incoming *swarm);

/* The garrisons there that are not `faction`'s. */
static inline int32_t outlook_hostiles(const Outlook *outlook, int32_t faction) {
    const int32_t *garrison = outlook->garrison;
    return garrison[1] + garrison[2] + garrison[3] - garrison[faction];
}
