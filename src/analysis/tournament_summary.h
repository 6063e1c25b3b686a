/* What a tournament's matches add up to. */
#pragma once

#include <stdio.h>

#include "analysis/tournament.h"

typedef struct PlayerTally {
    const char *name;
    int matches, wins; /* a match counts once, however many of its seats the player took */
    double par;        /* the wins that chance alone would give */
} PlayerTally;

/* The matches on maps with one number of factions, by the winner's place among them. */
typedef struct SeatTally {
    int matches;
    int wins[MAX_FACTIONS];
} SeatTally;

typedef struct MapTally {
    const char *name;
    int matches, timeouts;
    int32_t median_beats;
} MapTally;

/* It points into the results. Lengths count a timeout at its limit. */
typedef struct Summary {
    int matches, draws, timeouts;
    int faulty;                                    /* matches in which a bot failed */
    int32_t short_beats, median_beats, long_beats; /* the 10th, 50th and 90th percentiles */
    PlayerTally *players;
    int player_count;
    MapTally *maps;
    int map_count;
    SeatTally seats[FACTION_SLOTS]; /* by the number of factions */
} Summary;

Summary summary_of(const MatchResults *results);
void summary_free(Summary *summary);

/* Writes it as tables for a person to read. */
void summary_print(const Summary *summary, FILE *out);
