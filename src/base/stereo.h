/* Sound, as it goes from the mixer to the device. */
#pragma once

enum { FRAMES_PER_SECOND = 48000 };

/* One frame of sound. Full scale is 1. */
typedef struct Stereo {
    float left, right;
} Stereo;
