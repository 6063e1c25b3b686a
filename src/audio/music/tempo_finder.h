/* Finds the steady beat that best explains some onsets, and how well it keeps to 120 BPM. Half and
 * double time are the same grid, so every tempo is given as one from 84 to 168. */
#pragma once

#include <stdbool.h>

#include "audio/music/onsets.h"

typedef struct TempoFit {
    bool found;        /* there is a steady beat; if not, the rest mean nothing */
    double tempo;      /* beats a minute */
    double first_beat; /* seconds */
    double drift;   /* seconds by which its last beat is late for a 120 BPM grid from its first */
    double wander;  /* seconds by which its worst stretch is off its own tempo */
    double on_grid; /* the share of the onsets' weight that is on its own sixteenths */
} TempoFit;

TempoFit tempo_find(const Onsets *onsets);

/* Why a track with this pulse would not keep time with the game, or NULL if it would. */
const char *tempo_fault(TempoFit pulse);
