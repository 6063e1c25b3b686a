/* The sound of a vast battle: one held chord on the tonic that grows louder, wider and brighter
 * with the fighting, where a chime for each death would be a din. */
#pragma once

#include "audio/key.h"
#include "audio/tempo.h"

enum { SWELL_NOTES = 8 };

/* Start from all zeros. Each note is two sines, a little apart in pitch, one for each ear. */
typedef struct Swell {
    bool sounding;
    int pitch[SWELL_NOTES];
    struct SwellSide {
        float x[SWELL_NOTES], y[SWELL_NOTES], turn_x[SWELL_NOTES], turn_y[SWELL_NOTES];
        float gain[SWELL_NOTES], target[SWELL_NOTES];
    } sides[2];
} Swell;

/* Moves toward a `strength` from 0 to 1, placed at `pan`. Call it on every sixteenth. */
void swell_steer(Swell *swell, Key key, float strength, float pan);

/* Adds `count` frames to `out`. False if it had nothing to add. */
bool swell_render(Swell *swell, Stereo *out, int count);
