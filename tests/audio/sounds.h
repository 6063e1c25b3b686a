/* Sounds to test with, and ways to measure them. */
#pragma once

#include "audio/tempo.h"

typedef struct Clicks {
    int rate, channels;
    double seconds, first_beat;
    double gain;
} Clicks;

/* Runs a program, which must succeed. */
void program_run(char *const *words);

/* Encodes a short 2 kHz ping that peaks exactly a sixteenth after every beat of 120 BPM. */
void clicks_write(const char *path, Clicks clicks);

void text_write(const char *path, const char *text);

/* The RMS level of each side. */
Stereo sound_level(const Stereo *sound, int count);

/* The amplitude at one frequency. */
double sound_strength(const Stereo *sound, int count, double hertz);

/* The first frame that is not silent, or `count`. */
int sound_start(const Stereo *sound, int count);
