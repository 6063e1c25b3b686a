/* An Ogg Vorbis file as 48 kHz stereo, whatever its own rate and channels. The file is checked and
 * held in memory, so reading never waits for a disk, and is decoded as it is read. */
#pragma once

#include "audio/music/codec.h"
#include "audio/tempo.h"

typedef struct Decoder Decoder;

/* Opens any file. NULL on error. */
Decoder *decoder_open(const char *path, Error *error);

/* The same for a track of the game's own, and never for a stranger's file. */
Decoder *decoder_open_shipped(const char *path, Error *error);

void decoder_close(Decoder *decoder);

/* The channels and the rate are those that the file starts with. */
OggFacts decoder_facts(const Decoder *decoder);

/* The RMS level of some stretches from all over the file. Ask before reading. */
float decoder_loudness(Decoder *decoder);

/* Fills `out`, and returns the frames filled: fewer than `count` only at the end. */
int decoder_read(Decoder *decoder, Stereo *out, int count);
