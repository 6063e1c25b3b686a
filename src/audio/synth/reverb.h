/* A large, soft hall: diffusers into eight delay lines that feed one another. */
#pragma once

#include "audio/tempo.h"

typedef struct Reverb Reverb;

/* The hall takes `seconds` to fall by 60 dB, and sooner above `hertz`. */
Reverb *reverb_create(double seconds, double hertz);
void reverb_destroy(Reverb *reverb);

/* Takes one frame and returns the hall's answer alone, without the sound itself. */
Stereo reverb_step(Reverb *reverb, Stereo in);
