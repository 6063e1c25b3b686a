/* The notes' synthesiser: a fixed number of voices, each a few decaying sine partials. The cost is
 * bounded however much is asked of it, and nothing aliases. */
#pragma once

#include <stdbool.h>

#include "audio/tempo.h"

typedef enum Timbre {
    TIMBRE_PLAIN,  /* the interface */
    TIMBRE_GLASS,  /* faction 1; a faction's number is its timbre */
    TIMBRE_WOOD,   /* faction 2 */
    TIMBRE_STRING, /* faction 3 */
    TIMBRE_GONG,   /* a star falls */
    TIMBRE_HORN,   /* the alert, and nothing else */
    TIMBRE_GLOW,   /* slow chords */
    TIMBRE_BOWL,   /* an orbit; the rest are the terrain's too */
    TIMBRE_STONE,  /* a wall */
    TIMBRE_REED,   /* a gate */
    TIMBRE_DROP,   /* a wormhole */
    TIMBRE_SWELL,  /* a nova */
    TIMBRE_BELL,   /* a crown */
} Timbre;

typedef struct Tone {
    int64_t start; /* the frame of its first sample */
    Timbre timbre;
    int pitch;
    float gain;
    float pan;  /* -1 to 1 */
    float ring; /* seconds in which it falls by 60 dB */
} Tone;

enum { VOICE_PARTIALS = 8, MOST_VOICES = 48 };

typedef struct Voice {
    int64_t start, end;
    /* Each partial is a point (x, y) that turns and shrinks by (turn_x, turn_y) every frame. */
    float x[VOICE_PARTIALS], y[VOICE_PARTIALS];
    float turn_x[VOICE_PARTIALS], turn_y[VOICE_PARTIALS];
    float opening, attack;
    Stereo pan;
} Voice;

/* Start from all zeros. */
typedef struct Voices {
    Voice voices[MOST_VOICES];
} Voices;

/* Gives the tone a voice: a free one, or else the one that has faded most. */
void voices_play(Voices *voices, Tone tone);

/* Adds `count` frames, of which the first is `frame`, to `out`. False if it had nothing to add. */
bool voices_render(Voices *voices, int64_t frame, Stereo *out, int count);

/* Equal-power gains for a place from -1 to 1. */
Stereo stereo_pan(float pan);
