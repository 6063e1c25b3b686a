/* Finds where notes and beats begin in a sound, to the millisecond. */
#pragma once

#include "audio/tempo.h"

typedef struct Onset {
    double time;  /* in seconds */
    float weight; /* how much louder it got */
} Onset;

typedef struct Onsets {
    Onset *items;
    int count;
    double seconds;     /* the length of the sound */
    double first_sound; /* where any leading silence ends */
} Onsets;

typedef struct OnsetFinder OnsetFinder;

OnsetFinder *onset_finder_create(void);
void onset_finder_hear(OnsetFinder *finder, const Stereo *sound, int count);

/* Frees the finder. The caller frees the items. */
Onsets onset_finder_finish(OnsetFinder *finder);
