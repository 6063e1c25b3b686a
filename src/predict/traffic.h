/* Everything that a flight might run into: garrisons, swarms and the streams from rallies. A fight
 * on the way cannot be foretold to the troop, so a Lookout that rides with a squad of scouts
 * gives bounds on what it costs. */
#pragma once

#include "predict/outlook.h"
#include "predict/scout_budget.h"
#include "sim/scouts.h"

enum { TOO_MANY = 4 * TROOP_LIMIT };

/* A group, or all that a rally will send. */
typedef struct Mover {
    Group group; /* for a stream, `count` is a beat's worth */
    bool stream;
    bool untimed; /* it may be anywhere along its journey, at any time */
    Journey journey;
} Mover;

typedef struct Traffic {
    const Sim *sim;
    Mover *movers;
    int32_t count;
    ScoutBudget arrivals; /* for scouting the movers themselves */
    /* What each faction's flights have been found to meet: by mover and then by star, and in all.
     */
    int32_t *met[FACTION_SLOTS];
    int32_t all_met[FACTION_SLOTS];
} Traffic;

/* `groups` is a survey of this tick. */
Traffic traffic_survey(const Sim *sim, const GroupList *groups);
void traffic_free(Traffic *traffic);

/* Starts the count of what has been met afresh. */
void traffic_forget(Traffic *traffic);

/* Whether a faction's troops might find rivals at a star. */
bool traffic_contests(const Traffic *traffic, int32_t star, int32_t faction);

/* What rivals on the way may cost a flight. Shares are of each thousand troops. */
typedef struct Ambush {
    int32_t exposed; /* the share that might meet one */
    int32_t rivals;  /* the most that they might meet */
    bool swarms;     /* are among those */
    /* A garrison of at least `toll` stands right in the way of the share that is `doomed`. */
    int32_t doomed, toll;
} Ambush;

typedef struct Lookout Lookout;

/* For a faction's squad that is bound for a star, or with NO_STAR for a point. */
Lookout *lookout_create(Traffic *traffic, int32_t faction, int32_t star);

/* Looks round from where the scouts are now. */
void lookout_look(Lookout *lookout, const Squad *squad);

/* The chance at worst, in thousandths, that a scout has been in a fight so far. */
int32_t lookout_exposure(const Lookout *lookout, int32_t scout);

/* Frees it, and sums up. */
Ambush lookout_finish(Lookout *lookout, const Squad *squad);
