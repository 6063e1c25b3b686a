/* An Ogg Vorbis file as 48 kHz stereo, whatever its own rate and channels. The file is checked and
 * held in memory, so reading never waits for a disk, and is decoded as it is read. */
#pragma once

#include "audio/music/ogg.h"
#include "audio/tempo.h"

typedef struct Decoder Decoder;

/* NULL on error. */
Decoder *decoder_open(const char *path, Error *error);
void decoder_close(Decoder *decoder);

OggFacts decoder_facts(const Decoder *decoder);

/* The RMS level of some stretches from all over the file. Ask before reading. */
float decoder_loudness(Decoder *decoder);

/* Fills `out`, and returns the frames filled: fewer than `count` only at the end. */
int decoder_read(Decoder *decoder, Stereo *out, int count);
