/* A match as the AI models it: stars, garrisons and fleets, counted as at swarm 1. A fleet has no
 * coordinates, only its flight to each star, which is all that its reach depends on. */
#pragma once

#include "ai/model/chart.h"
#include "sim/spending.h"

enum { MOST_FORCES = 224, MOST_FLEETS = MOST_FORCES - CHART_STARS };

/* A garrison or a fleet. */
typedef struct Force {
    int32_t count;
    uint8_t owner;
    uint8_t goal; /* a place; a garrison's is its star */
    uint8_t near; /* the nearest star */
    bool spends;
} Force;

typedef struct Totals {
    int32_t troops, production, stars, crowns;
} Totals;

typedef struct Standing {
    bool playing;
    int32_t points;
    Totals beyond; /* what it has off the chart */
} Standing;

typedef struct Position {
    const StarChart *chart;
    int32_t beat;
    Standing sides[FACTION_SLOTS];
    Holding stars[CHART_STARS];
    int32_t heals_at[CHART_STARS];
    int32_t force_count;
    Force forces[MOST_FORCES]; /* first a garrison for each star, which may be empty */
    Times times[MOST_FLEETS];
} Position;

/* Some of a force, sent to a place. */
typedef struct Move {
    int32_t count;
    uint8_t force, place;
    bool spends;
} Move;

static inline bool position_is_fleet(const Position *position, int32_t force) {
    return force >= position->chart->star_count;
}

static inline const Times *position_times(const Position *position, int32_t force) {
    return position_is_fleet(position, force)
               ? &position->times[force - position->chart->star_count]
               : &position->chart->times[force];
}

/* The troops that a force gains on each beat. */
static inline int32_t position_rate(const Position *position, int32_t force) {
    return !position_is_fleet(position, force) &&
                   position->stars[force].owner == position->forces[force].owner
               ? position->stars[force].level
               : 0;
}

static inline int32_t position_sides(const Position *position) {
    return position->sides[1].playing + position->sides[2].playing + position->sides[3].playing;
}

/* What each faction has in all, on the chart and off it. */
void position_totals(const Position *position, Totals totals[FACTION_SLOTS]);

void position_copy(Position *to, const Position *from);

/* Adds a fleet, if there is room. */
bool position_add_fleet(Position *position, Force fleet, const Times *times);

/* Sets troops on their way. The forces keep their numbers until the next position_advance. */
void position_move(Position *position, Move move);

/* Plays a few beats. Up to four, little slips between the steps. */
void position_advance(Position *position, int32_t beats);
