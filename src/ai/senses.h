/* What a faction notices about each star: the input of its instincts. Everything is a share or a
 * ratio, so that it means the same on a map of any size. */
#pragma once

#include "ai/model/reach.h"
#include "ai/stance.h"

enum { SENSE_ONE = 256, SIGHTS = 4 /* flights within which troops are counted */ };

/* A star's rival is the enemy that owns it, or else the one with more sway there. */
typedef enum Party { PARTY_US, PARTY_RIVAL, PARTY_OTHER, PARTIES } Party;

/* Each is within SENSE_ONE of 0. */
typedef enum Sense {
    SENSE_OURS,
    SENSE_EMPTY,
    SENSE_THEIRS,
    SENSE_LEVEL,
    SENSE_ROOM, /* for more levels */
    SENSE_FULL,
    SENSE_OUR_PROGRESS,
    SENSE_THEIR_PROGRESS,
    SENSE_DAMAGE,
    SENSE_CROWN,
    SENSE_CROWN_WORTH,
    SENSE_DOOM,
    SENSE_AIMED, /* more, the longer it has been */
    SENSE_OURS_BOUND,
    SENSE_THEIRS_BOUND,

    /* Around it. */
    SENSE_SWAY,
    SENSE_NEIGHBOUR = SENSE_SWAY + PARTIES,   /* the flight from each party's nearest other star */
    SENSE_MUSTER = SENSE_NEIGHBOUR + PARTIES, /* and from enough of its troops to destroy a star */
    SENSE_TROOPS = SENSE_MUSTER + PARTIES,
    SENSE_ODDS = SENSE_TROOPS + PARTIES * SIGHTS, /* our troops less the rival's */
    SENSE_NEAR_GROUND = SENSE_ODDS + SIGHTS,      /* the levels that empty stars have room for */
    SENSE_NEAR_ROOM,                              /* and that ours have */
    SENSE_NEAR_OURS,
    SENSE_NEAR_THEIRS,

    /* Our lead over the rival, and then over the other. */
    SENSE_PRODUCTION_LEAD,
    SENSE_TROOP_LEAD = SENSE_PRODUCTION_LEAD + 2,
    SENSE_POINT_LEAD = SENSE_TROOP_LEAD + 2,
    SENSE_CROWN_LEAD,
    SENSE_ENMITY,
    SENSE_PRESSED, /* see Dossier */
    SENSE_ANSWERED,
    SENSE_LUCK,

    /* The same at every star. */
    SENSE_PRODUCTION,
    SENSE_ARMY,
    SENSE_HOARD, /* troops, in beats of production */
    SENSE_OUR_ROOM,
    SENSE_GROUND,
    SENSE_SPACING,
    SENSE_NERVE,
    SENSE_RACE,
    SENSE_LOSSES,
    SENSE_SWERVES,
    SENSE_COUNT,
} Sense;

typedef struct Senses {
    int16_t of[CHART_STARS][SENSE_COUNT];
} Senses;

void senses_take(Senses *senses, const Position *position, const StarReach *reach,
                 const Stance *stance);
