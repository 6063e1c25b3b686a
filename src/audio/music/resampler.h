/* Brings a sound to 48 kHz with a windowed sinc. Its place is an exact fraction and its filter is
 * centred, so it neither drifts nor delays: a beat at second 100 is still at second 100. */
#pragma once

#include "audio/tempo.h"

/* Fills `out`, and returns the frames filled: fewer than `count` only at the end. */
typedef int SoundReader(void *source, Stereo *out, int count);

enum { RESAMPLER_HIGHEST_RATE = 768000 };

typedef struct Resampler Resampler;

Resampler *resampler_create(int rate, SoundReader *read, void *source);
void resampler_destroy(Resampler *resampler);

/* Reads as a SoundReader does. */
int resampler_read(Resampler *resampler, Stereo *out, int count);
