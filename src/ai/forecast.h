/* What will become of each star if nobody gives another order. Here and in the rest of the AI,
 * troops are counted as at swarm 1, so that one plan serves every swarm factor. */
#pragma once

#include "sim/groups.h"

enum {
    FOREVER = 1000, /* beats: longer than any flight */
    NO_ARRIVAL = -1,
};

/* A star at some moment. */
typedef struct Outlook {
    int32_t beats; /* from now */
    int32_t owner, level, max_level, damage, claimant, progress;
    int32_t heals_at;
    int32_t garrison[FACTION_SLOTS];

    int32_t swarm;                     /* if not 0, its counts are real troops at this factor */
    bool rallies;                      /* what it makes flies off, until it falls */
    int32_t emptied_at, emptied_every; /* beats, for a nova that empties it; 0 for never */
    int32_t falls;                     /* the times that it has been emptied since now */
    int32_t peak[FACTION_SLOTS];       /* the highest level to which each has raised it since */
    uint32_t finished;                 /* a bit for each faction whose orders here are done */
} Outlook;

/* Troops that will land at a star. */
typedef struct Arrival {
    int32_t beats, faction, count;
    bool spends;
    int32_t star;
    int32_t next; /* the star's next arrival in time, or NO_ARRIVAL */
} Arrival;

/* Start from `Forecast forecast = {0}`, and reuse it: it keeps its memory. */
typedef struct Forecast {
    Outlook *now;   /* by star */
    int32_t *first; /* by star: its earliest arrival, or NO_ARRIVAL */
    Arrival *arrivals;
    int count, capacity;
} Forecast;

/* Looks ahead for `faction`, which assumes that it loses any race too close to call. */
void forecast_update(Forecast *forecast, const Sim *sim, const GroupList *groups, int32_t faction);
void forecast_free(Forecast *forecast);

/* A star `beats` from now; with FOREVER, just after its last arrival. */
Outlook forecast_star(const Forecast *forecast, int32_t star, int32_t beats);

/* The same step by step and in real troops, for trying out arrivals of one's own. */
Outlook outlook_exact(const Sim *sim, int32_t star);
void outlook_wait(Outlook *star, int32_t until);

/* Waits for an arrival, which is no earlier than the last, and lands it. */
void outlook_receive(Outlook *star, const Arrival *arrival);

/* The garrisons there that are not `faction`'s. */
static inline int32_t outlook_hostiles(const Outlook *outlook, int32_t faction) {
    const int32_t *garrison = outlook->garrison;
    return garrison[1] + garrison[2] + garrison[3] - garrison[faction];
}
