/* Folds any number of channels, in the order that Vorbis gives them, into two. */
#pragma once

#include "audio/tempo.h"

/* Writes `count` frames from as many samples of each channel. */
void downmix(float *const *channels, int channel_count, Stereo *out, int count);
