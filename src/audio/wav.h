/* Writes a 48 kHz, 16-bit stereo WAV file as it is made, since an hour of it is 700 MB. It goes to
 * a temporary name first, so a failure leaves any earlier file whole. */
#pragma once

#include "audio/tempo.h"
#include "base/error.h"

typedef struct Wav Wav;

/* NULL on error. */
Wav *wav_create(const char *path, Error *error);

/* A failure is kept for wav_finish() to report. */
void wav_write(Wav *wav, const Stereo *sound, int count);

/* Puts the file in place, and frees the Wav either way. */
bool wav_finish(Wav *wav, Error *error);

/* Frees the Wav and keeps nothing of it. */
void wav_abandon(Wav *wav);
