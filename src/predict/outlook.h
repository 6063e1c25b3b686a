/* What becomes of one star as time passes and swarms land on it. */
#pragma once

#include "predict/journey.h"
#include "sim/groups.h"

enum { FOREVER = 1000 }; /* beats */

/* A star at some moment. */
typedef struct Outlook {
    int32_t beats; /* from now */
    int32_t owner, level, max_level, damage, claimant, progress;
    int32_t heals_at;
    int32_t garrison[FACTION_SLOTS];

    int32_t swarm;               /* the factor at which it counts troops */
    bool rallies;                /* what it makes flies off, until it falls */
    int32_t falls;               /* the times that it has been emptied since now */
    int32_t peak[FACTION_SLOTS]; /* the highest level to which each has raised it since */
    uint32_t finished;           /* a bit for each faction whose orders here are done */
} Outlook;

/* Troops that will land at a star. */
typedef struct Incoming {
    int32_t beats, faction, count;
    bool spends;
} Incoming;

/* How many beats begin between now and that tick. */
static inline int32_t beats_until(const Sim *sim, int32_t tick) {
    return tick / TICKS_PER_BEAT - sim->tick / TICKS_PER_BEAT;
}

/* A star as it is now. Novas are left to the caller. */
Outlook outlook_exact(const Sim *sim, int32_t id);

/* Lets it make troops and heal until that many beats from now. */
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
