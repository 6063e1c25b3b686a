/* A match's sound as a 48 kHz, 16-bit stereo WAV file, made by the game's own mixer with no device
 * and as fast as it can be. Frame 0 is beat 0, and tick T is frame 1,000 T. */
#pragma once

#include "base/error.h"
#include "sim/sim.h"

typedef enum Mute { MUTE_NOTHING = 0, MUTE_MUSIC = 1, MUTE_NOTES = 2 } Mute;

typedef struct WavExport WavExport;

/* Begins a file, heard as `faction` hears the match; 0 is an onlooker. NULL on error. */
WavExport *wav_export_start(const char *path, Mute mute, int32_t faction, Error *error);

/* Adds the tick that `sim` has just run. Call it after every tick, from the first. */
void wav_export_hear(WavExport *recording, const Sim *sim);

/* Lets the last notes ring out, puts the file in place and frees the export. On error, any
 * earlier file of that name is left as it was. */
bool wav_export_finish(WavExport *recording, Error *error);

/* Frees the export and keeps nothing of it. */
void wav_export_abandon(WavExport *recording);
