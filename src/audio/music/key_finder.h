/* Guesses a track's key from how much each of the twelve notes sounds in it. Its usual mistakes,
 * the relative key and a neighbour by a fifth, give notes that suit the track all the same. */
#pragma once

#include "audio/key.h"
#include "audio/tempo.h"

enum { KEY_FINDER_PITCHES = 48, KEY_FINDER_WINDOW = 2048 };

/* Start from all zeros. */
typedef struct KeyFinder {
    float window[KEY_FINDER_WINDOW]; /* mono, at an eighth of the rate */
    int heard;                       /* frames that have gone into it */
    double notes[12];
} KeyFinder;

void key_finder_hear(KeyFinder *finder, const Stereo *sound, int count);
Key key_finder_guess(const KeyFinder *finder);
